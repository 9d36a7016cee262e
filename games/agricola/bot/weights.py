"""What the bot thinks things are worth beyond what they score today, as the game goes on."""

from functools import cache

from msgspec import Struct

from games.agricola.bot.schedule import figures_in

POINT = 100


class Weights(Struct, frozen=True, forbid_unknown_fields=True):
    """`weights.toml` explains each. The defaults hold once no visit is left, when only the score counts."""

    person: int = 0
    third_person: int = 0
    fifth_person: int = 0
    room: int = 0
    fifth_room: int = 0
    spare_room: int = 0
    second_spare_room: int = 0
    can_build: int = 0
    can_renovate: int = 0
    clay_house: int = 0
    stone_house: int = 0

    field: int = 0
    first_fields: int = 0
    one_field: int = 0
    extra_field: int = 0
    sown_field: int = 0
    pasture: int = 0
    first_pasture: int = 0
    pasture_square: int = 0
    stable: int = 0
    nursery: int = 0
    animal_place: int = 0
    big_fencing: int = 0

    start_player: int = 0
    player_ahead: int = 0
    first_to_grow: int = 0

    wood: int = 0
    handy_wood: int = 0
    fence_wood: int = 0
    clay: int = 0
    handy_clay: int = 0
    cooking_clay: int = 0
    reed: int = 0
    handy_reed: int = 0
    stone: int = 0
    handy_stone: int = 0
    room_material: int = 0
    room_reed: int = 0
    renovation_clay: int = 0
    renovation_stone: int = 0
    renovation_reed: int = 0

    grain: int = 0
    first_grain: int = 0
    held_grain: int = 0
    seed_grain: int = 0
    vegetable: int = 0
    first_vegetable: int = 0
    held_vegetable: int = 0
    seed_vegetable: int = 0

    sheep: int = 0
    boar: int = 0
    cattle: int = 0
    lone_animal: int = 0
    pair: int = 0
    young: int = 0
    next_young: int = 0

    crop_point: int = 0
    animal_point: int = 0
    unborn_point: int = 0
    bonus_point: int = 0
    card_point: int = 0

    card_income: int = 0
    unsettled_bonus: int = 0

    missing_food: int = 0
    haste: int = 0
    famine: int = 0
    scarcity: int = 0
    spare_food: int = 0
    next_meal: int = 0
    upkeep: int = 0
    cooking: int = 0
    cooking_rate: int = 0
    baking_rate: int = 0
    workshop_rate: int = 0
    dough: int = 0
    bread: int = 0
    promise: int = 0


@cache
def weights_in(this_round: int, players: int) -> Weights:
    return Weights(**figures_in("weights.toml", this_round, players))
