"""One seat's standing orders, and what becomes of them."""

from collections.abc import Iterable, Sequence
from enum import StrEnum
from typing import Generic, NamedTuple

from games.kit.notation import IllegalMove
from games.kit.offers import Decision
from games.kit.orders.contract import Lapse, Orders, Play, StandingOrder, Stop
from games.kit.orders.reading import LONGEST_ORDER, ORDER, after_order
from games.kit.phrases import listed
from games.kit.rules import View
from games.kit.words import words_of

MOST_ORDERS = 30
CANCEL = "cancel"


class Fate(StrEnum):
    PLAYED = "played"
    STOPPED = "stopped"
    LAPSED = "lapsed"


class Report(NamedTuple, Generic[View]):
    order: StandingOrder[View]
    fate: Fate
    text: str


class Due(NamedTuple, Generic[View]):
    order: StandingOrder[View]
    play: Play[View]

    def refusal(self, refusal: IllegalMove) -> str:
        return f"“{self.play.move}” could not be played. {refusal}"


def is_cancellation(text: str) -> bool:
    return words_of(text[:LONGEST_ORDER])[:2] == (ORDER, CANCEL)


class Book(Generic[View]):
    def __init__(self, kinds: Orders[View], standing: Iterable[StandingOrder[View]] = ()) -> None:
        self.kinds = kinds
        self.standing = {order.key: order for order in standing}
        self.reports: list[Report[View]] = []

    def read(self, text: str, view: View) -> Sequence[StandingOrder[View]]:
        """What the text would set. Raises IllegalMove."""
        if len(text) > LONGEST_ORDER:
            raise IllegalMove(f"An order is at most {LONGEST_ORDER} characters long.")
        move = after_order(text, self.kinds.synonyms)
        orders = self.kinds.read(move, view)
        move.end()
        if len(self.standing.keys() | {order.key for order in orders}) > MOST_ORDERS:
            raise IllegalMove(f"A seat can have up to {MOST_ORDERS} orders. Cancel one first.")
        return orders

    def give(self, text: str, view: View) -> Sequence[StandingOrder[View]]:
        orders = self.read(text, view)
        self.standing |= {order.key: order for order in orders}
        return orders

    def cancel(self, text: str) -> list[StandingOrder[View]]:
        """After "order cancel" come the first words of the keys, or "all"."""
        named = words_of(text[:LONGEST_ORDER])[2:]
        keys = [key for key in self.standing if named == ("all",) or words_of(key)[: len(named)] == named]
        if not self.standing:
            raise IllegalMove("You have no standing orders here. They may have run their course.")
        if not (named and keys):
            choices = listed([*(f"“{key}”" for key in self.standing), "“all”"], "or")
            raise IllegalMove(f"No such order stands. After “order cancel”, write {choices}.")
        exact = [key for key in keys if words_of(key) == named]
        return [self.standing.pop(key) for key in exact or keys]

    def review(self, view: View) -> None:
        for order in list(self.standing.values()):
            if ending := order.review(view):
                self.end(order, ending)

    def due(self, view: View, decision: Decision | None) -> Due[View] | None:
        """The move that an order makes now. The caller plays it, and then says how that went."""
        if decision is None or decision.step is None:
            return None
        for order in list(self.standing.values()):
            answer = order.answer(view, decision)
            if isinstance(answer, Play):
                return Due(order, answer)
            if answer:
                self.end(order, answer)
        return None

    def played(self, due: Due[View]) -> None:
        self.reports.append(Report(due.order, Fate.PLAYED, due.play.report))
        if due.play.then is None:
            self.standing.pop(due.order.key, None)
        else:
            self.standing[due.order.key] = due.play.then

    def end(self, order: StandingOrder[View], ending: Stop | Lapse) -> None:
        del self.standing[order.key]
        fate = Fate.STOPPED if isinstance(ending, Stop) else Fate.LAPSED
        self.reports.append(Report(order, fate, ending.reason))
