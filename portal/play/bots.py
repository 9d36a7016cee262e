"""A computer's move for a seat: thought out from that seat's sight, outside any transaction."""

import logging
from contextlib import suppress

from games.kit import IllegalMove
from portal.play.faults import RulesFault, pausing_on_fault, rules_at_work
from portal.play.models import Source
from portal.play.moves import submit
from portal.play.sights import Sitting, sitting_at
from portal.play.thinking import think
from portal.site.refusals import Refusal
from portal.site.traffic import give_way

logger = logging.getLogger(__name__)


def move_for(sitting: Sitting, level: str, source: Source) -> bool:
    """Whether a move was made. It is not if someone else got there first: the token sees to that."""
    seat, table_id = sitting.seat, sitting.table.pk
    assert seat is not None
    with suppress(Refusal):
        give_way()
        sight = sitting.sight(for_bot=True, reasons=False)
        if sight.decision is None or not sight.decision.owed:
            return False
        if text := think(sight, level):
            give_way()
            try:
                submit(table_id, seat.index, seat.token, text, source)
            except IllegalMove:
                now = sitting_at(table_id, seat.index)
                if now.table.version != sitting.table.version and now.seats[seat.index].token == seat.token:
                    # Another player's any-time move took what the bot had in mind.
                    return move_for(now, level, source)
                logger.warning("A bot's move at table %s was refused.", table_id)
            else:
                return True

        # A faulty bot must not stall the game: any offered move is better than none.
        with pausing_on_fault(table_id, f"Playing an offered move for seat {seat.index}"):
            with rules_at_work():
                text = sight.decision.offers[0].first_example()
            try:
                submit(table_id, seat.index, seat.token, text, source)
            except IllegalMove as refusal:
                raise RulesFault from refusal
        return True
    return False
