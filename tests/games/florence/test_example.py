"""What the captions of the guide and the showcase say of their figures."""

from games.florence.game import FLORENCE
from games.kit.running.example import Example
from tests.games.florence.test_board import board_of


def figure(after, draft="", seat=0):
    return board_of(Example.read(FLORENCE.example).after(FLORENCE, after).sight(seat), draft)


def test_two_of_the_professions_dealt_want_a_park():
    assert [(card.face.name, card.face.wants) for card in figure(0).drawing.choosing.cards[::2]] == [
        ("Dramatist", "Theater, Park and Religion"),
        ("Goldsmith", "Workshop, Park and Opinion"),
    ]


def test_the_stacks():
    lots = figure(32, "open park").drawing.stage.lots
    assert {lot.stack: lot.sale.price for lot in lots if lot.sale} == {"jester": 1000, "recruiting": 200}
    assert [(lot.stack, lot.wanted.professions) for lot in lots if lot.press and lot.press.picked] == [
        ("park", 2)
    ]


def test_the_bid():
    board = figure(21)
    assert (board.drawing.stage.headline.title, board.drawing.stage.headline.price) == ("A jester", 300)
    assert board.move == "bid 400"


def test_the_hearts_in_the_market():
    market = figure(42).drawing.market
    hearts = {ware.id: ware.wanted.professions for ware in market.buildings + market.others if ware.wanted}
    assert (hearts["theater"], hearts["opinion"]) == (2, 2)


def test_the_workshop_touches_the_park():
    move = "build workshop a5 a6 a7 b4 b5 b6 b7"
    board = figure(106, move)
    tiles = {tile.kind: tile.squares for tile in board.drawing.mine.player.tiles}
    assert (board.move, set(tiles)) == (move, {"park", "theater"})
    assert "a4" in tiles["park"]


def test_the_works_and_the_payout():
    drawing = figure(63, "work goldsmith 4").drawing
    dramatist, goldsmith = (card.face for card in drawing.hand.professions[:2])
    assert (drawing.view.round, drawing.minimum) == (3, 12)
    assert ([term.value for term in dramatist.terms[:3]], dramatist.value) == ([4, 3, 3], 19)
    assert ([term.value for term in goldsmith.terms[:3]], goldsmith.value) == ([0, 3, 0], 12)
    assert [split[:2] for split in drawing.hand.payout.splits[::2]] == [(0, 1200), (2, 800), (4, 400), (6, 0)]


def test_the_prestige_card():
    [card] = figure(118).drawing.hand.prestige
    assert card.detail == "Not met: 1 of 2 large buildings"


def test_the_showcase():
    move = "build opera f1 f3 g1 g2 g3"
    board = figure(103, move, seat=2)
    assert (board.move, board.drawing.view.round) == (move, 5)
    assert {tile.kind for tile in board.drawing.mine.player.tiles} == {
        "workshop",
        "university",
        "forest",
        "lake",
    }
