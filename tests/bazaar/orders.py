"""Bazaar's standing orders.

- `order plant a1 a2` plants those squares in the seat's turn of this round, and stops if one is taken first.
- `order toll pay` and `order toll refuse` answer every toll until they are cancelled.
"""

from collections.abc import Iterator, Sequence

from games.kit import Decision, IllegalMove, Move
from games.kit.orders import Chip, Chips, Editor, Lapse, Orders, Play, StandingOrder, Starter, Stop
from tests.bazaar.rules import BEDS, SQUARES, Phase, View

_ANSWERS = {"pay": "pay", "refuse": "refuse"}


class Planting(StandingOrder[View], frozen=True, tag="plant"):
    bed: tuple[str, ...]
    round: int

    @property
    def key(self) -> str:
        return "plant"

    @property
    def text(self) -> str:
        return f"order plant {' '.join(self.bed)}"

    def describe(self, view: View) -> str:
        return f"Plants {' and '.join(self.bed)} in your turn."

    def review(self, view: View) -> Stop | Lapse | None:
        if view.round > self.round:
            return Lapse("The round ended.")
        return Stop("The squares have been planted.") if view.garden.keys() & self.bed else None

    def answer(self, view: View, decision: Decision) -> Play[View] | None:
        if not _offers(decision, "plant"):
            return None
        return Play(f"plant {' '.join(self.bed)}", f"Planted {' and '.join(self.bed)}.")


class TollAnswer(StandingOrder[View], frozen=True, tag="toll"):
    word: str

    @property
    def key(self) -> str:
        return "toll"

    @property
    def text(self) -> str:
        return f"order toll {self.word}"

    def describe(self, view: View) -> str:
        return f"Answers “{self.word}” to every toll."

    def answer(self, view: View, decision: Decision) -> Play[View] | None:
        return Play(f"toll {self.word}", "Answered a toll.", self) if _offers(decision, "toll") else None


class BazaarOrders(Orders[View]):
    order_types = (Planting, TollAnswer)

    def read(self, move: Move, view: View) -> Sequence[StandingOrder[View]]:
        if move.verb == "toll":
            return [TollAnswer(move.one_of(_ANSWERS, "an answer"))]
        if move.verb != "plant":
            raise IllegalMove("After “order”, write “plant” or “toll”.")
        bed = tuple(sorted(move.several(SQUARES, "a square")))
        if bed not in _free_beds(view):
            raise IllegalMove("Plant two empty squares that share a side.")
        return [Planting(bed, view.round)]

    def starters(self, view: View) -> Sequence[Starter]:
        if view.phase is Phase.OVER:
            return []
        toll, bed = Starter("Answer tolls", "order toll", "order toll refuse"), next(_free_beds(view), None)
        return [toll, Starter("Plant", "order plant", f"order plant {' '.join(bed)}")] if bed else [toll]

    def editor(self, draft: str, view: View) -> Editor | None:
        if draft.startswith("order toll"):
            title, verb, answers = "Answer tolls", "toll", list(_ANSWERS)
        elif draft.startswith("order plant"):
            title, verb, answers = "Plant", "plant", [" ".join(bed) for bed in _free_beds(view)]
        else:
            return None
        drafts = {f"order {verb} {answer}": answer for answer in answers}
        chips = [Chip(answer, text, text == draft) for text, answer in drafts.items()]
        return Editor(title, [Chips("", chips)], draft if draft in drafts else "", "Choose one.")


def _free_beds(view: View) -> Iterator[tuple[str, ...]]:
    return (bed for bed in BEDS if not view.garden.keys() & bed)


def _offers(decision: Decision, verb: str) -> bool:
    return any(offer.verb == verb for offer in decision.offers)
