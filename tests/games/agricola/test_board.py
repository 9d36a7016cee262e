"""What holds for the board in any position, and what the shared part of it shows."""

from functools import cache, partial

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games.agricola.game import AGRICOLA
from games.agricola.rules.world import Promise
from games.kit import Dice
from games.kit.running.match import Match
from tests.games.agricola.boards import board_of, drawn, tiles
from tests.games.agricola.positions import BEN, a_farm, at, harvest, placing
from tests.games.boards import is_legal, presses_in

BUSY = {
    "wood": 12,
    "reed": 4,
    "clay": 5,
    "grain": 2,
    "vegetable": 1,
    "sheep": 1,
    "fields": "c3 d3",
    "cards": "fireplace_2",
}
WITH_CARDS = {
    "variant": "standard",
    "cards": "fireplace_2 spices bean_field riding_plow basket gypsys_crock dock_worker tenant_farmer",
    "hand": "madonna_statue axe",
}


def sights(players, level, variant):
    match, _ = Match.start(AGRICOLA, players, {"variant": variant}, "board", AGRICOLA.revision)
    dice = Dice("moves")
    while not match.result():
        sight = match.sight(match.owing()[0])
        yield match, sight
        match.play(sight.seat, sight.bot_move(level, dice))


@pytest.mark.parametrize("variant", ["standard", "family"])
@pytest.mark.parametrize(("players", "level"), [(1, "standard"), (3, "random")])
def test_pressing_at_random_only_ever_puts_a_legal_move_on_the_red_button(players, level, variant):
    dice, verbs = Dice("presses"), set()
    for match, mover in sights(players, level, variant):
        sight, draft = mover if dice.roll(5) else match.sight(dice.roll(players)), ""
        # The three boards of one sight have most of their buttons in common.
        is_legal_here, board_with = cache(partial(is_legal, sight)), cache(partial(board_of, sight))
        for _ in range(3):
            board = board_with(draft)
            assert board.label or not (sight.decision and sight.decision.owed)
            if board.move:
                assert is_legal_here(board.move), (draft, board.move)
                verbs.add(board.move.split()[0])
            presses = presses_in(board.drawing)
            assert all(is_legal_here(press.text) for press in presses if press.whole)
            draft = dice.pick(
                [*(press.text for press in presses), *(each.move for each in board.asides)] or [""]
            )
    assert verbs >= {"place", "plow", "feed", "take" if variant == "family" else "play"}


@pytest.mark.parametrize("variant", ["standard", "family"])
@pytest.mark.parametrize(("players", "level"), [(1, "standard"), (5, "random")])
def test_every_offered_move_is_put_on_the_red_button_as_it_stands(players, level, variant):
    """A typed move that must be confirmed comes back as the draft."""
    dice = Dice("typed")
    for _, sight in sights(players, level, variant):
        for offer in sight.decision.offers:
            canonical = sight.preview(offer.random(dice)).move
            assert board_of(sight, canonical).move == canonical


_WORDS = """
    place rooms stables plow sow bake fence play take keep feed convert release done beg for return
    trade repay renovate start pick using cook madonna_statue spices bean_field riding_plow reed clay
    + , a1 b1 c1 c3 d3 e3 z9 0 1 99 -1 grain sheep food wood well fences
"""


@pytest.fixture(scope="module")
def busy_sights():
    spaces = ("rooms_stables", "plow_sow", "sow_bake", "fences", "improvement", "day_laborer_family", "sheep")
    with_cards = ("plow_sow", "sow_bake", "start_player", "improvement", "wood")
    positions = [placing(**BUSY), harvest(**BUSY), *(at(space, **BUSY) for space in spaces)]
    positions += [at(space, **BUSY | WITH_CARDS) for space in with_cards]
    return [position.match.sight(0) for position in positions]


@settings(max_examples=60, deadline=None)
@given(
    draft=st.one_of(st.text(max_size=12), st.lists(st.sampled_from(_WORDS.split()), max_size=6).map(" ".join))
)
def test_any_text_will_do_as_a_draft(busy_sights, draft):
    for sight in busy_sights:
        move = board_of(sight, draft).move
        assert not move or is_legal(sight, move)


def test_a_draft_too_long_to_be_a_move_is_no_draft():
    assert drawn(at("fences", wood=6), "fence " + "c1 " * 1000).move == ""


def test_spaces_show_their_piles_and_their_people():
    shown = tiles(drawn(placing(piles={"wood": 9}).script("place reed")))
    assert (shown["wood"].piled, shown["wood"].caption) == (9, "+3 a round")
    assert (shown["reed"].piled, shown["reed"].workers) == (0, (0,))


@pytest.mark.parametrize(
    ("space", "farm", "says"),
    [
        ("growth_minor", {}, "No spare room"),
        ("renovate_improvement", {"rooms": "a3", "clay": 1}, "Lacks 2 clay, 1 reed"),
        ("renovate_improvement", {"house": "stone"}, "Already stone"),
        ("fences", {"wood": 3}, "Lacks 1 wood"),
        ("rooms_stables", {}, "Lacks 2 wood"),
        ("sow_bake", {"grain": 1}, "No empty field; nothing to bake in"),
        ("plow", {"fields": "a3", "stables": "b3"}, "Nowhere to plow"),
    ],
)
def test_a_space_that_i_cannot_use_says_why(space, farm, says):
    tile = tiles(drawn(placing(space, **farm)))[space]
    assert (tile.caption.replace("\N{NO-BREAK SPACE}", " "), tile.press) == (says, None)


def test_a_space_says_when_only_one_of_its_parts_is_open():
    assert tiles(drawn(placing(wood=2)))["rooms_stables"].caption == "Stables only"


def test_a_renovation_shows_its_price_before_it_is_sent_and_other_spaces_take_one_tap():
    shown = tiles(drawn(placing("renovate_improvement", clay=2, reed=1)))
    assert [shown[each].press.whole for each in ("plow", "wood", "renovate_improvement")] == [
        True,
        True,
        False,
    ]


@pytest.mark.parametrize(
    ("farm", "space", "caution"),
    [
        ({"food": 1}, "wood", "leaves you 3 food short for this harvest"),
        ({"food": 3}, "fishing", ""),
        ({"food": 2, "grain": 1, "sown": "c1 3 grain"}, "wood", ""),
        ({"at_home": 2}, "wood", ""),
        ({"round": 5}, "wood", ""),
    ],
)
def test_my_last_person_before_a_harvest_warns_of_begging_that_nothing_can_prevent(farm, space, caution):
    assert drawn(placing(**{"round": 4, "at_home": 1} | farm), f"place {space}").caution == caution


def test_the_red_button_says_what_a_space_takes_and_gives():
    position = placing("renovate_improvement", clay=2, reed=1, piles={"wood": 6})
    assert drawn(position, "place wood").label == "Take 6 wood"
    assert drawn(position, "place renovate_improvement").label == "Renovate to clay for 2 clay and 1 reed"


def test_the_red_button_warns_of_animals_that_would_run_off_and_of_crops_that_would_be_eaten():
    assert drawn(placing("sheep", piles={"sheep": 3}), "place sheep").caution == "2 sheep would run off"
    assert drawn(at("p5_animals", players=5, grain=1), "take 1 cattle").caution == "would eat 1 grain"


def test_the_track_shows_harvests_and_my_promised_goods():
    position = at("improvement", round=6, wood=1, stone=3).script("play well")
    rounds = drawn(position).drawing.commons.rounds
    assert [each.number for each in rounds if each.is_harvest] == [4, 7, 9, 11, 13, 14]
    assert [each.number for each in rounds if each.promised] == [7, 8, 9, 10, 11]
    assert [each.number for each in drawn(position, seat=BEN).drawing.commons.rounds if each.others] == [
        7,
        8,
        9,
        10,
        11,
    ]
    assert drawn(position, seat=BEN).drawing.homesteads[0].promised == ["1 [food|food] in rounds 7 to 11"]


@pytest.mark.parametrize(
    ("round", "lead"),
    [(6, "The harvest after round 7 needs 6 food."), (7, "This round’s harvest needs 5 food.")],
)
def test_a_child_eats_less_only_at_the_harvest_of_its_own_round(round, lead):
    assert drawn(placing(round=round, people=3, newborn=1)).drawing.mine.outlook.lead == lead


def test_only_food_that_comes_before_the_harvest_is_counted_on():
    position = placing(round=5, food=2, cards="well")
    position.farm().promises = [Promise(round, {"food": 1}, "well") for round in range(6, 11)]
    outlook = drawn(position).drawing.mine.outlook
    assert (outlook.tone, outlook.text) == ("good", "You have 2; the Well will bring 2.")


def test_a_spectator_sees_every_farm_scored_line_by_line_and_has_nothing_to_press():
    poor = a_farm(fields="b1", stables="e3", grain=1, clay=7, sheep=1, cards="fireplace_2", begging=2)
    drawing = drawn(placing(ben=poor), seat=None).drawing
    assert [line.points for line in drawing.homesteads[BEN].lines] == [
        -1,
        -1,
        1,
        -1,
        1,
        -1,
        -1,
        -11,
        0,
        0,
        6,
        1,
        -6,
    ]
    assert drawing.homesteads[BEN].points == -13
    assert presses_in(drawing) == []
