"""Games that bots play among themselves, as fast as the site lets them, and that can be stopped."""

from django.db.models import Sum

from benchmarks.app.accounts import make_accounts
from games.kit.game import STANDARD_BOT
from games.kit.running.registry import all_games
from portal.lobby import seating
from portal.play.models import Seat, Status, Table
from portal.play.tasks import play_bot
from portal.site.transactions import writing

_PLAYERS = 4
_TABLES_FOR_EACH_GAME = 2

_ids: list[int] = []


def start() -> None:
    """A game that has ended is replaced."""
    running = Table.objects.filter(pk__in=_ids, status=Status.RUNNING)
    for game in all_games():
        for _ in range(_TABLES_FOR_EACH_GAME - running.filter(slug=game.slug).count()):
            _ids.append(_open(game.slug))
    _hand_seats_to(STANDARD_BOT)
    for seat in Seat.objects.filter(table__in=_ids).owing():
        play_bot.delay(seat.table_id, seat.index, seat.token)


def stop() -> None:
    """A bot that is thinking still makes its move."""
    _hand_seats_to("")


def versions() -> int:
    """It grows by one with each move."""
    return Table.objects.filter(pk__in=_ids).aggregate(all=Sum("version"))["all"] or 0


def _open(slug: str) -> int:
    """As practice, which sends no mail."""
    host, *guests = make_accounts(_PLAYERS)
    table = seating.open_table(host, seating.Terms(slug, _PLAYERS, move_seconds=None, practice=True))
    for guest in guests:
        seating.join(table.pk, guest)
    return table.pk


def _hand_seats_to(level: str) -> None:
    with writing():
        Seat.objects.filter(table__in=_ids).update(bot=level)
