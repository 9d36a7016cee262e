"""Which cards to keep."""

from itertools import combinations

from msgspec.structs import replace

from games.florence.bot.position import Position, promise
from games.florence.bot.sketches import Sketch
from games.florence.bot.turns import outlook_before_acting
from games.florence.rules.components import BOX


def choose_professions(position: Position) -> str:
    """The opening hand whose professions share most preferences."""

    def shared(hand: tuple[str, ...]) -> int:
        player = replace(position.player, hand=list(hand))
        return sum(promise(player, card) for card in hand)

    hands = combinations(position.player.drawn, BOX.game.professions_kept)
    return " ".join(["keep", *max(hands, key=shared)])


def keep_card(position: Position) -> str:
    world, deck = position.world, position.player.drawing
    assert deck is not None

    def worth(card: str) -> int:
        return outlook_before_acting(position, Sketch(world, position.seat).holding(deck, card)).worth()

    return f"keep {max(position.player.drawn, key=worth)}"
