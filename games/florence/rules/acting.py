"""What each action costs, and why it may not be open. Every `why_not` is empty if it is."""

from games.florence.rules.components import ACTIONS, BUILDINGS, FREEDOMS, Action, Deck
from games.florence.rules.principality import why_no_room
from games.florence.rules.purse import why_not_pay
from games.florence.rules.works import bonus_values, terms_of
from games.florence.rules.world import Player, World

DECKS = {Action.PROFESSION: Deck.PROFESSION, Action.BONUS: Deck.BONUS}

_THINGS = {
    Action.WORK: "work",
    Action.BUILD: "building",
    Action.PROFESSION: "profession",
    Action.FREEDOM: "freedom",
    Action.BONUS: "bonus card",
}


def price_of(player: Player, action: Action) -> int:
    return player.builder_level.building_cost if action is Action.BUILD else ACTIONS[action].cost


def why_not_take(world: World, seat: int, action: Action) -> str:
    """The reasons that hold whichever work, building or freedom is named."""
    player, thing = world.players[seat], _THINGS[action]
    if world.taken.count(action) >= ACTIONS[action].max_per_turn:
        return f"You may not take another {thing} this turn."
    if action in DECKS and not world.decks[DECKS[action]]:
        return f"There is no {thing} left."
    return why_not_pay(player, price_of(player, action), f"A {thing}")


def why_not_build(world: World, seat: int, kind: str) -> str:
    player, name = world.players[seat], BUILDINGS[kind].name
    if player.owns(kind):
        return f"You already have the {name}."
    if not world.supply[kind]:
        return f"There is no {name} left."
    return why_no_room(player, kind)


def why_not_introduce(world: World, seat: int, freedom: str) -> str:
    name = FREEDOMS[freedom].name
    if freedom in world.players[seat].freedoms:
        return f"You already have freedom of {name}."
    return "" if world.supply[freedom] else f"There is no freedom of {name} left."


def within_reach(world: World, seat: int) -> list[str]:
    """The professions in hand that reach the minimum, if need be with every bonus card."""
    player = world.players[seat]
    needed = world.minimum - sum(bonus_values(world, seat).values())
    return [card for card in player.hand if sum(terms_of(player, card)) >= needed]
