"""Choosing a standing answer, in the panel and, for sites, on the farm."""

from collections.abc import Sequence
from dataclasses import dataclass

from msgspec.structs import replace

from games.agricola.orders.answering import ALWAYS, AnswerOrder
from games.agricola.orders.questions import CardQuestion, Kind
from games.agricola.orders.replies import examples, free_squares, is_whole
from games.agricola.rules.cards import CARDS, named
from games.agricola.rules.view import View
from games.kit.orders import Chip, Chips, Editor, Ranking, Stepper

_MOST_GRAIN = 6
"""Where the steppers end. More can be written."""


@dataclass(frozen=True)
class AnswerDraft:
    view: View
    question: CardQuestion
    order: AnswerOrder

    @property
    def squares(self) -> dict[str, str]:
        """Those that can be tapped, each with the draft that adds it or takes it out."""
        if self.question.kind is not Kind.SITE:
            return {}
        chosen = self.order.squares
        found = {square: self._on([*chosen, square]) for square in free_squares(self.question, self.view)}
        return found | {square: self._on([each for each in chosen if each != square]) for square in chosen}

    @property
    def hint(self) -> str:
        return "Tap squares on your farm, best first." if self.squares else "Pick an answer."

    def editor(self) -> Editor:
        question, order = self.question, self.order
        replies = [
            Chip(_label(each), each.text, each.reply == order.reply)
            for each in examples(question, self.view)
            if not each.squares
        ]
        controls: list[Chips | Stepper | Ranking] = []
        if question.kind is Kind.SITE:
            more = [Chip(each, draft) for each, draft in self.squares.items() if each not in order.squares]
            controls += [
                Ranking.of("On the first possible of", order.squares, str, self._on),
                Chips(f"Where to {question.wish}", more),
                Chips("Or", replies),
            ]
        else:
            asking = "Take" if question.gifts else f"{question.wish.capitalize()}"
            controls.append(Chips(asking, replies))
        if question.kind is Kind.BAKE and order.reply == ALWAYS:
            controls += self._amounts()
        return Editor(
            f"Answer {named(question.cards)}",
            controls,
            order.text if is_whole(question, order) else "",
            self.hint,
        )

    def _amounts(self) -> list[Stepper]:
        order = self.order
        return [
            Stepper.ceiling(
                "Most grain to bake", order.most, _MOST_GRAIN, lambda most: replace(order, most=most).text
            ),
            Stepper.between(
                "Grain to keep", order.keep, 0, _MOST_GRAIN, lambda keep: replace(order, keep=keep).text
            ),
        ]

    def _on(self, squares: Sequence[str]) -> str:
        return AnswerOrder(self.order.cards, ALWAYS if squares else "", tuple(squares)).text


def _label(order: AnswerOrder) -> str:
    return f"Only the {CARDS[order.reply].name}" if order.reply in order.cards else order.reply.capitalize()
