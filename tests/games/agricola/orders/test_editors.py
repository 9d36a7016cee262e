from contextlib import suppress

import pytest

from games.agricola.board import draw_board
from games.kit import Dice, IllegalMove, Scene
from games.kit.orders import Chips
from tests.games.agricola.boards import tiles
from tests.games.agricola.orders.tables import ORDERS, Table, waiting
from tests.games.agricola.positions import ANN, placing
from tests.games.ordering import drafts_of

CARDS = "fireplace_2 raft basket mushroom_collector baker plow_driver stablehand merchant stone_carrier"
RICH = {"wood": 12, "clay": 5, "reed": 3, "grain": 2, "food": 3, "sheep": 2, "boar": 2, "fields": "c1"}


def board_with(table, draft=""):
    position = table.position
    return draw_board(
        Scene(position.view(), ANN, position.decision(), draft, list(table.book.standing.values()))
    )


def square(board, name):
    return board.drawing.squares["321".index(name[1]) * 5 + "abcde".index(name[0])][1].text


def chip(table, draft, label):
    controls = ORDERS.editor(draft, table.position.view()).controls
    details = [each for rank in controls[0].ranks for each in rank.details]
    rows = [each for each in (*details, *controls) if isinstance(each, Chips)]
    return next(each.draft for row in rows for each in row.chips if each.label.startswith(label))


@pytest.mark.parametrize("at_home", [2, 0])
def test_every_example_is_accepted_and_every_control_leads_to_a_draft_with_an_editor(at_home):
    table = waiting(variant="standard", round=8, cards=CARDS, pastures="e1, e2", at_home=at_home, **RICH)
    view, dice = table.position.view(), Dice("editors")
    starters = ORDERS.starters(view)
    assert len(starters) == 9
    for starter in starters:
        table.read(starter.example)
        draft = starter.draft
        for _ in range(25 if "place" in draft else 6):
            editor = ORDERS.editor(draft, view)
            if editor.order:
                with suppress(IllegalMove):
                    assert table.described(editor.order)
            drafts = list(filter(None, drafts_of(editor.controls)))
            assert all(ORDERS.editor(each, view) for each in drafts[:4])
            draft = dice.pick(drafts)


@pytest.mark.parametrize("draft", ["order", "order place if", "order feed -1", "order answer", "order ,+;"])
def test_a_nonsensical_draft_leaves_the_board_as_it_is(draft):
    table = waiting()
    assert ORDERS.editor(draft, table.position.view()) is None
    assert tiles(board_with(table, draft)) == tiles(board_with(table))


def test_spaces_are_ranked_and_unranked_by_tapping_even_in_one_s_own_turn():
    table, draft = Table(placing()), "order place"
    for space in ("wood", "reed", "clay", "reed"):
        press = tiles(board_with(table, draft))[space].press
        assert not press.whole
        draft = press.text
    assert draft == "order place wood or clay"
    assert board_with(table, draft).move == ""


def test_a_taken_space_can_be_tapped_only_for_the_next_round():
    assert tiles(board_with(Table(placing()).script("place wood"), "order place"))["wood"].press is None
    assert tiles(board_with(Table(placing(at_home=1)).script("place wood"), "order place"))["wood"].press


def test_what_follows_at_a_space_is_drawn_on_the_farm():
    table, draft = waiting("fences", wood=9), "order place fences"
    for name in ("e1", "e2"):
        draft = square(board_with(table, draft), name)
    draft = square(board_with(table, chip(table, draft, "Another pasture")), "e3")
    assert table.read(draft).text == "order place fences then fence e1 e2 + e3"

    draft = square(board_with(table, "order place plow then plow b2 then or wood"), "c2")
    assert ORDERS.editor(draft, table.position.view()).order == "order place plow then plow c2 or wood"


def test_a_card_to_play_is_picked_from_those_within_reach():
    table = waiting("improvement", clay=2)
    assert (
        chip(table, "order place improvement", "Fireplace") == "order place improvement then play fireplace_2"
    )


@pytest.mark.parametrize(
    ("draft", "hint", "warnings"),
    [
        ("place", "Tap spaces", []),
        ("place plow", "Tap your farm to plan Plow", []),
        ("place improvement", "Improvement leaves a choice", []),
        (
            "place sheep or rooms",
            "Tap another",
            ["Sheep costs you 2 sheep.", "Rooms, Stables: lacks 2 wood."],
        ),
        ("feed", "As things stand, that is 4 food short", []),
    ],
)
def test_the_board_says_what_to_tap_and_what_the_draft_would_cost(draft, hint, warnings):
    table = waiting("sheep improvement", clay=2, piles={"sheep": 3})
    ordering = board_with(table, f"order {draft}").drawing.ordering
    assert ordering.hint.startswith(hint)
    assert list(ordering.warnings) == warnings


def test_standing_orders_mark_their_spaces_and_goods():
    table = waiting(grain=2).give("order place wood or clay", "order feed vegetable grain")
    board = board_with(table)
    assert {tile.id: tile.rank for tile in tiles(board).values() if tile.rank} == {"wood": 1, "clay": 2}
    assert {good: rank for good, _, _, rank in board.drawing.larder if rank} == {"vegetable": 1, "grain": 2}
