"""Counting sockets, around an application that only holds them open."""

import asyncio

import pytest

from portal.accounts.models import User
from portal.site.paces import Pace
from portal.sockets.crowding import MOST_SOCKETS, limit_addresses, limit_sockets, open_sockets

ANN, BOB = {"user": User(pk=1)}, {"user": User(pk=2)}


def visitor_at(address):
    return {"headers": [(b"x-forwarded-for", address.encode())]}


def refusals(*callers):
    """They connect in turn and stay. Gives the places of those who are turned away, and with what code."""
    codes = {}

    async def stay(scope, receive, send):
        await asyncio.Event().wait()

    async def call(place, caller):
        async def receive():
            return {"type": "websocket.connect"}

        async def send(message):
            codes[place] = message.get("code")

        scope = {"type": "websocket", "headers": [], "client": ("127.0.0.1", 1), **caller}
        await limit_addresses(limit_sockets(stay))(scope, receive, send)

    async def visit():
        calls = [asyncio.create_task(call(*each)) for each in enumerate(callers)]
        await asyncio.sleep(0)
        for each in calls:
            each.cancel()

    asyncio.run(visit())
    return codes


def test_an_account_has_so_many_sockets_and_gets_them_back_when_they_close():
    assert refusals(*[ANN] * MOST_SOCKETS, BOB, {}, ANN) == {MOST_SOCKETS + 2: 4429}
    assert not open_sockets
    assert refusals(ANN) == {}


def test_visitors_are_counted_by_their_network(settings):
    settings.ALLAUTH_TRUSTED_PROXY_COUNT = 1
    household = [visitor_at(f"2001:db8::{number:x}") for number in range(MOST_SOCKETS + 1)]
    assert refusals(*household, visitor_at("2001:db8:0:1::1")) == {MOST_SOCKETS: 4429}


@pytest.mark.parametrize(("pace", "who"), [(Pace.SOCKETS, 1), (Pace.ADDRESS, "127.0.0.1")])
def test_connecting_has_a_rate(use_up, pace, who):
    use_up(pace, who, but=1)
    assert refusals(ANN, ANN) == {1: 4429}


def test_a_load_test_may_open_any_number(settings):
    settings.RATE_LIMITS = False
    assert refusals(*[ANN] * 700) == {}
