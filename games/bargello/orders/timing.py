"""What a seat has still to do in this round."""

from games.bargello.rules.components import BOX
from games.bargello.rules.view import PlayerView, View
from games.bargello.rules.world import Area, area_of, empty_spaces


def seat_of(view: View) -> int:
    assert view.seat is not None
    return view.seat


def player_of(view: View) -> PlayerView:
    return view.players[seat_of(view)]


def workers_each(view: View) -> int:
    return BOX.players[len(view.players)].workers


def unplaced(view: View) -> int:
    return workers_each(view) - list(view.workers.values()).count(seat_of(view))


def still_to_act(view: View, area: Area) -> int:
    """The seat's workers there that have not finished. At the factory they all act until the draft ends."""
    acting = view.acting or ""
    since = acting[:1] if area is Area.FACTORY else acting
    return sum(
        seat == view.seat and area_of(space) is area and space >= since
        for space, seat in view.workers.items()
    )


def may_act(view: View, area: Area) -> bool:
    """A worker of the seat is waiting there, or could yet be sent."""
    if still_to_act(view, area):
        return True
    return unplaced(view) > 0 and area in map(area_of, empty_spaces(len(view.players), view.workers))


def is_last_round(view: View) -> bool:
    most = max(len(player.tapestries) for player in view.players)
    return view.ending is not None or most >= BOX.end.tapestries or view.round >= BOX.end.last_round
