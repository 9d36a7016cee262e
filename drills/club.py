"""A site with games going on, and the questions that are asked of it after each drill."""

import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from itertools import cycle, islice
from pathlib import Path

import msgspec
import psycopg

from drills import verdict
from drills.accounts import Account
from drills.evidence import Evidence
from drills.ledger import Ledger
from drills.mailbox import Mailbox
from drills.party import CLOCK, Party, Seating
from drills.player import Player
from drills.site import Site
from drills.waiting import Failure
from portal.hosting.production.ports import reserved_port

_SEATINGS = (
    Seating("bargello", people=2, bots=0, by_form=False),
    Seating("agricola", people=2, bots=0, by_form=True),
    Seating("florence", people=2, bots=1, by_form=False),
    Seating("bargello", people=2, bots=1, by_form=True),
    Seating("agricola", people=2, bots=0, by_form=False),
    Seating("agricola", people=2, bots=1, by_form=False),
    Seating("florence", people=3, bots=0, by_form=False),
)
FEWEST_TABLES = 3
_ABSENT = _SEATINGS[0]


class Club:
    def __init__(self, site: Site, mailbox: Mailbox, tables: int) -> None:
        self.site = site
        self.mailbox = mailbox
        self.ledger = Ledger()
        self.evidence = Evidence(site.setting("DATABASE_URL"))
        self.deserted_tables: list[int] = []
        self._stop = threading.Event()
        seatings = list(islice(cycle(_SEATINGS), tables))
        players = iter(self._enrol(sum(seating.people for seating in [_ABSENT, *seatings])))
        self._absent = list(islice(players, _ABSENT.people))
        self.parties = [
            Party(site.url, seating, list(islice(players, seating.people)), self.ledger, self._stop)
            for seating in seatings
        ]

    def start_playing(self) -> None:
        for party in self.parties:
            for thread in party.threads:
                thread.start()

    def stop_playing(self) -> None:
        self._stop.set()
        for party in self.parties:
            for thread in party.threads:
                thread.join()

    def desert_a_table(self) -> None:
        """The control: its players never move, so their time must run out."""
        self.deserted_tables.append(_ABSENT.start_game(self._absent))

    def stuck_since(self, moment: float) -> list[str]:
        """Whatever has not gone on since then."""
        still = [party.table for party in self.parties if party.moved_at < moment]
        deaf = [party.table for party in self.parties if party.heard_at < moment]
        try:
            problems = {
                f"no move at tables {still}": still,
                f"sockets heard nothing at tables {deaf}": deaf,
                "no bot has moved": not self.evidence.bot_moves_since(moment),
                "bots are waiting": self.evidence.bots_waiting_since(moment),
                "no mail has come": self.mailbox.received_at < moment,
                "notices are overdue": self.evidence.notices_due_since(moment),
                "the clocks are not running": not self.evidence.clocks_have_run_since(moment),
            }
        except psycopg.OperationalError:
            return ["PostgreSQL does not answer"]
        return [problem for problem, is_so in problems.items() if is_so]

    def check_moves(self) -> list[str]:
        # Play goes on, so the order matters: acknowledged implies stored, and stored implies sent.
        acknowledged = list(self.ledger.acknowledged)
        stored = self.evidence.moves_of_people(self.ledger.tables)
        return [*verdict.check_moves(acknowledged, stored, list(self.ledger.sent)), *self.ledger.surprises]

    def check_present_players(self) -> list[str]:
        return verdict.check_present_players(self.evidence.timeouts(), self.ledger.tables)

    def check_absent_players(self) -> list[str]:
        return verdict.check_absent_players(self.evidence.timeouts(), self.deserted_tables, CLOCK)

    def check_mail(self) -> list[str]:
        return verdict.check_mail(self.evidence.sent_mail(), self.mailbox.keys)

    def check_games(self) -> list[str]:
        done = self.site.run("manage.py", "checkgames")
        return [f"{done.stdout}{done.stderr}".strip()] if done.returncode else []

    def _enrol(self, count: int) -> list[Player]:
        done = self.site.run("-m", "drills.accounts", str(count))
        if done.returncode:
            raise Failure(f"The accounts could not be made:\n{done.stderr}")
        accounts = msgspec.json.decode(done.stdout, type=list[Account])
        return [Player(self.site.url, account, self.ledger, self._stop) for account in accounts]


@contextmanager
def club_at_play(folder: Path, tables: int) -> Iterator[Club]:
    with ExitStack() as stack:
        port, smtp_port = (stack.enter_context(reserved_port()) for _ in range(2))
        mailbox = Mailbox(smtp_port)
        mailbox.server.start()
        stack.callback(mailbox.server.stop)
        site = Site(folder, port, smtp_port)
        stack.callback(site.stop)
        site.start()
        club = Club(site, mailbox, tables)
        club.start_playing()
        stack.callback(club.stop_playing)
        yield club
