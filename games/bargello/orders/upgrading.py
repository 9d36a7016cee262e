"""Ranked equipment."""

from collections.abc import Sequence

from games.bargello.orders.ranked import Ranked
from games.bargello.orders.timing import player_of
from games.bargello.rules.components import EQUIPMENT, Effect
from games.bargello.rules.view import Task, View
from games.bargello.rules.world import Area
from games.kit import IllegalMove, Move
from games.kit.orders import Play, Stop

_KINDS = {
    "dye": Effect.DYE,
    "book": Effect.PATTERN_BOOK,
    "basket": Effect.BASKET,
    "tweezers": Effect.TWEEZERS,
    "shuttle": Effect.SHUTTLE,
    "comb": Effect.COMB,
}
_NAMES = {kind: kind for kind in _KINDS} | {"dye": "dye pot", "book": "pattern book"}
_NAMES |= {card.id: card.name for card in EQUIPMENT.values()}


class UpgradeOrder(Ranked, frozen=True, tag="upgrade"):
    """A choice is a card, or a kind for the first of that kind that is face up."""

    verb = "upgrade"
    area = Area.UPGRADES
    tasks = (Task.UPGRADE,)
    title = "Take equipment"
    hint = "Tap the equipment that you want, best first."
    things = "pieces of equipment"

    @classmethod
    def read_choice(cls, move: Move) -> str:
        move.skip("any", "a")
        return move.one_of(_NAMES, "equipment, or a kind such as “tweezers”")

    def name(self, choice: str) -> str:
        return f"any {_NAMES[choice]}" if choice in _KINDS else _NAMES[choice]

    def candidates(self, view: View) -> Sequence[str]:
        return [*filter(None, view.upgrades), *_KINDS]

    def check(self, view: View) -> None:
        super().check(view)
        if set(self.choices) <= {card for player in view.players for card in player.equipment}:
            raise IllegalMove("All the equipment that you ranked has been taken.")

    def hindrance(self, view: View) -> str:
        return "" if self._first_face_up(view) else "None of the equipment that you ranked is face up."

    def describe(self, view: View) -> str:
        text = f"At Upgrades {self.when}{self.for_whom(view)}, take {self.in_words(self.choices, 'or else')}."
        card = self._first_face_up(view) if self.covers(view) and self.has_use(view) else None
        return f"{text} Now that is the {self.name(card)}." if card and (card,) != self.choices else text

    def choose(self, view: View) -> Play[View] | Stop:
        card = self._first_face_up(view)
        if card is None:
            return Stop(self.hindrance(view))
        is_done = set(self.choices) <= {card, *player_of(view).equipment}
        then = None if is_done else self.after_acting(view)
        return Play(f"upgrade {card.lower()}", f"Took the {self.name(card)}.", then)

    def _first_face_up(self, view: View) -> str | None:
        for choice in self.choices:
            for card in filter(None, view.upgrades):
                if card == choice or EQUIPMENT[card].effect is _KINDS.get(choice):
                    return card
        return None
