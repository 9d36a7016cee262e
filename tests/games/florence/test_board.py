"""The board's buttons, followed as a player would follow them."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games.florence.board import draw_board
from games.florence.game import FLORENCE
from games.florence.rules.principality import GRID
from games.kit import Cell, Dice, IllegalMove, Scene
from games.kit.running.match import Match
from tests.games.boards import is_legal, presses_in
from tests.games.florence.positions import ANN, BEN, CAT, CROWDED, finished, in_auctions, in_turn


def board_of(sight, draft=""):
    return draw_board(Scene(sight.view, sight.seat, sight.decision, draft))


def drawn(position, draft="", seat=ANN):
    return board_of(position.match.sight(seat), draft)


def drafts_in(board):
    placing = board.drawing.placing
    pointing = [square.draft for square in placing.squares[::5]] if placing and placing.held else []
    return [
        *(press.text for press in presses_in(board.drawing)),
        *pointing,
        *(each.move for each in board.asides),
    ]


@pytest.mark.parametrize(("players", "level"), [(3, "standard"), (5, "random")])
def test_pressing_at_random_only_ever_puts_a_legal_move_on_the_red_button(players, level):
    match, _ = Match.start(FLORENCE, players, {}, "board", FLORENCE.revision)
    dice, verbs = Dice("presses"), set()
    while not match.result():
        mover = match.sight(match.owing()[0])
        sight, draft = mover if dice.roll(5) else match.sight(dice.roll(players)), ""
        for _ in range(4):
            board = board_of(sight, draft)
            assert board.label or not (sight.decision and sight.decision.owed)
            if board.move:
                assert is_legal(sight, board.move), (draft, board.move)
                verbs.add(board.move.split()[0])
            draft = dice.pick(drafts_in(board))
        match.play(mover.seat, mover.bot_move(level, dice))
    assert verbs >= {"open", "bid", "build", "sell"}


def test_every_offered_move_is_put_on_the_red_button_as_it_stands():
    """A typed move that must be confirmed comes back as the draft."""
    match, _ = Match.start(FLORENCE, 3, {}, "typed", FLORENCE.revision)
    dice = Dice("typed")
    while not match.result():
        sight = match.sight(match.owing()[0])
        move = sight.bot_move("standard", dice)
        for text in (move, sight.decision.random_move(dice)):
            canonical = sight.preview(text).move
            assert board_of(sight, canonical).move == canonical
        match.play(sight.seat, move)


WORDS = ["work", "build", "try", "keep", "open", "sell", "recruit", "freedom", "with", "poet", "tower"]
WORDS += ["lakes", "travel", "park", "d4", "d5", "d6", "0", "-1", "99", "²"]
BUSY = {"points": 3, "recruiting": 1, "hand": "poet lawyer", "bonus": "lakes", "jesters": 3}
POSITIONS = [
    in_turn(ann=BUSY, ben={"works": 1}),
    in_turn(BEN, ann=BUSY, ben={"works": 1}),
    in_turn(ann=BUSY).script("Ann bonus"),
    in_auctions(ann=BUSY),
    in_auctions(ann=BUSY).script("Ann open park, Ben pass, Cat pass"),
    finished(ann=BUSY),
]


@settings(max_examples=150, derandomize=True, deadline=None, database=None)
@given(
    st.sampled_from(POSITIONS),
    st.text(max_size=9) | st.lists(st.sampled_from(WORDS), max_size=6).map(" ".join),
)
def test_any_draft_can_be_drawn(position, draft):
    board = drawn(position, draft)
    assert not board.move or is_legal(position.match.sight(ANN), board.move)


@pytest.mark.parametrize("builders", [0, 2])
def test_the_script_is_told_that_a_tile_fits_exactly_where_the_rules_accept_it(builders):
    position = in_turn(ann={"builders": builders, "tiles": "tower e7 f7 g7, lake a4 b4 b3 c3"})
    tiles = drawn(position).drawing.placing.for_script["tiles"]
    for kind in ("library", "chapel"):
        for pose in tiles[kind]["poses"]:
            across = GRID.width - max(x for x, _ in pose["cells"])
            for number, verdict in enumerate(pose["verdicts"]):
                top, left = divmod(number, across)
                squares = " ".join(GRID.name(Cell(left + x, top + y)) for x, y in pose["cells"])
                try:
                    position.match.sight(ANN).preview(f"{tiles[kind]['move']} {squares}")
                    expected = "f"
                except IllegalMove as refusal:
                    expected = "t" if "is taken" in str(refusal) else "n"
                assert verdict == expected, squares


def test_a_profession_shows_its_value_term_by_term():
    ann = {
        "tiles": "university, lake, lake",
        "jesters": 2,
        "works": "poet painter",
        "hand": "mathematician lawyer",
        "recruiting": 1,
        "bonus": "lakes jesters",
    }
    face = drawn(in_turn(BEN, round=7, ann=ann), "with lakes").drawing.hand.professions[0].face

    assert [(term.name, term.value) for term in face.terms] == [
        ("University", 4),
        ("Lake", 3),
        ("No Religion", 0),
        ("2 jesters", 4),
        ("5 cards", 5),
        ("Bonus", 4),
    ]
    assert (face.value, face.minimum, face.short) == (20, 17, 0)


def test_a_drawn_profession_is_valued_as_it_would_be_in_the_hand():
    cards = drawn(in_turn(top="poet").script("Ann profession")).drawing.choosing.cards
    assert (cards[0].face.name, cards[0].face.value) == ("Poet", 4)


def test_the_auction_shows_who_is_in_who_leads_and_the_next_price():
    position = in_auctions(players=5).script(
        "Ann decline, Ben open park, Cat pass, Dan bid 300",
    )
    stage = drawn(position, seat=None).drawing.stage

    assert [each.words for each in stage.standings] == [
        "declined",
        "still in",
        "passed",
        "leads at 300",
        "to bid or pass",
    ]
    assert (stage.headline.title, stage.headline.price, stage.headline.next_price) == ("A park", 300, 400)


def test_a_stack_that_i_cannot_open_says_why():
    lots = drawn(in_auctions(ann={"tiles": CROWDED, "builders": 3})).drawing.stage.lots
    assert {lot.stack for lot in lots if not lot.press} == {"forest", "builder"}
    assert all(lot.why_not for lot in lots if not lot.press)


@pytest.mark.parametrize(
    ("position", "draft", "caution"),
    [
        (in_auctions, "open jester", "would sell 1 point"),
        (lambda **parts: in_auctions(first=CAT, **parts).script("Cat open park"), "", "would sell 2 points"),
        (in_turn, "freedom travel", "would sell 2 points"),
        (in_turn, "profession", "would sell 2 points"),
        (in_turn, "bonus", "would sell 2 points"),
        (in_turn, "build tower e7 f7 g7", "would sell 6 points"),
    ],
)
def test_a_payment_that_would_sell_points_says_so(position, draft, caution):
    assert drawn(position(ann={"florins": 100, "points": 6}), draft).caution == caution
    assert drawn(position(ann={"florins": 700, "points": 6}), draft).caution == ""


def test_a_pick_that_another_player_has_recruited_is_dropped():
    position = in_turn(BEN, ann={"recruiting": 1}, ben={"works": "poet lawyer"}, cat={"recruiting": 1})
    assert drawn(position, "recruit poet").move == "recruit poet"
    position.play(CAT, "recruit poet")
    assert drawn(position, "recruit poet").move == ""


def test_a_recruit_that_is_gone_does_not_give_way_to_a_bid():
    position = in_auctions(first=CAT, ann={"recruiting": 1}, ben={"works": "poet"}, cat={"recruiting": 1})
    board = drawn(position.script("Cat open park, Cat recruit poet"), "recruit poet")
    assert (board.move, board.label) == ("", "The Poet cannot be recruited now")
    assert [aside.label for aside in board.asides] == ["Go back"]


def test_a_work_says_that_it_uses_up_the_ticked_bonus_cards():
    position = in_turn(ann={"hand": "poet", "jesters": 3, "bonus": "lakes jesters"})
    assert drawn(position, "work poet 0 with lakes jesters").caution == "uses up 2 bonus cards"
    assert drawn(position, "work poet 0").caution == ""


def test_the_panels_show_the_final_scores_once_the_game_is_over():
    position = finished(ben={"points": 10, "jesters": 1, "prestige": "most_jesters"})
    assert [estate.points for estate in drawn(position, seat=None).drawing.estates] == [0, 16, 0]


@pytest.mark.parametrize(
    ("held", "after"),
    [("a3 b3 c3", "d3 e3 f3"), ("e1 f1 g1", "a5 a6 a7"), ("g1 g2 g3", "a7 b7 c7")],
    ids=["along the row", "into the next pose", "round again"],
)
def test_the_next_fit_skips_the_places_where_a_building_may_not_go(held, after):
    assert drawn(in_turn(), f"build tower {held}").drawing.placing.next_fit == f"build tower {after}"


def test_hearts_count_my_professions_that_want_what_i_lack():
    position = in_auctions(ann={"hand": "poet dramatist painter", "tiles": "park", "freedoms": "religion"})

    def hearts(seat):
        drawing = drawn(position, seat=seat).drawing
        things = [*drawing.stage.lots, *drawing.market.buildings, *drawing.market.others]
        return {thing[0]: thing.wanted.professions for thing in things if thing.wanted}

    assert hearts(ANN) == {"lake": 2, "theater": 2, "studio": 1, "travel": 2}
    assert hearts(None) == {}
