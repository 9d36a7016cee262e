"""Trying a person's whole visit by the real rules, on a copy of the world."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from games.agricola.orders.choices import Choice
from games.agricola.orders.forecast import may_open, with_opened
from games.agricola.orders.questions import CardQuestion, questions_of
from games.agricola.rules.agricola import RULES
from games.agricola.rules.components import SPACES
from games.agricola.rules.farmer import Farmer
from games.agricola.rules.goods import Goods, beyond, goods_in, spoken, total
from games.agricola.rules.hunger import faces_harvest, shortfall
from games.agricola.rules.spaces import obstacles
from games.agricola.rules.steps.placing import Place
from games.agricola.rules.steps.tasks import Act
from games.agricola.rules.world import World
from games.kit import Agenda, Event, IllegalMove, Move, Offer, Question, State, lower_first

_IF_ASKED = ("done", "keep")
"""A plan may end with these in case they are needed."""


@dataclass
class Rehearsal:
    state: State[World]
    seat: int
    moves: list[str] = field(default_factory=list)
    """Those that were played, in canonical form."""
    spare: Sequence[str] = ()
    """Those that were not called for."""
    refusal: str = ""
    askers: list[str] = field(default_factory=list)
    """Cards that put their repeated question on the way."""
    lost: Goods = field(default_factory=dict)
    """What is cooked, eaten, let go or forfeited."""
    short: int = 0
    """The food that could not be raised afterwards, if a harvest comes next."""

    @property
    def me(self) -> Farmer:
        return Farmer(self.state.world, self.seat)

    @property
    def question(self) -> Question[World] | None:
        """What is left for the player."""
        return self.state.agenda.question(self.seat)

    @property
    def offers(self) -> list[Offer]:
        return list(question.offers(self.state.world)) if (question := self.question) else []

    @property
    def costs(self) -> str:
        costs = [f"costs you {spoken(self.lost)}"] if self.lost else []
        costs += [f"leaves you {self.short} food short for the harvest"] if self.short else []
        return " and ".join(costs)

    def costs_more_than(self, choice: Choice) -> bool:
        return bool(beyond(self.lost, choice.lost)) or self.short > choice.short

    def run(self, moves: Sequence[str]) -> "Rehearsal":
        try:
            self._pass_over_cards()
            for place, text in enumerate(moves):
                if not self.question:
                    self.spare = _only_if_asked(moves[place:])
                    break
                self.moves.append(self._play(text))
                self._pass_over_cards()
        except IllegalMove as refusal:
            self.refusal = str(refusal)
        if not (self.refusal or self.question) and faces_harvest(self.me):
            self.short = shortfall(self.state.world, self.seat)
        return self

    def _play(self, text: str) -> str:
        move = Move(text)
        events = RULES.apply(self.state, self.seat, move)
        self.lost = total([self.lost, *map(_lost_by, events)])
        return str(move)

    def _pass_over_cards(self) -> None:
        """Those questions are for standing answers, or for the player. The plainest answer stands in."""
        while asking := repeated_question(self.me, self.question):
            self.askers += asking.cards
            offers = self.offers
            self._play("done" if offers[-1].verb == "done" else offers[0].first_example())


def repeated_question(me: Farmer, question: Question[World] | None) -> CardQuestion | None:
    if not isinstance(question, Act):
        return None
    return next((each for each in questions_of(me.farm.cards) if each.is_asked(me, question.tasks)), None)


def hindrance(me: Farmer, choice: Choice) -> str:
    """Why no person would go there, in a few words. `me` is a forecast."""
    world = _with_space(me.world, choice.space)
    if choice.space not in (space.id for space in world.spaces):
        return "not open"
    if stops := obstacles(Farmer(world, me.seat), SPACES[choice.space]):
        return lower_first(stops[-1].brief)
    piled = sum(world.piles.get(choice.space, {}).values())
    return f"only {piled} there" if piled < choice.least else ""


def rehearse(me: Farmer, choice: Choice) -> Rehearsal:
    """Whatever lies there. If the person cannot even be placed, its `moves` are empty."""
    world = _with_space(me.world, choice.space).copy()
    state = State(world, Agenda.of(len(world.farms), Place(me.seat)))
    return Rehearsal(state, me.seat).run([f"place {choice.space}", *choice.moves])


def _with_space(world: World, space: str) -> World:
    return with_opened(world, [space]) if space in may_open(world) else world


def _only_if_asked(moves: Sequence[str]) -> Sequence[str]:
    for text in moves:
        if RULES.understood(Move(text)).verb not in _IF_ASKED:
            raise IllegalMove(
                f"Nothing is left there for “{text[:40]}” to do. Put “or” between spaces, and answer a "
                "card’s repeated question with “order answer”."
            )
    return moves


def _lost_by(event: Event) -> Goods:
    if event.kind not in ("converted", "released", "forfeited"):
        return {}
    return {good: count for good, count in goods_in(event).items() if good != "food"}
