"""Drawing and keeping commissions."""

from collections.abc import Sequence
from itertools import combinations

from games.bargello.bot.outlook import outlook
from games.bargello.bot.position import Position
from games.bargello.rules.components import COMMISSIONS
from games.bargello.rules.steps.commissions import open_sources


def draw(position: Position) -> str:
    prospects = source_values(position)
    return f"draw {max(prospects, key=prospects.__getitem__)}" if prospects else "decline"


def keep(position: Position) -> str:
    return f"keep {max(position.secrets.drawn, key=lambda card: _value(position, card)).lower()}"


def source_values(position: Position) -> dict[str, int]:
    """For each source that is open, the mean value of the better card."""
    pile = position.view.commission_pile
    seen = [*pile, *position.secrets.commissions]
    unseen = [_value(position, card) for card in COMMISSIONS if card not in seen]
    return {
        key: _mean_best(
            [_value(position, card) for card in pile[: source.from_pile]], unseen, source.from_deck
        )
        for key, source in open_sources(position.view.commission_deck, len(pile)).items()
    }


def _value(position: Position, commission: str) -> int:
    return outlook([commission], position.player.tapestries, position.to_come)


def _mean_best(known: Sequence[int], unseen: Sequence[int], drawn: int) -> int:
    best = [max([*known, *cards]) for cards in combinations(unseen, drawn)]
    return sum(best) // len(best)
