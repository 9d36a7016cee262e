from typing import Annotated

from django.http import HttpRequest
from ninja import NinjaAPI, Status
from ninja.security import HttpBearer
from pydantic import Field

from portal.accounts.models import User
from portal.accounts.restraints import Barred, why_barred
from portal.accounts.tokens import owner_of
from portal.accounts.visitors import member
from portal.api import errors, schemas
from portal.api.answers import Renderer, log_answer, orders_answer, table_answer, turns_answer
from portal.lobby import seating
from portal.lobby.invitations import tables_open_to
from portal.play.models import Source
from portal.play.moves import submit
from portal.play.orders.giving import give
from portal.play.sights import seat_index_of, sitting_of
from portal.site.paces import Pace
from portal.site.refusals import NotAllowed


class TokenAuth(HttpBearer):
    def authenticate(self, request: HttpRequest, token: str) -> User | None:
        if user := owner_of(token):
            Pace.API.spend(user.pk)
            if why := why_barred(user):
                raise Barred(why)
            request.user = user
        return user


# The interactive documentation is left out, since it loads its scripts from another site.
api = NinjaAPI(title="Turnpost", version="1", auth=TokenAuth(), docs_url=None, renderer=Renderer())
errors.install(api)

_NO_SEAT = "You have no seat at this table."
_ERRORS = frozenset({400, 401, 403, 404, 408, 409, 413, 422, 429, 503})


@api.post("/tables", response={201: schemas.Table, _ERRORS: schemas.Error})
def create_table(request: HttpRequest, body: schemas.NewTable) -> Status[schemas.Table]:
    """Opens a table and seats you at it. It starts when it is full."""
    table = seating.open_table(member(request), seating.Terms(**body.model_dump()))
    return Status(201, table_answer(sitting_of(table.pk, member(request)), member(request)))


@api.post("/tables/{int:id}/join", response={200: schemas.Table, _ERRORS: schemas.Error})
def join_table(request: HttpRequest, id: int) -> schemas.Table:
    """Takes a seat at a public table, or at one you are invited to."""
    seating.join(tables_open_to(member(request)).get(pk=id).pk, member(request))
    return table_answer(sitting_of(id, member(request)), member(request))


@api.get("/tables/{int:id}", response={200: schemas.Table, _ERRORS: schemas.Error})
def read_table(request: HttpRequest, id: int) -> schemas.Table:
    """The table as your seat, or a spectator, sees it."""
    return table_answer(sitting_of(id, member(request)), member(request))


@api.post("/tables/{int:id}/moves", response={200: schemas.Table, _ERRORS: schemas.Error})
def make_move(request: HttpRequest, id: int, body: schemas.NewMove) -> schemas.Table:
    """Plays a move. The token is the one in your current decision."""
    return table_answer(submit(id, _seat(request, id), body.token, body.move, Source.API), member(request))


@api.get("/tables/{int:id}/orders", response={200: schemas.Orders, _ERRORS: schemas.Error})
def read_orders(request: HttpRequest, id: int) -> schemas.Orders:
    """Your standing orders, examples of those that you could give now, and what they have done."""
    sitting = sitting_of(id, member(request))
    if sitting.seat is None:
        raise NotAllowed(_NO_SEAT)
    return orders_answer(sitting)


@api.post("/tables/{int:id}/orders", response={200: schemas.Orders, _ERRORS: schemas.Error})
def give_order(request: HttpRequest, id: int, body: schemas.NewOrder) -> schemas.Orders:
    """Sets an order, or with "order cancel KEY" cancels one. If it is due, it plays at once."""
    _, sitting = give(id, _seat(request, id), body.token, [body.order])
    return orders_answer(sitting)


@api.get("/tables/{int:id}/log", response={200: schemas.Log, _ERRORS: schemas.Error})
def read_log(request: HttpRequest, id: int, after: Annotated[int, Field(ge=0, le=10**9)] = 0) -> schemas.Log:
    """The log as you may see it, oldest first, from the version after `after`."""
    return log_answer(sitting_of(id, member(request)), after)


@api.get("/turns", response={200: schemas.Turns, _ERRORS: schemas.Error})
def read_turns(request: HttpRequest) -> schemas.Turns:
    """The tables that are waiting for you, nearest deadline first."""
    return turns_answer(member(request))


def _seat(request: HttpRequest, table_id: int) -> int:
    index = seat_index_of(table_id, member(request))
    if index is None:
        raise NotAllowed(_NO_SEAT)
    return index
