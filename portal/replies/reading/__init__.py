"""Reading a player's reply. A wrong move is far worse than a refusal, so whatever is in doubt is refused."""

from portal.replies.reading.envelope import Envelope, read_envelope
from portal.replies.reading.mime import LARGEST_MAIL
from portal.replies.reading.move_reader import MOST_LINES
from portal.replies.reading.quoting import CLOSING, OPENING
from portal.replies.reading.reply import read_moves
from portal.replies.reading.unclear import Unclear

__all__ = [
    "CLOSING",
    "LARGEST_MAIL",
    "MOST_LINES",
    "OPENING",
    "Envelope",
    "Unclear",
    "read_envelope",
    "read_moves",
]
