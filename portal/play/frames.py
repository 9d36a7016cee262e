"""The position after every move, kept so that looking back never depends on today's rules.

A frame is a snapshot compressed with the one before it as the dictionary, which takes about 100 bytes.
"""

import zlib
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from portal.play.models import Move, Table

WHOLE_EVERY = 25


class Frame(NamedTuple):
    packed: bytes
    depth: int

    @property
    def next_depth(self) -> int:
        return (self.depth + 1) % WHOLE_EVERY


def pack(snapshot: bytes, before: bytes, depth: int) -> Frame:
    """At depth 0 it stands alone. Otherwise `before` must be the position of the last move that stands."""
    packer = zlib.compressobj(zdict=before if depth else b"")
    return Frame(packer.compress(snapshot) + packer.flush(), depth)


def replace(move: Move, snapshot: bytes) -> None:
    """For each move that stands after one that is taken back, so that no frame holds or needs that one."""
    move.frame, move.frame_depth = pack(snapshot, b"", depth=0)
    move.save(update_fields=["frame", "frame_depth"])


def first_version(table: Table) -> int:
    """The one at which the game was set up."""
    return table.checkpoints.values_list("version", flat=True).earliest("version")


def at_start(table: Table) -> bytes:
    return zlib.decompress(table.checkpoints.earliest("version").compressed)


def after(table: Table, version: int) -> bytes:
    """`version` is that of a move that stands."""
    latest = table.moves.filter(undone=False, version__lte=version).reverse()
    moves = list(latest.only("table", "frame", "frame_depth")[:WHOLE_EVERY])
    *_, (_, snapshot) = _unpacked(reversed(moves[: moves[0].frame_depth + 1]))
    return snapshot


def of_standing_moves(table: Table) -> list[tuple[Move, bytes]]:
    return list(_unpacked(table.moves.filter(undone=False)))


def _unpacked(moves: Iterable[Move]) -> Iterator[tuple[Move, bytes]]:
    snapshot = b""
    for move in moves:
        snapshot = zlib.decompressobj(zdict=snapshot if move.frame_depth else b"").decompress(move.frame)
        yield move, snapshot
