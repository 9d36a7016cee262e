import pytest

from tests.games.agricola.positions import ANN, BEN, CAT, NAMES, a_farm, at, placing


def test_rooms_and_stables_are_built_in_one_action():  # 16a
    game = at("rooms_stables", wood=12, reed=4).script("rooms c1 b1", "stables e3")
    yard = game.farm().yard
    assert (yard.rooms, yard.stables, game.goods()) == (("a1", "a2", "b1", "c1"), ("e3",), {})


@pytest.mark.parametrize("square", ["c1", "b3"])
def test_a_room_touches_another(square):  # 16b
    at("rooms_stables", wood=12, reed=4).refused(f"rooms {square}", "must touch another side to side")


@pytest.mark.parametrize(
    ("thing", "reason"), [("stables", "has a stable"), ("fields", "is a field"), ("pastures", "in a pasture")]
)
def test_a_room_needs_an_unused_square(thing, reason):  # 16c
    at("rooms_stables", wood=12, reed=4, **{thing: "b1"}).refused("rooms b1", reason)


def test_every_room_takes_two_reed():  # 16d
    at("rooms_stables", wood=12, reed=3).refused("rooms b1 c1", "10 wood and 4 reed; you have 3 reed")


def test_a_room_is_of_the_material_of_the_house():  # 17
    at("rooms_stables", house="clay", wood=5, reed=2).refused("rooms b1", "you have no clay")
    assert at("rooms_stables", house="clay", wood=5, reed=2, clay=5).script("rooms b1").goods() == {"wood": 5}
    assert at("rooms_stables", house="stone", reed=2, stone=5).script("rooms b1").goods() == {}


@pytest.mark.parametrize(
    ("farm", "house"),
    [({"rooms": "b1", "clay": 3}, "clay"), ({"rooms": "b1 b2", "house": "clay", "stone": 4}, "stone")],
)
def test_renovating_takes_one_piece_for_each_room_and_one_reed(farm, house):  # 18a, 18e
    game = at("renovate_improvement", reed=1, **farm)
    assert (game.farm().house, game.goods()) == (house, {})


@pytest.mark.parametrize("goods", [{"clay": 2}, {"stone": 3}])
def test_a_wooden_house_becomes_clay_and_all_at_once(goods):  # 18b, 18c
    game = placing("renovate_improvement", rooms="b1", reed=1, **goods)
    game.refused("place renovate_improvement", "would cost 3 clay and 1 reed")


def test_one_action_renovates_one_step():  # 18d
    game = at("renovate_improvement", rooms="b1", clay=3, stone=3, reed=2)
    assert (game.farm().house, game.goods(), game.waiting_for()) == ("clay", {"stone": 3, "reed": 1}, [BEN])


def test_an_improvement_may_follow_a_renovation():  # 19a
    game = at("renovate_improvement", clay=4, reed=1).script("play fireplace_2")
    assert (game.farm().house, game.farm().cards, game.goods()) == ("clay", ["fireplace_2"], {})


def test_there_is_no_improvement_without_the_renovation():  # 19b, 19c
    placing("renovate_improvement", clay=4).refused("place renovate_improvement", "you have no reed")
    game = placing("renovate_improvement", house="stone", wood=9, clay=9, reed=9, stone=9)
    game.refused("place renovate_improvement", "A stone house cannot be renovated")


@pytest.mark.parametrize(
    ("move", "pastures", "goods"), [("fence e1", {"e1"}, {}), ("done", set(), {"wood": 4})]
)
def test_fences_may_follow_a_renovation(move, pastures, goods):  # 20a, 20b
    game = at("renovate_fences", house="clay", stone=2, reed=1, wood=4).script(move)
    assert (game.farm().house, game.pastures(), game.goods()) == ("stone", pastures, goods)


def test_there_are_no_fences_without_the_renovation():  # 20c
    assert at("renovate_fences", house="clay", stone=2, reed=1, wood=4).farm().house == "stone"
    placing("renovate_fences", house="clay", reed=1, wood=4).refused("place renovate_fences", "no stone")


def before_growth(**farm):
    return placing("growth_minor", round=6, variant="standard", hand="spices", **farm)


def placements(game):
    """Who places a person, in order, in the rest of the round."""
    seats, this_round = [], game.world.round
    while game.world.round == this_round and "place" in game.offers(*game.waiting_for()[:1]):
        seats += game.waiting_for()
        game.idle()
    return seats


def test_growth_needs_a_spare_room_even_for_the_sake_of_the_improvement():  # 21a
    before_growth().refused("place growth_minor", "2 rooms for 2 people")


@pytest.mark.parametrize(("move", "cards"), [("play spices", ["spices"]), ("done", [])])
def test_a_child_is_first_placed_in_the_next_round(move, cards):  # 21b
    game = before_growth(rooms="b1").script("place growth_minor", move)
    assert (game.farm().people, game.farm().cards) == (3, cards)
    assert placements(game) == [BEN, ANN, BEN]
    assert placements(game) == [ANN, BEN, ANN, BEN, ANN]


def test_no_major_improvement_comes_with_growth():  # 21c
    game = before_growth(rooms="b1", clay=2).script("place growth_minor")
    game.refused("play fireplace_2", "The Fireplace is a major improvement")


def test_a_family_has_at_most_five_people():  # 21d, 22
    before_growth(rooms="a3 b1 b2 b3", people=5).refused("place growth_minor", "at most 5 people")
    placing("growth_no_room", people=5).refused("place growth_no_room", "at most 5 people")


def test_a_child_without_a_room_takes_the_next_one_built():  # 22
    game = at("growth_no_room", round=12, wood=10, reed=4)
    assert game.farm().people == 3
    game.idle().script("place rooms_stables", "rooms b1", "done").idle_until(13)
    game.refused("place growth_minor", "3 rooms for 3 people")
    game.script("place rooms_stables", "rooms b2").idle().play("place growth_minor")
    assert game.farm().people == 4


def uneven_families():
    return placing(
        players=3, round=2, variant="standard", first=BEN, ben=a_farm(people=4), cat=a_farm(people=3)
    )


def initials(seats):
    return " ".join(NAMES[seat][0] for seat in seats)


def test_players_with_nobody_at_home_are_skipped():  # 23
    assert initials(placements(uneven_families())) == "B C A B C A B C B"


def test_a_new_start_player_starts_the_next_round():  # 23
    game = uneven_families().idle().script("Cat place start_player")
    assert initials([BEN, CAT, *placements(game)]) == "B C A B C A B C B"
    assert initials(placements(game)) == "C A B C A B C B B"
