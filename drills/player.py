"""A player's program. When the site does not answer, it sends the same request again every second."""

import secrets
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial

import httpx
import msgspec

from drills.accounts import Account
from drills.ledger import Attempt, Ledger, Move

_SECONDS_FOR_AN_ANSWER = 10
_ALREADY_PLAYED = "already played from that position"


class Stopped(Exception):
    """The drills are over."""


class Refused(Exception):
    pass


class Decision(msgspec.Struct):
    token: str
    owed: bool
    examples: list[str]


class Sight(msgspec.Struct):
    id: int
    status: str
    seat: int
    decision: Decision | None

    @property
    def is_owed(self) -> bool:
        return self.status == "running" and self.decision is not None and self.decision.owed


class Player:
    def __init__(self, url: str, account: Account, ledger: Ledger, stop: threading.Event) -> None:
        self.account = account
        self._ledger = ledger
        self._stop = stop
        self._csrf = secrets.token_hex(16)
        headers = {
            "Authorization": f"Bearer {account.token}",
            "Cookie": f"sessionid={account.session}; csrftoken={self._csrf}",
        }
        # Nothing here uses TLS, and loading the certificates for a hundred players takes seconds.
        self._http = httpx.Client(
            base_url=url, headers=headers, timeout=_SECONDS_FOR_AN_ANSWER, trust_env=False, verify=False
        )

    def open_table(self, game: str, players: int, bots: int, clock: int) -> Sight:
        terms = {"game": game, "players": players, "bots": bots, "move_seconds": clock}
        return _sight(self._insist(partial(self._http.post, "/api/v1/tables", json=terms)))

    def join(self, table: int) -> Sight:
        return _sight(self._insist(partial(self._http.post, f"/api/v1/tables/{table}/join")))

    def look(self, table: int) -> Sight:
        return _sight(self._insist(partial(self._http.get, f"/api/v1/tables/{table}")))

    def play(self, move: Move, by_form: bool) -> Sight:
        self._ledger.sent.append(move)
        answer = self._insist(partial(self._attempt, move, by_form))
        if not _acknowledges(answer, by_form):
            raise Refused(f"“{move.text}” at table {move.table}: {answer.status_code} {answer.text[:200]}")
        self._ledger.acknowledged.append(move)
        return _sight(answer) if answer.status_code == httpx.codes.OK else self.look(move.table)

    def _attempt(self, move: Move, by_form: bool) -> httpx.Response:
        began, acknowledged = time.time(), False
        self._ledger.on_their_way.append(began)
        try:
            if by_form:
                form = {"token": move.token, "send": move.text, "csrfmiddlewaretoken": self._csrf}
                answer = self._http.post(f"/tables/{move.table}/", data=form)
            else:
                body = {"token": move.token, "move": move.text}
                answer = self._http.post(f"/api/v1/tables/{move.table}/moves", json=body)
            acknowledged = _acknowledges(answer, by_form)
            return answer
        finally:
            self._ledger.attempts.append(Attempt(began, time.time() - began, by_form, acknowledged))
            self._ledger.on_their_way.remove(began)

    def _insist(self, request: Callable[[], httpx.Response]) -> httpx.Response:
        while True:
            with suppress(httpx.TransportError):
                if not (answer := request()).is_server_error:
                    return answer
            if self._stop.wait(1):
                raise Stopped


def _acknowledges(answer: httpx.Response, by_form: bool) -> bool:
    if answer.status_code == httpx.codes.CONFLICT:
        return _ALREADY_PLAYED in answer.text
    if by_form:
        return answer.is_redirect and answer.headers["Location"] == answer.request.url.path
    return answer.is_success


def _sight(answer: httpx.Response) -> Sight:
    if not answer.is_success:
        raise Refused(f"{answer.request.url.path}: {answer.status_code} {answer.text[:200]}")
    return msgspec.json.decode(answer.content, type=Sight)
