"""Which cards each player could have played in a game, and which they did."""

from collections import defaultdict
from collections.abc import Iterable

from games.agricola.rules.cards import CARDS
from games.agricola.rules.components import BOX
from games.agricola.rules.faces import KIND_NAMES
from games.agricola.rules.world import Phase, World
from games.kit import CardUse


def card_uses(worlds: Iterable[World]) -> dict[int, list[CardUse]]:
    """Everyone has a chance at each major improvement, and at what they hold once the hands are chosen.

    The last position would not do: a played card may have been passed on, returned or put away.
    """
    chances: dict[int, set[str]] = defaultdict(lambda: {face.id for face in BOX.major_improvements})
    played: dict[int, set[str]] = defaultdict(set)
    hands: dict[int, set[str]] = defaultdict(set)
    for world in (world for world in worlds if world.phase is not Phase.DRAFT):
        for seat, farm in enumerate(world.farms):
            played[seat].update(farm.cards, hands[seat].difference(farm.hand))
            hands[seat] = set(farm.hand)
            chances[seat] |= hands[seat]
    return {
        seat: [
            CardUse(KIND_NAMES[CARDS[card].face.kind], CARDS[card].full_name, card in played[seat])
            for card in sorted(cards)
        ]
        for seat, cards in chances.items()
    }
