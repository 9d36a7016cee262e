"""What a table is opened with."""

from dataclasses import dataclass, field
from datetime import timedelta

from django.utils import timezone

from games.kit import Options
from games.kit.game import STANDARD_BOT
from games.kit.options import BadSetup
from portal.accounts.models import User
from portal.accounts.restraints import check_not_barred
from portal.lobby.levels import check_level
from portal.play.allowance import check_may_organise
from portal.play.models import Table
from portal.play.offering import offered_game
from portal.site.durations import span
from portal.site.limits import Limit
from portal.site.refusals import BadInput

SHORTEST_MOVE = 30
LONGEST_MOVE = 30 * 86400
LARGEST_BANK = 30 * 86400
HIGHEST_RATING = 4000
KEPT_OPEN = timedelta(days=14)
"""From when the last person sat down, or was given a seat."""


@dataclass(frozen=True)
class Terms:
    game: str
    players: int
    bots: int = 0
    options: Options = field(default_factory=dict)
    move_seconds: int | None = 86400
    bank_seconds: int = 0
    private: bool = False
    practice: bool = False
    least_on_time: int = 0
    lowest_rating: int | None = None
    highest_rating: int | None = None
    bot_level: str = STANDARD_BOT


def empty_table(host: User, terms: Terms, organised: bool = False) -> Table:
    """The caller fills its seats, the bots' too, in the same transaction."""
    options = checked_options(terms)
    _check_clock(terms)
    _check_requirements(terms)
    check_not_barred(host)
    if organised:
        check_may_organise(host)
    Limit.TABLES.spend(host.pk)
    return Table.objects.create(
        slug=terms.game,
        players=terms.players,
        options=options,
        move_seconds=terms.move_seconds,
        bank_seconds=terms.bank_seconds,
        private=terms.private,
        practice=terms.practice,
        least_on_time=terms.least_on_time,
        lowest_rating=terms.lowest_rating,
        highest_rating=terms.highest_rating,
        host=host,
        organised=organised,
        waits_until=timezone.now() + KEPT_OPEN,
    )


def checked_options(terms: Terms) -> Options:
    try:
        game = offered_game(terms.game)
        options = game.check_setup(terms.players, terms.options)
    except BadSetup as error:
        raise BadInput(error) from None
    if not 0 <= terms.bots < terms.players:
        raise BadInput(f"A table for {terms.players} has room for 0 to {terms.players - 1} bots.")
    check_level(game, terms.bot_level)
    return options


def _check_clock(terms: Terms) -> None:
    if terms.move_seconds is not None and not SHORTEST_MOVE <= terms.move_seconds <= LONGEST_MOVE:
        raise BadInput(f"The time per move is from {span(SHORTEST_MOVE)} to {span(LONGEST_MOVE)}.")
    if not 0 <= terms.bank_seconds <= LARGEST_BANK:
        raise BadInput(f"The time bank is from nothing to {span(LARGEST_BANK)}.")
    if terms.bank_seconds and not terms.move_seconds:
        raise BadInput("A table without a clock has no time bank.")


def _check_requirements(terms: Terms) -> None:
    if not 0 <= terms.least_on_time <= 100:
        raise BadInput("The share of turns on time is from 0 to 100%.")
    bounds = [bound for bound in (terms.lowest_rating, terms.highest_rating) if bound is not None]
    if not all(0 <= bound <= HIGHEST_RATING for bound in bounds):
        raise BadInput(f"A rating is from 0 to {HIGHEST_RATING}.")
    if bounds != sorted(bounds):
        raise BadInput("The lowest rating cannot be above the highest.")
