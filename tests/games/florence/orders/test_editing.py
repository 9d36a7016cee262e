"""The editors and the board, followed as a player would follow them."""

import pytest

from games.florence.board import draw_board
from games.florence.game import FLORENCE
from games.kit import Dice, Scene
from games.kit.running.order_book import Book
from tests.games.florence.orders.attending import Table
from tests.games.florence.positions import ANN, BEN, CAT, CROWDED, in_auctions, in_turn, starting
from tests.games.ordering import drafts_of

ORDERS = FLORENCE.orders


def to_bid(**parts):
    return in_auctions(first=CAT, **parts).script("Cat open jester")


def board_of(position, draft="", orders=()):
    return draw_board(Scene(position.view(ANN), ANN, position.decision(ANN), draft, list(orders)))


def lots_of(position, draft="", orders=()):
    return {lot.stack: lot for lot in board_of(position, draft, orders).drawing.stage.lots}


@pytest.mark.parametrize(
    "position",
    [starting(), to_bid(), to_bid(ann={"florins": 100, "points": 3, "tiles": CROWDED}), in_turn(BEN)],
)
def test_every_control_leads_to_a_draft_that_is_understood_and_every_whole_one_is_accepted(position):
    view, book, dice = position.view(ANN), Book(ORDERS), Dice("editing")
    for starter in ORDERS.starters(view):
        draft, whole = starter.draft, {starter.example}
        for _ in range(12):
            editor, drawing = ORDERS.editor(draft, view), board_of(position, draft).drawing
            assert editor.order or editor.hint
            whole.add(editor.order)
            drafts = list(filter(None, drafts_of(editor.controls)))
            drafts += [lot.press.text for lot in drawing.stage.lots if lot.press and drawing.ordering.advice]
            assert all(ORDERS.editor(each, view) for each in drafts)
            draft = dice.pick(drafts)
        for order in (order for text in whole - {""} for order in book.read(text, view)):
            assert book.read(order.text, view) == [order]


@pytest.mark.parametrize(
    "draft", ["order", "order ²", "order limit x", "order place park z9", "open park", ""]
)
def test_nonsense_has_no_editor_and_leaves_the_board_as_it_was(draft):
    assert ORDERS.editor(draft, to_bid().view(ANN)) is None
    assert board_of(to_bid(), draft).move == "bid 300"


def test_a_limit_steps_from_passing_to_the_next_bid_and_on_to_the_players_means():
    view = to_bid(ann={"florins": 500, "points": 2}).script("Ann bid 300, Ben bid 400, Cat pass").view(ANN)
    draft, values = "order limit jester 0", []
    while draft:
        stepper = ORDERS.editor(draft, view).controls[0]
        draft, values = stepper.more, [*values, stepper.value]
    assert values == ["Pass", "500", "600", "700"]


def test_a_stack_that_is_sold_meanwhile_drops_out_of_a_draft():
    view = to_bid().script("Ann pass, Ben pass").view(ANN)
    assert ORDERS.editor("order limits park 300 jester 900", view).order == "order limit park 300"
    assert ORDERS.editor("order open jester park", view).order == "order open park"


def test_a_limit_is_one_press_away_in_a_turn_to_bid():
    assert board_of(to_bid()).asides[1] == ("Limit…", "", "order limit jester 300")


def test_tapping_the_stacks_ranks_them_instead_of_opening_one():
    lots = lots_of(in_auctions(), "order open park lake")
    assert [lots[stack].mark for stack in ("park", "lake", "jester")] == ["1st", "2nd", ""]
    assert (lots["jester"].press.text, lots["park"].press.text) == (
        "order open park lake jester",
        "order open lake",
    )


def test_the_board_warns_of_the_points_that_a_drafted_limit_would_sell():
    board = board_of(to_bid(ann={"florins": 600, "points": 11}), "order limit jester 900")
    assert board.drawing.ordering.warnings == ["Jester: winning at 900 would sell 3 points."]


def test_standing_orders_leave_their_marks_even_in_the_action_phase():
    position = in_turn(BEN)
    table = Table(position).script(
        "Ann order limit park 500 lake 0, Ann order open park, Ann order place park d1 d2 e1"
    )
    drawing = board_of(position, orders=table.books[ANN].standing.values()).drawing
    marks = {lot.stack: lot.mark.split() for lot in drawing.stage.lots if lot.mark}
    assert marks == {"lake": ["pass"], "park": ["1st", "·", "≤", "500"]}
    assert [ghost.tile.squares for ghost in drawing.ghosts] == [("d1", "d2", "e1")]
    assert drawing.stage.shows_lots
    assert not board_of(position).drawing.stage.shows_lots


def test_a_place_is_drafted_by_pointing_at_the_principality_even_without_the_script():
    position = in_turn(BEN)
    placing = board_of(position, board_of(position).drawing.placing.plans["park"].text).drawing.placing
    assert placing.held.tile.title == "If I win a park"
    [draft] = (square.draft for square in placing.squares if square.name == "e4")
    [order] = Book(ORDERS).read(ORDERS.editor(draft, position.view(ANN)).order, position.view(ANN))
    assert (order.tile.kind, "e4" in order.tile.squares) == ("park", True)
