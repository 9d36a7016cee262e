"""The moves that are left to make where the seat's person stands."""

from collections.abc import Sequence

from msgspec.structs import replace

from games.agricola.orders.forecast import Person, farmer_of, last_person, seat_of
from games.agricola.orders.place_reading import read_moves
from games.agricola.orders.rehearsing import Rehearsal, repeated_question
from games.agricola.orders.wording import in_words, worded
from games.agricola.rules.goods import Goods, beyond, spoken
from games.agricola.rules.imagining import imagined_agenda
from games.agricola.rules.steps.animals import House
from games.agricola.rules.steps.tasks import Act
from games.agricola.rules.view import View
from games.kit import Decision, IllegalMove, State
from games.kit.orders import Lapse, Play, StandingOrder, Stop

KEY = "place"


class FollowUp(StandingOrder[View], frozen=True, tag="follow_up"):
    """What is left of a visit. It stands for long only while a card's question comes between."""

    person: Person
    moves: tuple[str, ...]
    lost: Goods = {}
    """The cost of which its owner was told."""

    @property
    def key(self) -> str:
        return KEY

    @property
    def text(self) -> str:
        return f"order then {' then '.join(self.moves)}"

    def describe(self, view: View) -> str:
        lost = _go_on(view, self.moves).lost
        cost = f" That costs you {spoken(lost)}." if lost else ""
        return f"Has {self.person.spoken} go on to {in_words(self.moves)}.{cost}"

    def review(self, view: View) -> Lapse | None:
        if is_visiting(view) and last_person(view) == self.person:
            return None
        return Lapse(f"The turn of {self.person.spoken} ended before its plan did.")

    def answer(self, view: View, decision: Decision) -> Play[View] | Stop | None:
        agenda = imagined_agenda(view)
        question = agenda.question(seat_of(view))
        if question is not agenda.stack[-1] or repeated_question(farmer_of(view), question):
            return None
        tried = _go_on(view, self.moves)
        if not tried.moves:
            return Stop(f"You can no longer {worded(self.moves[0])}. {tried.refusal}")
        if beyond(tried.lost, self.lost):
            return Stop(f"To {in_words(self.moves)} would now cost you {spoken(tried.lost)}.")
        then = replace(self, moves=self.moves[1:]) if tried.moves[1:] or tried.refusal else None
        return Play(tried.moves[0], f"Went on to {worded(tried.moves[0])}.", then)


def is_visiting(view: View) -> bool:
    """The seat's person stands on a space, and is not finished there."""
    stack = view.agenda.stack
    return view.placing == view.seat and bool(stack) and isinstance(stack[-1], Act | House)


def read_follow_up(words: Sequence[str], view: View) -> FollowUp:
    if not (is_visiting(view) and (moves := read_moves(words))):
        raise IllegalMove("Name the space first and a move after “then”: “order place plow then plow b2”.")
    tried = _go_on(view, moves)
    if tried.refusal:
        raise IllegalMove(tried.refusal)
    return FollowUp(last_person(view), (*tried.moves, *tried.spare), tried.lost)


def _go_on(view: View, moves: Sequence[str]) -> Rehearsal:
    agenda = imagined_agenda(view)
    # The oldest step carries the game on past this turn.
    del agenda.stack[:1]
    return Rehearsal(State(farmer_of(view).world, agenda), seat_of(view)).run(moves)
