"""Storing a game from a file, as a finished table that counts for nothing."""

from collections.abc import Iterator, Mapping
from datetime import UTC, datetime, timedelta

import msgspec
from django.utils import timezone

from games.kit.dice import secret_seed
from games.kit.game import STANDARD_BOT
from games.kit.running.match import Match
from portal.accounts.models import User
from portal.history.files.gamefile import BadFile, GameFile
from portal.history.files.proving import Proof
from portal.history.outcomes import record
from portal.play import frames, positions
from portal.play.changes import writing
from portal.play.models import LogLine, Move, Seat, Source, Status, Table

_START = 1
_EARLIEST = datetime(2000, 1, 1, tzinfo=UTC)
_SOURCES = {"player": Source.API, "bot": Source.BOT, "caretaker": Source.CARETAKER}


def check_particulars(file: GameFile) -> None:
    """Those that the rules do not look at. Raises BadFile."""
    for player in file.players:
        if not player.name.isprintable() or player.name != player.name.strip():
            raise BadFile(f"The name {player.name!a} has characters that cannot be shown.")
    for number, moment in enumerate(_moments(file)):
        if not _EARLIEST <= moment <= timezone.now() + timedelta(days=1):
            raise BadFile(f"{f'Move {number}' if number else 'The start'} has an impossible date.")


def copies_of(proof: Proof) -> list[int]:
    """The tables that hold this game already. Its last position holds its dice, so no other game has it."""
    finished = Table.objects.filter(slug=proof.game.slug, status=Status.FINISHED)
    same = finished.filter(snapshot=bytes(proof.scenes[-1].position))
    return list(same.order_by("pk").values_list("pk", flat=True))


def store(file: GameFile, proof: Proof, accounts: Mapping[int, User], private: bool) -> Table:
    """`accounts` are by seat. Anyone else is only a name, even if an account here has the same."""
    moments = list(_moments(file))
    with writing():
        table = Table.objects.create(
            slug=file.game,
            players=len(file.players),
            options=proof.options,
            move_seconds=None,
            private=private,
            imported=True,
            status=Status.FINISHED,
            seed=file.seed or secret_seed(),
            revision=file.revision,
            fixes=file.fixes if proof.doubt else proof.game.fixes,
            replay_from=None if file.seed else _START,
            version=_START,
            snapshot=bytes(proof.scenes[0].position),
        )
        positions.keep_checkpoint(table)
        table.version, table.snapshot = _START + len(proof.moves), bytes(proof.scenes[-1].position)
        table.stage = Match.load(proof.game, table.snapshot).stage()
        table.result = msgspec.to_builtins(proof.result)
        table.save()

        seats = Seat.objects.bulk_create(_seats(table, file, accounts))
        Move.objects.bulk_create(_moves(table, file, proof, moments))
        LogLine.objects.bulk_create(
            LogLine.of(event, table, _START + number, moments[number])
            for number, scene in enumerate(proof.scenes)
            for event in scene.events
        )
        record(table, seats, moments[-1])
    return table


def _moments(file: GameFile) -> Iterator[datetime]:
    """Of the start and of each move."""
    moment = file.started_at
    yield moment
    for entry in file.moves:
        yield (moment := entry.at or moment)


def _seats(table: Table, file: GameFile, accounts: Mapping[int, User]) -> Iterator[Seat]:
    for index, player in enumerate(file.players):
        seat = Seat(table=table, index=index, user=accounts.get(index), moved_at_version=table.version)
        seat.over_at = table.changed_at
        if not seat.user:
            seat.bot, seat.guest = (STANDARD_BOT, "") if player.bot else ("", player.name)
        yield seat


def _moves(table: Table, file: GameFile, proof: Proof, moments: list[datetime]) -> Iterator[Move]:
    depth = 0
    for number, (entry, text) in enumerate(zip(file.moves, proof.moves, strict=True), 1):
        before, after = (bytes(scene.position) for scene in proof.scenes[number - 1 : number + 1])
        frame = frames.pack(after, before, depth)
        depth = frame.next_depth
        yield Move(
            table=table,
            version=_START + number,
            seat=entry.seat,
            text=text,
            source=_SOURCES[entry.by],
            revealed=any(event.revealed for event in proof.scenes[number].events),
            independent=False,
            made_at=moments[number],
            frame=frame.packed,
            frame_depth=frame.depth,
        )
