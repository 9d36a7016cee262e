"""Following the board's buttons as a player would."""

from games.agricola.board import draw_board
from games.kit import Scene
from tests.games.agricola.positions import ANN


def board_of(sight, draft=""):
    return draw_board(Scene(sight.view, sight.seat, sight.decision, draft))


def drawn(position, draft="", seat=ANN):
    return board_of(position.match.sight(seat), draft)


def errand(board):
    return board.drawing.visit.errand


def notes(board):
    return " ".join(f"{note.lead} {note.text}".strip() for note in errand(board).notes)


def tiles(board):
    return {tile.id: tile for _, group in board.drawing.commons.groups for tile in group}


def pointed(position, taps):
    """The board after pointing at these squares. `+` begins another pasture."""
    board = drawn(position)
    for tap in taps.split():
        press = errand(board).another_pasture if tap == "+" else errand(board).squares[tap]
        board = drawn(position, press.text)
    return board
