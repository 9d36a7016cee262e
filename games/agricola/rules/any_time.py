"""Converting goods and letting animals go, which are open in and out of turn."""

from collections.abc import Iterable

from games.agricola.rules import converting
from games.agricola.rules.farmer import Farmer
from games.agricola.rules.steps.animals import House
from games.agricola.rules.steps.tasks import Act
from games.agricola.rules.world import Phase, World
from games.kit import Event, Move, Offer, State

_CLOSED = "Nothing is converted once the last breeding phase has begun."


def offers(state: State[World], seat: int) -> Iterable[Offer]:
    if _is_closed(state.world, seat) or isinstance(state.agenda.question(seat), House):
        return ()
    return converting.offers(Farmer(state.world, seat), _guard(state, seat))


def barred(state: State[World], seat: int) -> dict[str, str]:
    """Where animals are waiting to be housed, these verbs answer that question instead."""
    if isinstance(state.agenda.question(seat), House):
        return {}
    if _is_closed(state.world, seat):
        return dict.fromkeys(converting.VERBS, _CLOSED)
    return converting.barred(Farmer(state.world, seat))


def play(state: State[World], seat: int, move: Move) -> Event:
    return converting.play(Farmer(state.world, seat), move, _guard(state, seat))


def _guard(state: State[World], seat: int) -> converting.Guard | None:
    question = state.agenda.question(seat)
    return question.can_go_on if isinstance(question, Act) and not question.may_stop(state.world) else None


def _is_closed(world: World, seat: int) -> bool:
    return world.phase is Phase.OVER or (world.is_last_round and world.farms[seat].fed)
