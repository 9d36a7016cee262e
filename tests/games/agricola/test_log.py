"""How the log and the prompts read."""

import pytest

from tests.games.agricola.positions import a_farm, at, harvest


def test_a_space_with_several_parts_has_a_line_for_each():
    game = at("rooms_stables", wood=12, reed=4)
    assert game.log() == ["Ann went to “Rooms, Stables”."]
    assert game.script("rooms b1 c1", "stables e3").log() == [
        "Ann built 2 rooms on b1 and c1 for 10 wood and 4 reed.",
        "Ann built 1 stable on e3 for 2 wood.",
    ]


def test_a_birth_gives_the_size_of_the_family():
    assert at("growth_no_room").log()[-1] == "Ann had a child, making a family of 3."


def test_a_harvest_tells_of_crops_meals_and_young():
    game = harvest(14, sown="c1 2 vegetable", pastures="e1, e2", sheep=2, boar=2, ben=a_farm())
    assert game.log() == [
        "The harvest of round 14 began.",
        "Ann reaped 1 vegetable.",
        "Ben had no food for 2 people, and took 4 begging cards.",
    ]
    assert game.script("feed 1 vegetable", "breed sheep").log() == [
        "Ann turned 1 vegetable into 1 food.",
        "Ann fed 2 people with 1 food, and took 3 begging cards.",
        "Ann bred 1 sheep, but had no room to breed 1 boar.",
    ]


@pytest.mark.parametrize(
    ("space", "parts", "prompt"),
    [
        ("rooms_stables", {"wood": 5, "reed": 2}, "Build rooms, build stables, or both."),
        ("rooms_stables", {"wood": 2}, "Build stables."),
        ("renovate_improvement", {"clay": 4, "reed": 1}, "You may also buy a major improvement."),
        ("p5_animals", {"players": 5}, "Take 1 sheep and 1 food, or take 1 boar."),
    ],
)
def test_a_prompt_names_what_can_be_done(space, parts, prompt):
    assert at(space, **parts).decision().prompt == prompt
