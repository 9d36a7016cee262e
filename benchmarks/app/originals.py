"""Real games, played by a bot through the same door as everyone else's moves."""

from collections.abc import Sequence

from games.kit import Dice
from games.kit.running.match import Match
from portal.accounts.models import User
from portal.lobby import seating
from portal.notices.delivery import deliver_due
from portal.notices.models import Channel
from portal.play import positions
from portal.play.models import Source, Table
from portal.play.moves import submit


def play_original(slug: str, users: Sequence[User], bot: str, moves: int | None = None) -> Table:
    """Its first `moves`, or if that is negative all but its last. None plays to the end."""
    table = seating.open_table(users[0], seating.Terms(slug, len(users)))
    for user in users[1:]:
        seating.join(table.pk, user)
    table.refresh_from_db()

    for index, text in _script(positions.load(table), bot, Dice(f"original {table.pk}"))[:moves]:
        submit(table.pk, index, table.seats.get(index=index).token, text, Source.API)
    deliver_due(Channel.MAIL)
    table.refresh_from_db()
    return table


def _script(match: Match, bot: str, dice: Dice) -> list[tuple[int, str]]:
    """The snapshot holds the game's own dice, so the stored table will take the same course."""
    script = []
    while not match.result():
        seat = match.owing()[0]
        script.append((seat, match.play(seat, match.sight(seat).bot_move(bot, dice)).move))
    return script
