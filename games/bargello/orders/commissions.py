"""Where to draw commissions, and which to keep."""

from collections.abc import Sequence
from itertools import takewhile

from games.bargello.orders.ranked import Ranked
from games.bargello.orders.timing import player_of
from games.bargello.rules.components import COMMISSIONS
from games.bargello.rules.steps.commissions import SOURCES, open_sources
from games.bargello.rules.view import Task, View
from games.bargello.rules.world import Area
from games.kit import IllegalMove, Move
from games.kit.orders import Play, Stop

_NAMES = {key: source.label for key, source in SOURCES.items()} | {
    card.id: card.name for card in COMMISSIONS.values()
}
_PILE_NAMES: dict[tuple[str, ...], str] = dict.fromkeys([("discard", "pile"), ("discards",)], "pile")
_IN_REACH = SOURCES["pile"].from_pile


def discards_in_reach(view: View) -> list[str]:
    return view.commission_pile[:_IN_REACH]


def commissions_held(view: View) -> list[str]:
    secrets = player_of(view).secrets
    return secrets.commissions if secrets else []


class DrawOrder(Ranked, frozen=True, tag="draw"):
    """Sources and commissions share one ranking, so a discard can be put ahead of a blind draw."""

    verb = "draw"
    area = Area.COMMISSIONS
    tasks = (Task.DRAW, Task.KEEP)
    title = "Draw commissions"
    hint = "Tap where to draw, and then the commissions that you would keep, best first."
    things = "sources and commissions"

    @classmethod
    def read_choice(cls, move: Move) -> str:
        move.skip("keep", "from", "the")
        return move.phrase(_PILE_NAMES) or move.one_of(_NAMES, "“deck”, “each”, “pile” or a commission")

    @property
    def cards(self) -> list[str]:
        return [choice for choice in self.choices if choice in COMMISSIONS]

    def name(self, choice: str) -> str:
        return _NAMES[choice]

    def candidates(self, view: View) -> Sequence[str]:
        return [*SOURCES, *discards_in_reach(view)]

    def check(self, view: View) -> None:
        super().check(view)
        if not view.commission_deck and not view.commission_pile and not self._drawn(view):
            raise IllegalMove("No commissions are left.")
        if set(self.choices) <= set(commissions_held(view)):
            raise IllegalMove("You hold all the commissions that you ranked.")

    def describe(self, view: View) -> str:
        sought = list(takewhile(COMMISSIONS.__contains__, self.choices))
        steps = [f"draw {self.name(choice)}" for choice in self.choices if choice in SOURCES]
        if sought:
            steps.insert(0, f"take {self.in_words(sought, 'or')} if it is in the top two discards")
        text = f"At Commissions {self.when}{self.for_whom(view)}, {'; failing that, '.join(steps)}."
        if not self.cards:
            return f"{text} You are asked which to keep."
        if len(sought) == len(self.choices):
            return f"{text} Otherwise you are asked."
        if self.cards != sought:
            text += f" Keep in this order: {self.in_words(self.cards)}."
        if len({*self.cards, *commissions_held(view)}) < len(COMMISSIONS):
            text += " If neither card is ranked, you are asked."
        return text

    def choose(self, view: View) -> Play[View] | Stop | None:
        if drawn := self._drawn(view):
            return self._keep(view, drawn)
        sources = open_sources(view.commission_deck, len(view.commission_pile))
        key = self._source(view)
        if key is None:
            return Stop("You cannot draw from where you chose, and no discard that you ranked is in reach.")
        then = self.after_acting(view) if key == "last" else self
        return Play(f"draw {key}", f"Drew {sources[key].label}.", then)

    def _source(self, view: View) -> str | None:
        sources = open_sources(view.commission_deck, len(view.commission_pile))
        in_reach = discards_in_reach(view)
        if "last" in sources:
            return None if set(self.choices).isdisjoint([*SOURCES, *in_reach]) else "last"
        for choice in self.choices:
            if choice in sources:
                return choice
            if choice in in_reach:
                return "each" if choice == in_reach[0] and "each" in sources else "pile"
        return None

    def _keep(self, view: View, drawn: list[str]) -> Play[View] | None:
        for card in self.cards:
            if card in drawn:
                is_done = set(self.choices) <= {card, *commissions_held(view)}
                then = None if is_done else self.after_acting(view)
                return Play(f"keep {card.lower()}", f"Kept {self.name(card)}.", then)
        return None

    def _drawn(self, view: View) -> list[str]:
        secrets = player_of(view).secrets
        return secrets.drawn if secrets else []
