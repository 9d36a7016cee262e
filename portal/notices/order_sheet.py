"""A seat's standing orders, for a mail."""

from collections.abc import Sequence
from typing import NamedTuple

from games.kit.events import plain_text
from games.kit.running.match import Sight
from games.kit.running.order_book import Fate
from portal.play.orders.books import forbid_revival
from portal.play.orders.showing import docket_of
from portal.play.sights import Sitting

_OPENINGS: dict[str, str] = {Fate.PLAYED: "", Fate.STOPPED: "Stopped: "}


class OrderSheet(NamedTuple):
    lines: Sequence[str]
    """What they have done since the seat's last move, and then those that stand."""
    examples: Sequence[tuple[str, str]]
    """Each a whole order and its label."""


def order_sheet(sitting: Sitting, sight: Sight | None) -> OrderSheet | None:
    docket, names = docket_of(sitting, sight), sitting.names
    if docket is None:
        return None
    if docket.stops:
        forbid_revival(docket.seat)  # Its player will now take it to be gone.
    done = [f"{_OPENINGS[report.fate]}{plain_text(report.text, names)}" for report in docket.news]
    standing = [
        f"Standing: {plain_text(shown.description, names)} To end it: {shown.cancellation}"
        for shown in docket.standing
    ]
    examples = [(starter.example, plain_text(starter.label, names)) for starter in docket.starters]
    return OrderSheet([*done, *standing], examples)
