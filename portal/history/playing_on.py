"""A practice game against bots, from the middle of a finished one."""

from games.kit import Event
from games.kit.game import STANDARD_BOT
from portal.accounts.models import User
from portal.accounts.restraints import check_not_barred
from portal.history.replay import Replay
from portal.play.allowance import check_may_sit
from portal.play.changes import changing, writing
from portal.play.models import Seat, Table
from portal.play.moves import start_from
from portal.site.limits import Limit
from portal.site.refusals import BadInput, NotAllowed


def play_on(user: User, replay: Replay) -> Table:
    """The user takes the seat that is shown, or else the one that is to move. The dice go on as they were."""
    origin = replay.table
    if not replay.is_finished:
        raise NotAllowed("You can play on only from a game that is finished.")
    if not origin.game_is_offered:
        raise NotAllowed(f"This site does not offer {origin.game.title}.")
    if not replay.awaited:
        raise BadInput("There is nothing to play from there. Choose an earlier move.")
    own = replay.awaited[0].index if replay.seat is None else replay.seat
    Limit.TABLES.spend(user.pk)

    with writing():
        check_not_barred(user)
        check_may_sit(user.lock())
        table = Table.objects.create(
            slug=origin.slug,
            players=origin.players,
            options=origin.options,
            move_seconds=None,
            private=True,
            practice=True,
            host=user,
        )
        Seat.objects.bulk_create(
            Seat(table=table, index=index, user=user)
            if index == own
            else Seat(table=table, index=index, bot=STANDARD_BOT)
            for index in range(table.players)
        )
        opening = Event("played_on", f"Play went on from move {replay.move} of table {origin.pk}.")
        with changing(table.pk) as change:
            start_from(change, replay.snapshot, origin.revision, opening)
    return table
