"""The home page, a move and the sweep with many stored games, against a second site with few."""

import asyncio
import os
from collections.abc import AsyncIterator
from itertools import cycle

from benchmarks.client import Client
from benchmarks.figures import Baseline, Figure, at_most
from benchmarks.lab import Lab, Side, moving
from benchmarks.line_up import SMALLEST, deal
from benchmarks.staged import GAMES_TO_ONE_WITH_HISTORY, Stock
from benchmarks.tables import cookie

_THINNED = f"On both sites, only one finished game in {GAMES_TO_ONE_WITH_HISTORY} keeps its moves and log."


async def measure(lab: Lab) -> AsyncIterator[Figure]:
    counts = (lab.sizes.many_games, lab.sizes.few_games)
    for mode in lab.modes:
        async with lab.fresh(mode) as large, lab.fresh(mode) as small:
            stocks = await asyncio.gather(
                large.site.ask(Stock, "storegames", counts[0]), small.site.ask(Stock, "storegames", counts[1])
            )
            # Otherwise the system would still be writing out the copies while commits are timed.
            await asyncio.to_thread(os.sync)
            note = f"{_THINNED} Stored: {_contents(stocks[0])}. Against: {_contents(stocks[1])}."
            for name, side in (("Home page", _home), ("Move", _move), ("Sweep", _sweep)):
                many, few = await lab.in_turns(await side(large, stocks[0]), await side(small, stocks[1]))
                baseline = Baseline(f"with {counts[1]:,}", few)
                yield Figure(f"{name} with {counts[0]:,} games", mode, many, baseline, at_most(1.2), note)


async def _home(client: Client, stock: Stock) -> Side:
    for player in stock.players:
        # A visitor would be sent to log in here, but would get a much cheaper home page.
        await client.connection.request("GET", "/tables/mine/", cookie(player))
    readers = cycle(stock.players)

    async def load() -> float:
        return (await client.connection.request("GET", "/", cookie(next(readers)))).milliseconds

    return Side(client, load)


async def _move(client: Client, stock: Stock) -> Side:
    return moving(client, deal(stock.players, SMALLEST, client.connect))


async def _sweep(client: Client, stock: Stock) -> Side:
    return Side(client, client.sweep)


def _contents(stock: Stock) -> str:
    rows = ", ".join(f"{count:,} {kind}" for kind, count in stock.rows.items())
    return f"{rows}; {stock.size / 1e6:,.0f} MB"
