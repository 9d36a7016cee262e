"""Choosing equipment."""

from games.bargello.bot.position import Position
from games.bargello.rules.components import EQUIPMENT, TAPESTRIES, Effect, Equipment, Tapestry

PER_TAPESTRY = {
    Effect.DYE: 60,
    Effect.PATTERN_BOOK: 45,
    Effect.BASKET: 40,
    Effect.TWEEZERS: 75,
    Effect.SHUTTLE: 20,
    Effect.COMB: 40,
}
"""What a card adds to each tapestry still to come."""
PER_CARD_SUITED = 25
SLOTS_IN_SIGHT = 3
REPEAT_SHARE = 75
"""The percentage that counts for each card of the same effect already held."""


def upgrade(position: Position) -> str:
    values = equipment_values(position)
    return f"upgrade {max(values, key=values.__getitem__).lower()}" if values else "decline"


def equipment_values(position: Position) -> dict[str, int]:
    return {card: _value(position, EQUIPMENT[card]) for card in position.view.upgrades if card}


def _value(position: Position, card: Equipment) -> int:
    in_sight = [*position.player.hand, *(slot.card for slot in position.view.row[:SLOTS_IN_SIGHT])]
    suited = sum(_suits(card, TAPESTRIES[each]) for each in in_sight)
    value = PER_TAPESTRY[card.effect] * position.to_come + PER_CARD_SUITED * min(suited, position.to_come)
    for held in position.player.equipment:
        if EQUIPMENT[held].effect is card.effect:
            value = value * REPEAT_SHARE // 100
    return value


def _suits(card: Equipment, tapestry: Tapestry) -> bool:
    return card.pattern is tapestry.pattern or card.colour in tapestry.threads
