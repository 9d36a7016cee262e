"""What people type, and the canonical move that is stored for it."""

import pytest

from games.agricola.rules.components import SPACES
from tests.games.agricola.positions import a_farm, at, harvest, placing

RICH = {
    "wood": 20,
    "clay": 9,
    "reed": 9,
    "stone": 9,
    "grain": 3,
    "vegetable": 1,
    "food": 2,
    "fields": "b3 c3",
}
COOK = {"cards": "fireplace_2 joinery", "pastures": "e1, e2", "sheep": 2, "boar": 2, "grain": 2, "wood": 1}
POSITIONS = {
    "place": lambda: placing(round=7, rooms="a3", **RICH),
    "take": lambda: at("p3_two_resources", players=3),
    "animal": lambda: at("p5_animals", players=5, food=1),
    "grow": lambda: at("p5_two_resources_growth", players=5, round=5, rooms="b1"),
    "build": lambda: at("rooms_stables", **RICH),
    "done": lambda: at("rooms_stables", **RICH).script("rooms b1"),
    "plow": lambda: at("plow"),
    "sow": lambda: at("sow_bake", cards="stone_oven fireplace_2", **RICH | {"fields": "c1 c2 c3"}),
    "fence": lambda: at("fences", wood=20),
    "play": lambda: at("improvement", **RICH),
    "hearth": lambda: at("improvement", cards="fireplace_2", clay=5),
    "keep": lambda: at("sheep", piles={"sheep": 7}, **COOK),
    "feed": lambda: harvest(vegetable=1, **COOK),
    "breed": lambda: harvest(food=4, **COOK).script("feed"),
    "any time": lambda: placing(vegetable=1, **COOK),
}
SPELLINGS = {
    "place": {
        "place sow_bake": [
            "go to Sow and Bake",
            "place Sow and/or Bake Bread",
            "use sow",
            "PLACE  SOW-BAKE.",
        ],
        "place wood": [
            "place a person on 3 Wood",
            "go to the wood",
            "\ufeffplace\u00a0wood\r\n",
            "“place wood”",
        ],
        "place rooms_stables": ["place rooms", "place build rooms", "place on rooms & stables"],
        "place start_player_storehouse": ["place start player", "go to the storehouse"],
        "place day_laborer_family": ["place day labourer", "place my person on Day Laborer"],
        "place growth_minor": ["place family growth"],
        "place renovate_improvement": ["place renovation", "place renovate"],
        "place improvement": ["place major improvement", "place improvements"],
        "place stone_1": ["place stone", "place one stone"],
        "place plow": ["place plough", "go to plow a field"],
        "place fishing": ["go fishing", "place fish"],
        "place fences": ["place fence"],
    },
    "take": {"take 1 reed 1 stone": ["take reed stone", "take 1 reed and 1 stone", "Take a stone, one reed"]},
    "animal": {
        "take 1 boar": ["take boar", "take a wild boar", "take pig"],
        "take 1 cattle": ["take a cow", "take 1 cattle for 1 food"],
    },
    "grow": {"grow": ["family growth", "grow my family"]},
    "build": {
        "rooms b1": ["build a room on b1", "room B1"],
        "rooms b1 c1": ["build rooms on c1 and b1", "rooms b1,c1"],
        "stables e3": ["build a stable on e3", "stable e3"],
    },
    "done": {"done": ["end turn", "Done!", "do no more"]},
    "plow": {"plow c1": ["plough c1", "plow a field on C1", "plow 1 field at c1"]},
    "sow": {
        "sow grain c1 c2 vegetable c3": [
            "sow 2 grain 1 vegetable",
            "sow two grain and a veg",
            "sow vegetables on c3, grain on c2 and c1",
        ],
        "bake 3": ["bake 3 grain", "bake three", "bake bread with 3 grain"],
        "bake 1": ["bake a grain"],
        "bake 2 in stone_oven": ["bake 2 grain in the Stone Oven", "bake 2 in my stone oven"],
    },
    "fence": {
        "fence c1 + d1 d2 e1 e2": ["fence c1, d1 to e2", "fence {c1} {d1 e1 d2 e2}", "fence E2\u2013D1; C1"],
        "fence d1 e1 e2": [
            "fence d1, e1 and e2",
            "build fences around d1,e1,e2",
            "fence a pasture on d1 e1 e2",
        ],
        "fence d1 + e1": ["fence d1+e1", "fence d1 / e1", "fence d1 + e1 for seven woods"],
        "fence e1": ["fence e1.N e1.W e1.S e1.E", "fence e1 north, d1 east, e1-S, e1:e", "fence e1 N S E W"],
    },
    "play": {
        "play clay_oven": ["buy the Clay Oven", "play clay-oven for 3 clay and 1 stone"],
        "play fireplace_2": ["buy a Fireplace"],
        "play fireplace_3": [
            "buy Fireplace (3 clay)",
            "buy a fireplace for 3 clay",
            "buy fireplace for three clay",
        ],
        "play basketmakers_workshop": ["buy Basketmaker’s Workshop", "buy basketmaker"],
    },
    "hearth": {
        "play cooking_hearth_4 for 4 clay": ["play cooking_hearth_4", "buy a cooking hearth"],
        "play cooking_hearth_5 for 5 clay": ["buy a cooking hearth for 5 clay"],
        "play cooking_hearth_4 return fireplace_2": [
            "buy a Cooking Hearth, returning my Fireplace",
            "buy cooking hearth for my fireplace",
            "buy cooking hearth and return the fireplace",
        ],
    },
    "keep": {
        "keep 2 sheep 1 boar": ["keep a pig and two sheep", "keep 2 sheep, 1 wild boar, no cattle"],
        "keep none": ["keep nothing", "keep 0 sheep"],
        "convert 6 sheep": ["cook six sheep"],
    },
    "feed": {
        "feed 1 wood 2 grain": ["feed my family with 2 grain and 1 wood", "feed grain, grain, wood"],
        "feed 1 sheep release 1 boar beg 2": ["feed a sheep, release a boar and beg for two food"],
        "feed beg 4": ["feed beg", "feed nothing and beg"],
    },
    "breed": {"breed 1 sheep": ["breed sheep", "breed a sheep"]},
    "any time": {
        "convert 1 grain 2 sheep": ["convert 2 sheep and 1 grain to food"],
        "convert 2 sheep": ["cook 2 sheep", "turn 2 sheep into food"],
        "convert 1 vegetable": ["eat a vegetable", "cook 1 veggie"],
        "release 1 sheep": ["let a sheep go", "let go 1 sheep"],
    },
}


@pytest.mark.parametrize(
    ("position", "canonical"), [(position, move) for position in SPELLINGS for move in SPELLINGS[position]]
)
def test_a_move_may_be_typed_in_many_ways(position, canonical):
    for typed in (canonical, *SPELLINGS[position][canonical]):
        assert POSITIONS[position]().play(typed) == canonical, typed


@pytest.mark.parametrize("variant", ["standard", "family"])
@pytest.mark.parametrize("players", [1, 3, 4, 5])
def test_every_space_answers_to_its_id_and_to_its_name(players, variant):
    def game():
        return placing(players=players, variant=variant, round=14, rooms="a3", cards="fireplace_2", **RICH)

    for space in game().usable():
        assert game().play(f"place {space}") == f"place {space}"
        assert game().play(f"place {SPACES[space].name}") == f"place {space}"


def test_naming_the_food_that_is_eaten_does_no_harm():
    assert harvest(food=4, grain=1).play("feed 4 food") == "feed"
    assert harvest(food=3, grain=1).play("feed 3 food and 1 grain") == "feed 1 grain"
    harvest(food=3, grain=1).refused("feed 4 food", "you have 3 food")


def test_a_name_alone_means_the_card_that_is_still_on_offer():
    assert (
        at("improvement", clay=3, ben=a_farm(cards="fireplace_2")).play("buy fireplace") == "play fireplace_3"
    )
    game = at("improvement", clay=4, ben=a_farm(cards="fireplace_2 fireplace_3"))
    game.refused("buy fireplace", "no longer on offer")


def test_words_that_fit_two_spaces_are_refused_with_both():
    placing(round=11).refused(
        "place 1 stone", "“place stone_1” for Stone or “place stone_2” for Stone (second)"
    )


def test_a_space_that_is_yet_to_open_is_not_taken_for_another():
    placing(players=4).refused("place stone", "“Stone” is not open yet")


@pytest.mark.parametrize(
    ("position", "typed", "reason"),
    [
        ("place", "place", "Name a space, as in “place wood”"),
        ("place", "place market", "No space is called “market”"),
        ("place", "place plow c1", "What you do there is a move of its own"),
        ("place", "place bake", "“place stable_bake”"),
        ("place", "take wood", "Start your move with “place”"),
        ("build", "rooms f1", "Expected a square from a1 to e3, not “f1”"),
        ("build", "rooms", "expected a square from a1 to e3"),
        ("sow", "sow c1 grain", "Name the crop before its fields: “sow grain c1”"),
        ("sow", "sow 2 grain c1", "Each field is sown with 1 grain"),
        ("sow", "sow 3 grain 1 vegetable", "You have only 3 empty fields"),
        ("sow", "sow grain c4", "Expected a square from a1 to e3, not “c4”"),
        ("sow", "bake bread", "Say how much grain to bake, as in “bake 1”"),
        ("sow", "bake 0", "1 or more"),
        ("fence", "fence c1 e1", "must touch side to side, and c1 and e1 do not"),
        ("fence", "fence e1.N e1", "expected a side of e1: N, S, E or W"),
        ("fence", "fence e1 for 3 wood", "4 fences would cost 4 wood"),
        ("play", "buy barn", "Expected a card (Fireplace, Cooking Hearth, Clay Oven"),
        ("keep", "keep sheep 2", "expected a good"),
        ("feed", "feed -1 grain", "0 or more"),
        ("feed", "feed release 1 grain", "Only animals can be let go"),
        ("any time", "convert", "Say what to convert, as in “convert 1 grain”"),
        ("any time", "release", "Say what to release, as in “release 1 sheep”"),
        ("any time", "convert 3 sheep", "That takes 3 sheep; you have 2 sheep"),
    ],
)
def test_a_refusal_says_what_is_wrong(position, typed, reason):
    POSITIONS[position]().refused(typed, reason)
