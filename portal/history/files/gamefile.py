"""The file of a finished game. People keep these, so a later version must still read every earlier one."""

import re
import zlib
from contextlib import suppress
from datetime import datetime
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Raw, Struct

from games.kit import Event, Result

FORMAT = "turnpost-game"
VERSION = 1
LARGEST_FILE = 5_000_000
MOST_MOVES = 10_000
LONGEST_NAME = 40
LARGEST_SCORE = 1_000_000
_LARGEST_UNPACKED = 100_000_000

Moment = Annotated[datetime, Meta(tz=True)]
Count = Annotated[int, Meta(ge=0, le=1_000_000)]


class BadFile(Exception):
    """The message says what is wrong with it."""


class Player(Struct, frozen=True):
    name: Annotated[str, Meta(min_length=1, max_length=LONGEST_NAME)]
    bot: bool = False


class FiledMove(Struct, frozen=True, omit_defaults=True):
    seat: int
    move: str
    at: Moment | None = None
    by: Literal["player", "bot", "caretaker"] = "player"


class Scene(Struct, frozen=True):
    """The set-up, or one move, as it came out when it was played."""

    events: list[Event]
    position: Raw


class AsPlayed(Struct, frozen=True):
    scenes: list[Scene]
    moves: list[tuple[int, str]]
    result: Result
    """The moves and the result are here again so that damage shows even when the rules cannot tell."""


class GameFile(Struct, frozen=True, kw_only=True):
    format: str
    version: int
    game: str
    revision: Count
    fixes: Count
    """The game's bug fixes when its first move was played."""
    options: dict[str, str]
    private: bool
    players: list[Player]
    seed: Annotated[str, Meta(pattern=r"\A[0-9a-z]{1,32}\Z")] | None
    """None for a game that starts from the first position of `as_played`."""
    started_at: Moment
    result: Result
    moves: Annotated[list[FiledMove], Meta(max_length=MOST_MOVES)]
    as_played: bytes | None = None
    """A packed `AsPlayed`, by which the game outlasts a fix to its rules."""


class _Heading(Struct):
    format: object = None
    version: object = None


def write(file: GameFile) -> bytes:
    return msgspec.json.format(msgspec.json.encode(file), indent=1) + b"\n"


def read(content: bytes) -> GameFile:
    if len(content) > LARGEST_FILE:
        raise BadFile(f"A game's file is at most {LARGEST_FILE // 1_000_000} MB.")
    content = content.removeprefix("\N{BYTE ORDER MARK}".encode())
    try:
        heading = msgspec.json.decode(content, type=_Heading)
        if heading.format != FORMAT:
            raise BadFile("It is not a game that Turnpost exported.")
        if heading.version != VERSION:
            raise BadFile(
                f"It is of version {heading.version!a:.20}, and this Turnpost reads version {VERSION}."
            )
        return msgspec.json.decode(content, type=GameFile)
    except msgspec.ValidationError as error:
        raise BadFile(_with_move_number(str(error))) from None
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise BadFile(f"It is cut short, or is not JSON ({error}).") from None


def pack(as_played: AsPlayed) -> bytes:
    return zlib.compress(msgspec.json.encode(as_played), level=9)


def unpack(file: GameFile) -> AsPlayed | None:
    if file.as_played is None:
        return None
    with suppress(zlib.error, msgspec.DecodeError, UnicodeError, RecursionError):
        unpacker = zlib.decompressobj()
        content = unpacker.decompress(file.as_played, _LARGEST_UNPACKED)
        kept = msgspec.json.decode(content, type=AsPlayed) if unpacker.eof else None
        if kept and len(kept.scenes) == len(kept.moves) + 1:
            return kept
    raise BadFile("Its “as_played” is damaged.")


def _with_move_number(problem: str) -> str:
    """msgspec counts from 0, and people from 1."""
    where = re.search(r" - at `\$\.moves\[(\d{1,9})\][.\w]*`\Z", problem)
    return f"Move {int(where[1]) + 1} is damaged: {problem[: where.start()]}." if where else f"{problem}."
