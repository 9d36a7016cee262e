"""The spaces at each number of players, in the standard, family and solo games."""

import pytest

from tests.games.agricola.positions import ANN, BEN, CAT, DAN, a_farm, at, harvest, placing, starting

STAGES = [
    {"sheep", "fences", "improvement", "sow_bake"},
    {"stone_1", "growth_minor", "renovate_improvement"},
    {"boar", "vegetable"},
    {"cattle", "stone_2"},
    {"plow_sow", "growth_no_room"},
    {"renovate_fences"},
]


def untouched(players, round, variant="standard", cards=()):
    """A new game in which no pile has been touched before `round`. `cards` are those of round 2 onwards."""
    game = starting(players, variant=variant)
    world = game.world
    world.deck = [*cards, *(card for card in [*world.opened, *world.deck] if card not in cards)]
    world.opened = [world.deck.pop(len(cards))]
    world.piles = {space: pile for space, pile in world.piles.items() if space != "sheep"}
    while world.round < round:
        for farm in world.farms:
            farm.at_home = int(farm is world.farms[game.waiting_for()[0]])
        game.play("place grain", *game.waiting_for())
    return game


@pytest.mark.parametrize("variant", ["standard", "family"])
@pytest.mark.parametrize(("players", "spaces"), [(1, 11), (2, 11), (3, 15), (4, 17), (5, 17)])
def test_the_spaces_in_play_depend_on_the_number_of_players(players, spaces, variant):  # 40
    game = starting(players, variant=variant)
    assert len(game.world.spaces) == spaces
    assert len(game.idle_until(14).world.spaces) == spaces + 13


def test_goods_pile_up_from_the_round_in_which_a_space_opens():  # 40
    piles = untouched(4, round=3, cards=["fences", "sheep"]).world.piles
    assert [
        piles[space] for space in ("wood", "p4_wood_2", "p4_wood_1", "p4_clay", "p4_traveling", "sheep")
    ] == [
        *({"wood": 9}, {"wood": 6}, {"wood": 3}),
        *({"clay": 6}, {"food": 3}, {"sheep": 1}),
    ]


@pytest.mark.parametrize("round", [1, 3])
def test_a_fixed_space_gathers_nothing(round):  # 40
    game = untouched(4, round)
    [seat] = game.waiting_for()
    game.farm(seat).stock.update(food=0, grain=0)
    game.play("place p4_reed_stone_food", seat)
    assert game.goods(seat) == {"reed": 1, "stone": 1, "food": 1}


def test_round_cards_are_shuffled_within_their_stages():
    orders = set()
    for seed in "abcdef":
        world = starting(seed=seed).world
        cards = iter([*world.opened, *world.deck])
        assert [{next(cards) for _ in stage} for stage in STAGES] == STAGES
        orders.add(tuple(world.deck))
    assert len(orders) > 1


def test_the_start_player_begins_with_less_food():
    games = [starting(3, seed) for seed in "abcdefgh"]
    for game in games:
        [first] = game.waiting_for()
        assert [game.goods(seat) for seat in range(3)] == [{"food": 3 - (seat == first)} for seat in range(3)]
    assert len({game.world.start_player for game in games}) > 1


def test_a_space_takes_one_person_in_each_round():
    game = at("grain")
    game.refused("place grain", "already there", BEN)
    game.idle().refused("place grain", "already there")
    assert "grain" in game.idle_until(2).usable()


def in_round_three(**goods):
    """Five players, with Ann to place and nothing taken so far."""
    game = untouched(5, round=3)
    while game.waiting_for() != [ANN]:
        game.play(
            f"place {['wood', 'clay', 'reed', 'fishing'][game.waiting_for()[0] - 1]}", *game.waiting_for()
        )
    game.farm().stock.update({"food": 0, "grain": 0, **goods})
    return game


def test_only_the_reed_piles_up_beside_the_stone_and_the_wood():  # 42a
    assert in_round_three().script("place p5_reed_stone_wood").goods() == {"reed": 3, "stone": 1, "wood": 1}


def test_the_traveling_players_come_without_the_room():  # 42b
    game = in_round_three(wood=10, reed=4).script("place p5_room_traveling", "take 3 food")
    assert game.goods() == {"wood": 10, "reed": 4, "food": 3}
    game.refused("rooms b1", "not your turn")


def test_building_the_one_room_leaves_the_food():  # 42b
    game = in_round_three(wood=10, reed=4).script("place p5_room_traveling")
    game.refused("rooms b1 b2", "Only 1 room")
    game.refused("stables e1", "Start your move with “rooms” or “take”")
    assert game.script("rooms b1").goods() == {"wood": 5, "reed": 2}
    game.refused("take 3 food", "not your turn")
    assert game.idle_until(4).world.piles["p5_room_traveling"] == {"food": 4}


@pytest.mark.parametrize(
    ("food", "animal", "goods"),
    [(0, "sheep", {"sheep": 1, "food": 1}), (0, "boar", {"boar": 1}), (1, "cattle", {"cattle": 1})],
)
def test_one_animal_is_chosen(food, animal, goods):  # 42c
    game = at("p5_animals", players=5, round=3, food=food).script(f"take {animal}")
    assert (game.goods(), game.waiting_for()) == (goods, [BEN])


def test_the_cattle_is_paid_for():  # 42c
    game = at("p5_animals", players=5, round=3)
    game.refused("take cattle", "would cost 1 food; you have no food")
    game.refused("take sheep boar", "Choose one")


@pytest.mark.parametrize("round", [3, 4])
def test_the_action_card_gives_no_growth_before_round_five(round):  # 42d
    parts = {"players": 5, "variant": "standard", "round": round, "rooms": "b1"}
    placing(**parts).refused("place p5_occupation_growth", "only from round 5")
    at("p5_occupation_growth", **parts, hand="tutor", food=1).refused("grow", "only from round 5")


def test_the_action_card_gives_growth_and_nothing_more_in_round_five():  # 42d
    farm = a_farm(rooms="b1", hand="tutor spices", food=1)
    game = at("p5_occupation_growth", players=5, variant="standard", round=5, ann=farm).script("grow")
    assert "growth_minor" not in game.world.opened
    assert (game.farm().people, game.waiting_for()) == (3, [BEN])


def test_the_storehouse_comes_with_the_token():  # 43a
    game = untouched(3, round=3, variant="family")
    game.play("place wood", *game.waiting_for())
    [seat] = game.waiting_for()
    food = game.goods(seat)["food"]
    game.play("place start_player_storehouse", seat)
    assert (game.world.start_player, game.goods(seat)["food"]) == (seat, food + 3)
    assert not any(farm.hand for farm in game.world.farms)


def test_the_day_laborer_brings_food_and_a_building_resource():  # 43b
    game = at("day_laborer_family", players=3, round=3)
    game.refused("take grain", "just 1 of wood, clay, reed and stone")
    assert game.script("take stone").goods() == {"stone": 1, "food": 1}
    assert at("day_laborer", variant="standard").goods() == {"food": 2}


def test_the_family_game_has_one_cheap_stable_and_a_bake():  # 43c
    game = at("stable_bake", players=3, round=3, wood=2, grain=2, cards="fireplace_2")
    game.refused("stables e1 e2", "Only 1 stable")
    game.script("stables e1", "bake 2")
    assert (game.farm().yard.stables, game.goods()) == (("e1",), {"wood": 1, "food": 4})


def test_two_resources_are_different():  # 43d
    game = at("p3_two_resources", players=3, round=3)
    for move in ("take 2 stone", "take stone stone", "take stone", "take wood reed stone"):
        game.refused(move, "2 different ones")
    assert game.script("take reed stone").goods() == {"reed": 1, "stone": 1}


def test_a_solo_player_starts_without_food_and_finds_less_wood():  # 44
    assert starting(1).goods() == {}
    assert untouched(1, round=4).world.piles["wood"] == {"wood": 8}


@pytest.mark.parametrize(("newborn", "eaten"), [(0, 6), (1, 7)])
def test_a_solo_adult_eats_three_food(newborn, eaten):  # 44
    assert harvest(players=1, people=2 + newborn, newborn=newborn, food=9).goods() == {"food": 9 - eaten}


def test_everyone_places_in_turn_clockwise():
    game, seats = placing(players=4, first=CAT), []
    for _ in range(5):
        seats += game.waiting_for()
        game.idle()
    assert seats == [CAT, DAN, ANN, BEN, CAT]
