"""A finished game as a file. With its seed and every move, it holds all the game's secrets."""

from collections import defaultdict
from typing import Literal

import msgspec
from msgspec import Raw

from games.kit import Result
from portal.history.files import gamefile
from portal.history.files.gamefile import AsPlayed, FiledMove, GameFile, Player, Scene
from portal.play import frames
from portal.play.models import Source, Status, Table

_BY: dict[str, Literal["bot", "caretaker"]] = {Source.BOT: "bot", Source.CARETAKER: "caretaker"}


def file_name(table: Table) -> str:
    return f"{table.slug}-{table.pk}.json"


def export_game(table: Table) -> bytes:
    if table.status != Status.FINISHED:
        raise ValueError("Only a finished game may give up its secrets.")
    start = frames.first_version(table)
    standing, lines = frames.of_standing_moves(table), defaultdict(list)
    for line in table.log.all():
        lines[line.version].append(line)
    positions = [(start, frames.at_start(table)), *((move.version, after) for move, after in standing)]
    scenes = [
        Scene([line.as_event(table.players) for line in lines[at]], Raw(after)) for at, after in positions
    ]
    result = msgspec.convert(table.result, Result)
    was_fixed_in_play = table.replay_from is not None and table.replay_from > start

    file = GameFile(
        format=gamefile.FORMAT,
        version=gamefile.VERSION,
        game=table.slug,
        revision=table.revision,
        fixes=table.fixes - was_fixed_in_play,
        options=table.options,
        private=table.private,
        players=[
            Player(seat.name, bot=not (seat.user or seat.guest))
            for seat in table.seats.select_related("user")
        ],
        seed=table.seed if table.replay_from is None else None,
        started_at=lines[start][0].at if lines[start] else table.created_at,
        result=result,
        moves=[
            FiledMove(move.seat, move.text, move.made_at, _BY.get(move.source, "player"))
            for move, _ in standing
        ],
        as_played=gamefile.pack(AsPlayed(scenes, [(move.seat, move.text) for move, _ in standing], result)),
    )
    return gamefile.write(file)
