"""Ranked tapestries. The order only ever constructs: it takes no card that would stay in the hand."""

from collections.abc import Sequence
from itertools import groupby

from games.bargello.orders.ranked import Ranked
from games.bargello.orders.timing import player_of, seat_of
from games.bargello.rules.components import BOX, TAPESTRIES
from games.bargello.rules.planning import constructions
from games.bargello.rules.plans import Plan
from games.bargello.rules.threads import shown
from games.bargello.rules.view import Task, View
from games.bargello.rules.world import Area
from games.kit import IllegalMove, Move
from games.kit.orders import Play, Stop

_NAMES = {card.id: card.name for card in TAPESTRIES.values()}
_ALL_GONE = "None of the tapestries that you ranked is in the row or in your hand."


class ConstructOrder(Ranked, frozen=True, tag="construct"):
    verb = "construct"
    area = Area.WORKSHOP
    tasks = (Task.WORKSHOP,)
    title = "Construct a tapestry"
    hint = "Tap tapestries in the row or in your hand, best first."
    things = "tapestries"
    may_last = False

    @classmethod
    def read_choice(cls, move: Move) -> str:
        return move.one_of(_NAMES, "a tapestry")

    def name(self, choice: str) -> str:
        return _NAMES[choice]

    def candidates(self, view: View) -> Sequence[str]:
        return [*player_of(view).hand, *(slot.card for slot in view.row)]

    def check(self, view: View) -> None:
        super().check(view)
        if reason := self.hindrance(view):
            raise IllegalMove(reason)

    def hindrance(self, view: View) -> str:
        return _ALL_GONE if set(self.choices).isdisjoint(self.candidates(view)) else ""

    def describe(self, view: View) -> str:
        if len(self.choices) == 1:
            what = f"construct {self.in_words(self.choices)} if it fits"
            text = f"In the Workshop {self.when}, {what}."
        else:
            what = f"construct the first that fits: {self.in_words(self.choices)}"
            text = f"In the Workshop {self.when}{self.for_whom(view)}, {what}."
        if not set(self.choices) <= set(player_of(view).hand):
            text += " You pay for a card from the row."
        plan = self._plan(view)
        text += f" Now that is {self._outcome(view, plan)}." if plan else " None fits your tray yet."
        to_make = min(len(self.choices), self.most_actions(view))
        if len(player_of(view).tapestries) + to_make >= BOX.end.tapestries:
            text += " A sixth tapestry ends the game after that round."
        return text

    def choose(self, view: View) -> Play[View] | Stop:
        plan = self._plan(view)
        if plan is None:
            return Stop(self.hindrance(view) or "Your tray fits none of the tapestries that you ranked.")
        others = [card for card in self.choices if card != plan.card]
        then = self.ranking(others).after_acting(view) if others else None
        return Play(str(plan), f"Constructed {self._outcome(view, plan)}.", then)

    def _plan(self, view: View) -> Plan | None:
        """Of the ways that shuttle least, the first that leaves most threads."""
        bench = view.bench(seat_of(view))
        for card in self.choices:
            for _, plans in groupby(constructions(bench, card), key=lambda plan: abs(plan.shuttle)):
                return max(plans, key=lambda plan: len(bench.work_out(plan).tray))
        return None

    def _outcome(self, view: View, plan: Plan) -> str:
        outcome = view.bench(seat_of(view)).work_out(plan)
        paying = f"paying {shown(outcome.paid)} and " if outcome.paid else ""
        return f"{self.name(plan.card)}, {paying}leaving {shown(outcome.tray) or 'an empty tray'}"
