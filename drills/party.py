"""The people at one table. They keep its page open, and start another game when one is over."""

import random
import threading
import time
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from websockets.exceptions import WebSocketException
from websockets.sync.client import connect
from websockets.typing import Origin

from drills.ledger import Ledger, Move
from drills.player import Player, Refused, Sight, Stopped

CLOCK = 30
"""The shortest that a table can have."""
# An outage of up to 20 seconds is not credited, and with this it still fits in the clock.
_SECONDS_TO_THINK = (3, 6)


class Seating(NamedTuple):
    game: str
    people: int
    bots: int
    by_form: bool

    def start_game(self, players: Sequence[Player]) -> int:
        table = players[0].open_table(self.game, self.people + self.bots, self.bots, CLOCK).id
        for guest in players[1:]:
            guest.join(table)
        return table


class Party:
    def __init__(
        self, url: str, seating: Seating, players: Sequence[Player], ledger: Ledger, stop: threading.Event
    ) -> None:
        self.table = 0
        self.moved_at = self.heard_at = 0.0
        self._url = url
        self._seating = seating
        self._players = players
        self._ledger = ledger
        self._stop = stop
        self.threads = [threading.Thread(target=work, daemon=True) for work in (self._play, self._listen)]

    def _play(self) -> None:
        with suppress(Stopped):
            while not self._stop.wait(random.uniform(*_SECONDS_TO_THINK)):
                try:
                    self._look_and_move()
                except Refused as refusal:
                    self._ledger.surprises.append(str(refusal))

    def _look_and_move(self) -> None:
        sights = [player.look(self.table) for player in self._players] if self.table else []
        if not sights or sights[0].status == "finished":
            self.table = self._seating.start_game(self._players)
            self._ledger.tables.append(self.table)
            return
        for player, sight in zip(self._players, sights, strict=True):
            self._take_turn(player, sight)

    def _take_turn(self, player: Player, sight: Sight) -> None:
        """A turn's follow-up questions share its clock, so they are answered at once."""
        while sight.decision and sight.is_owed:
            move = Move(sight.id, sight.seat, sight.decision.token, random.choice(sight.decision.examples))
            sight = player.play(move, self._seating.by_form)
            self.moved_at = time.time()

    def _listen(self) -> None:
        while not self._stop.wait(1):
            if table := self.table:
                with suppress(OSError, WebSocketException):
                    self._listen_at(table)

    def _listen_at(self, table: int) -> None:
        """Like a page, it opens another socket only when this one is closed."""
        with connect(
            f"{self._url.replace('http', 'ws', 1)}/ws/tables/{table}/",
            origin=Origin(self._url),
            additional_headers={"Cookie": f"sessionid={self._players[0].account.session}"},
            proxy=None,
            ping_interval=None,
        ) as socket:
            while table == self.table and not self._stop.is_set():
                with suppress(TimeoutError):
                    if "version" in socket.recv(1, decode=True):
                        self.heard_at = time.time()
