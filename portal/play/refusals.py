from games.kit import IllegalMove
from portal.site.refusals import Refusal


class StaleToken(Refusal):
    code = "stale_token"


class AlreadyPlayed(StaleToken):
    code = "already_played"


class NotRunning(Refusal):
    code = "not_running"


class TableBroken(Refusal):
    code = "table_broken"


class CannotUndo(Refusal):
    code = "cannot_undo"


class NowReveals(Refusal):
    code = "now_reveals"


class SeatHandedOver(Refusal):
    code = "seat_handed_over"


class RefusedMove(IllegalMove):
    def __init__(self, refusal: IllegalMove, place: int) -> None:
        super().__init__(str(refusal))
        self.place = place
        """Among the moves that were sent together, from 0."""


class RefusedOrder(RefusedMove):
    pass
