"""What one move, notice, page and poll cost the servers, and what a game costs the database."""

import asyncio
import re
from collections.abc import AsyncIterator, Iterator, Mapping
from html import unescape
from math import ceil
from urllib.parse import urlencode

from benchmarks.client import Client
from benchmarks.figures import Figure, Value
from benchmarks.lab import Lab
from benchmarks.line_up import GAMES, Seating
from benchmarks.programs import Failure
from benchmarks.site import Mode
from benchmarks.staged import Weights
from benchmarks.tables import Table, cookie
from benchmarks.usage import Meter

_PLAYERS = 4
_SEATINGS = [Seating(game, _PLAYERS) for game in GAMES]
_POLLS_TO_A_PAGE = 2
# Asking how the outbox is doing takes processor time too.
_SECONDS_BETWEEN_LOOKS = 0.1


async def measure(lab: Lab) -> AsyncIterator[Figure]:
    """In production mode, unless the run leaves that out."""
    client, sizes = await lab.shared(lab.modes[-1]), lab.sizes
    site = client.site
    options = (f"--moves={sizes.middle_move}", f"--tables={sizes.block}")
    silent, mailed = [
        [table for each in _SEATINGS for table in await client.stage(each, *options, f"--mail={mail}")]
        for mail in ("never", "at_once")
    ]
    moves, moves_with_mail, pages, polls, idle = (Meter(site) for _ in range(5))
    await _load_and_poll(mailed, Meter(site), Meter(site))
    await client.settle()

    sent_before, rounds = (await client.notices())["sent"], ceil(sizes.samples / len(mailed))
    for _ in range(rounds):
        await _move_once(client, silent, moves)
        await _move_once(client, mailed, moves_with_mail)
        await _load_and_poll(mailed, pages, polls)
    sent, count = (await client.notices())["sent"] - sent_before, rounds * len(mailed)
    with idle.running():
        await asyncio.sleep(sizes.idle_seconds)

    notices = {part: used - moves.used[part] for part, used in moves_with_mail.used.items()}
    yield _cost("a move, without its notices", site.mode, moves.used, count)
    yield _cost("a notice by mail", site.mode, notices, sent)
    yield Figure("Notices for a move", site.mode, Value(sent / count, "mails"))
    yield _cost("a table page", site.mode, pages.used, count)
    yield _cost("a poll that answers 204", site.mode, polls.used, count * _POLLS_TO_A_PAGE)
    yield _cost("an idle second", site.mode, idle.used, sizes.idle_seconds)
    if site.mode is Mode.PRODUCTION:
        options = (f"--players={_PLAYERS}", f"--copies={sizes.weighed_copies}")
        for figure in _weights(await site.ask(Weights, "weighgames", *options)):
            yield figure


async def _move_once(client: Client, tables: list[Table], meter: Meter) -> None:
    """No notice is overtaken by the next move, just as none is when moves are hours apart."""
    for table in tables:
        await table.find_mover()
    with meter.running():
        for table in tables:
            await table.move()
        await client.settle(_SECONDS_BETWEEN_LOOKS)


async def _load_and_poll(tables: list[Table], pages: Meter, polls: Meter) -> None:
    for table in tables:
        await table.find_mover()
    with pages.running():
        loaded = [await table.load_page() for table in tables]
    addresses = [f"{table.page}?{_showing(page.body)}" for table, page in zip(tables, loaded, strict=True)]
    with polls.running():
        for table, address in [*zip(tables, addresses, strict=True)] * _POLLS_TO_A_PAGE:
            headers = (cookie(table.players[table.seat]), "HX-Request: true")
            await table.connection.request("GET", address, *headers, expect=204)


def _showing(page: bytes) -> str:
    """The query by which a page says what it shows."""
    if not (found := re.search(r'id="showing".*?name="stamp" value="([^"]*)"', page.decode(), re.DOTALL)):
        raise Failure("The table page has no stamp.")
    return urlencode({"stamp": unescape(found[1])})


def _cost(what: str, mode: Mode, used: Mapping[str, float], count: float) -> Figure:
    parts = ", ".join(f"{part} {each / count:.2f}" for part, each in used.items())
    total = Value(sum(used.values()) / count, "ms")
    return Figure(f"CPU for {what}", mode, total, note=f"In ms: {parts}." if len(used) > 1 else "")


def _weights(weights: Weights) -> Iterator[Figure]:
    for seating in _SEATINGS:
        weight = weights.games[seating.game.slug]
        each_move, whole = Value(weight.for_moves / weight.moves, "bytes"), Value(weight.whole / 1000, "KB")
        yield Figure(f"Database for a move, {seating}", Mode.PRODUCTION, each_move)
        yield Figure(f"Database for a game of {weight.moves} moves, {seating}", Mode.PRODUCTION, whole)
    yield Figure("Database for a mail's reply slip", Mode.PRODUCTION, Value(weights.slip, "bytes"))
