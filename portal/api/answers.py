"""Turning what a seat may see into the API's shapes."""

import msgspec
from django.http import HttpRequest
from ninja.renderers import BaseRenderer

from games.kit import Decision
from games.kit.events import plain_text
from games.kit.running.match import Sight
from portal.accounts.models import User
from portal.api import schemas
from portal.play import logbook
from portal.play.bulletin import bulletin
from portal.play.faults import pausing_on_fault, rules_at_work
from portal.play.models import Seat, Status
from portal.play.orders.showing import Docket, docket_of
from portal.play.refusals import TableBroken
from portal.play.sights import Sitting, look
from portal.site.address import absolute_url


class Renderer(BaseRenderer):
    """A game's view and offers reach it as they are, and are written out in one pass."""

    media_type = "application/json"

    def render(self, request: HttpRequest, data: object, *, response_status: int) -> bytes:
        return msgspec.json.encode(data)


def table_answer(sitting: Sitting, user: User) -> schemas.Table:
    try:
        return _table(sitting, sitting.sight(reasons=False) if sitting.table.started else None)
    except TableBroken:
        # Whatever was asked has been done, so the answer is the paused table and not a refusal.
        return _table(*look(sitting.table.pk, user))


def _table(sitting: Sitting, sight: Sight | None) -> schemas.Table:
    table, result = sitting.table, sitting.result
    return schemas.Table(
        id=table.pk,
        url=absolute_url(table.get_absolute_url()),
        game=table.slug,
        status=Status(table.status),
        version=table.version,
        seat=sitting.index,
        view=sight.view if sight else None,
        decision=_decision(sitting, sight.decision) if sight and sight.decision else None,
        result=schemas.Result(scores=result.scores, places=result.places) if result else None,
    )


def log_answer(sitting: Sitting, after: int) -> schemas.Log:
    lines, following = logbook.page_after(sitting, after)
    items = [
        schemas.LogItem(
            text=plain_text(line.text, sitting.names_at(line.version)),
            kind=line.kind,
            facts=line.facts,
            version=line.version,
            undone=line.undone,
            at=line.at,
        )
        for line in lines
    ]
    path = f"/api/v1/tables/{sitting.table.pk}/log?after={following}"
    return schemas.Log(items=items, next=absolute_url(path) if following else None)


def orders_answer(sitting: Sitting) -> schemas.Orders:
    assert sitting.seat is not None
    sight = sitting.sight(reasons=False) if sitting.table.started else None
    docket, names = docket_of(sitting, sight) or Docket(sitting.seat), sitting.names
    return schemas.Orders(
        token=sitting.seat.token,
        items=[
            schemas.Order(key=order.key, order=order.text, description=plain_text(description, names))
            for order, description in docket.standing
        ],
        examples=[
            schemas.OrderExample(label=plain_text(each.label, names), order=each.example)
            for each in docket.starters
        ],
        reports=[
            schemas.OrderReport(
                order=each.order,
                fate=each.fate,
                text=plain_text(each.text, sitting.names_at(each.version)),
                version=each.version,
                at=each.at,
            )
            for each in docket.reports
        ],
    )


def turns_answer(user: User) -> schemas.Turns:
    """During maintenance the stored deadlines no longer hold, and the new ones depend on when it ends."""
    seats = Seat.objects.waiting_for(user).select_related("table").defer("table__snapshot")
    is_halted = bulletin().halted
    items = [
        schemas.Turn(
            table=seat.table_id,
            deadline=None if is_halted else seat.deadline,
            bank_from=None if is_halted else seat.bank_from,
            clock_stopped=is_halted,
            game=seat.table.slug,
            prompt=seat.prompt,
            url=absolute_url(seat.table.get_absolute_url()),
        )
        for seat in seats
    ]
    return schemas.Turns(items=items)


def _decision(sitting: Sitting, decision: Decision) -> schemas.Decision:
    assert sitting.seat is not None
    with pausing_on_fault(sitting.table.pk, f"Listing moves for seat {sitting.index}"), rules_at_work():
        examples = decision.examples()
    offers = [
        schemas.Offer(
            verb=offer.verb,
            label=offer.label,
            parameters=list(offer.parameters),
            syntax=offer.syntax,
            reveals=offer.reveals,
        )
        for offer in decision.offers
    ]
    return schemas.Decision(
        token=sitting.seat.token,
        owed=decision.owed,
        prompt=plain_text(decision.prompt, sitting.names),
        offers=offers,
        examples=examples,
    )
