"""In a practice game, each kind of decision is explained until the player has made one."""

from django.db.models import Value
from django.db.models.functions import Concat

from games.kit import Hint
from games.kit.running.match import Sight
from portal.play.models import Seat
from portal.play.previews import board_with
from portal.play.sights import Sitting


def is_new(hint: Hint, sitting: Sitting) -> bool:
    seat = sitting.seat
    return sitting.table.practice and seat is not None and hint.title not in seat.hinted.splitlines()


def note_move(sitting: Sitting, sight: Sight, move: str) -> None:
    """`sight` is from before the move. Its hint may differ from the one that the question opened with."""
    assert sitting.seat is not None
    if not sitting.table.practice:
        return
    hints = {board.hint for draft in ("", move) if (board := board_with(sight, draft)) and board.hint}
    if titles := "".join(sorted({f"{hint.title}\n" for hint in hints if is_new(hint, sitting)})):
        Seat.objects.filter(pk=sitting.seat.pk).update(hinted=Concat("hinted", Value(titles)))
