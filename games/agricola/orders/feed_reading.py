"""Reading a feeding plan: "grain keep 1, sheep, beg 1"."""

from collections.abc import Sequence

from games.agricola.orders.feeding import Course, FeedOrder
from games.agricola.orders.forecast import at_feeding, my_farm, next_harvest
from games.agricola.rules.goods import ANIMALS, NUMBERS, Good, read_good
from games.agricola.rules.view import Asked, View
from games.kit import IllegalMove, Move

MOST_COURSES = 10

_COMMAS = {",": ",", ";": ","}
_JOINTS = (",", "and", "then", "or")
_FILLERS = (*_JOINTS, "the", "my", "family", "with", "from", "first", "convert", "cook", "eat", "but", "use")
_PLEASANTRIES = ("only", "if", "as", "needed", "necessary", "please")
_NEVER: dict[tuple[str, ...], str] = {
    (no, beg): "never" for no in ("never", "0", "dont", "without") for beg in ("beg", "begging")
}
_BEGGING, _BREEDING, _KEEPING = ("beg", "begging"), ("breed", "breeding"), ("keep", "keeping")


def read_plan(move: Move, view: View) -> FeedOrder:
    """Whether or not it would feed the family."""
    harvest = next_harvest(view)
    if harvest is None:
        raise IllegalMove("Your family has had its last meal of this game.")
    courses: list[Course] = []
    begging, young = 0, list[Good]()
    move.heed(_COMMAS)
    move.respell(NUMBERS)
    while _goes_on(move):
        if move.phrase(_NEVER):
            begging = 0
        elif move.peek() in _BEGGING:
            move.skip(*_BEGGING, "for", "up", "to")
            begging = move.number("the most begging cards to take, as in “beg 1”")
            move.skip("food", "card", "cards")
        elif move.peek() in _BREEDING:
            move.skip(*_BREEDING)
            young = _read_young(move)
        elif (course := _read_course(move)).good != "food":
            courses.append(course)
    if courses[MOST_COURSES:]:
        raise IllegalMove(f"A feeding plan has up to {MOST_COURSES} parts.")
    return FeedOrder(harvest, tuple(courses), begging, tuple(young))


def read_feed(move: Move, view: View) -> FeedOrder:
    order = read_plan(move, view)
    if my_farm(view).asked is Asked.FEED:
        me = at_feeding(view, order.harvest)
        if (missing := order.meal(me).missing(me)) > order.begging:
            raise IllegalMove(f"That leaves you {missing} food short. Name more goods, or “beg {missing}”.")
    return order


def _goes_on(move: Move) -> bool:
    move.skip(*_FILLERS, *_PLEASANTRIES)
    return move.peek() is not None


def _read_course(move: Move) -> Course:
    always = move.keyword("always")
    move.skip("up", "to", "convert", "cook", "eat", "all", "my", "the")
    most = (
        move.number("a number of pieces", least=1) if move.at_number() else 1 if move.keyword("a") else None
    )
    good, keep = read_good(move), 0
    if most is None and _is_at_a_last_number(move):
        most = move.number("a number of pieces", least=1)
    move.skip(",", "and", "but")
    if move.peek() in _KEEPING:
        keep = _read_keep(move, good)
    return Course(good, most, keep, always)


def _is_at_a_last_number(move: Move) -> bool:
    """As in "grain 2, sheep", where it is not the sheep that are counted."""
    if not move.at_number():
        return False
    ahead = move.copy()
    ahead.number("")
    return ahead.peek() in (None, *_JOINTS, *_KEEPING)


def _read_keep(move: Move, good: Good) -> int:
    """A good straight after the number is the one to keep, and must never be read as one to eat."""
    move.skip(*_KEEPING, "at", "least")
    keep = move.number("how many to keep")
    try:
        kept = read_good(move.copy())
    except IllegalMove:
        return keep
    if kept != good:
        raise IllegalMove(
            f"To keep {kept}, write “{kept} keep {keep}”. To keep {good} and go on to {kept}, "
            f"write “{good} keep {keep}, {kept}”."
        )
    read_good(move)
    return keep


def _read_young(move: Move) -> list[Good]:
    young: Sequence[Good] = []
    while not young or (_goes_on(move) and move.peek() not in _BEGGING and not move.copy().phrase(_NEVER)):
        young = [*young, read_good(move)]
    if any(good not in ANIMALS for good in young):
        raise IllegalMove("After “breed”, rank only sheep, boar and cattle.")
    return list(dict.fromkeys(young))
