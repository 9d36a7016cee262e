"""Playing a file's moves by the rules, to see that they lead to its result."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from msgspec import Raw

from games.kit import BadSetup, IllegalMove, Result
from games.kit.events import plain_text
from games.kit.game import SomeGame
from games.kit.match import Match
from games.kit.notation import listed
from games.kit.registry import game_named
from portal.history import gamefile
from portal.history.gamefile import BadFile, GameFile, Scene

_LONGEST_LABEL = 40
_LARGEST_SCORE = 1_000_000


class Proof(NamedTuple):
    game: SomeGame
    options: dict[str, str]
    moves: list[str]
    scenes: list[Scene]
    result: Result
    doubt: str = ""
    """Why a game from before a bug fix does not replay. It is then taken as it was played."""


def prove(file: GameFile) -> Proof:
    """Raises BadFile."""
    try:
        game = game_named(file.game)
        options = game.check_setup(len(file.players), file.options)
    except BadSetup as error:
        raise BadFile(error) from None
    if file.revision > game.revision or file.fixes > game.fixes:
        raise BadFile(f"It was played with later rules of {game.title} than this Turnpost has.")
    _check_seats(file)
    kept = gamefile.unpack(file)
    try:
        return _replay(file, game, options, kept)
    except BadFile as failure:
        if file.fixes == game.fixes or len(kept) != len(file.moves) + 1:
            raise
        for number, scene in enumerate(kept):
            _check_scene(file, game, scene, number)
        return Proof(game, options, [entry.move for entry in file.moves], kept, file.result, str(failure))


def _check_seats(file: GameFile) -> None:
    result, seats = file.result, range(len(file.players))
    if {len(result.scores), len(result.places), len(result.lines)} != {len(seats)}:
        raise BadFile("Its result does not have one entry for each player.")
    if (
        any(place - 1 not in seats for place in result.places)
        or max(map(abs, result.scores)) > _LARGEST_SCORE
    ):
        raise BadFile("Its result has an impossible place or score.")
    for number, entry in enumerate(file.moves, 1):
        if entry.seat not in seats:
            raise BadFile(f"Move {number} is by seat {entry.seat}, and the seats are 0 to {seats[-1]}.")


def _replay(file: GameFile, game: SomeGame, options: dict[str, str], kept: list[Scene]) -> Proof:
    with _blaming("The set-up"):
        if file.seed is not None:
            match, events = Match.start(game, len(file.players), options, file.seed, file.revision)
        elif kept:
            _check_scene(file, game, kept[0], 0)
            match, events = Match.load(game, bytes(kept[0].position)), kept[0].events
        else:
            raise BadFile("It has neither a seed nor a first position.")
    scenes, moves = [Scene(events, Raw(match.snapshot()))], []
    for number, entry in enumerate(file.moves, 1):
        with _blaming(f"Move {number}, {entry.move[:80]!r} by {file.players[entry.seat].name!r},"):
            if match.result():
                raise IllegalMove("The game was over already.")
            played = match.play(entry.seat, entry.move)
        moves.append(played.move)
        scenes.append(Scene(played.events, Raw(match.snapshot())))

    with _blaming("The scoring"):
        result = match.result()
    if result is None:
        raise BadFile(f"Move {len(moves) + 1} is missing: the moves stop before the game is over.")
    if (result.scores, result.places) != (file.result.scores, file.result.places):
        found, claimed = _in_words(result), _in_words(file.result)
        raise BadFile(f"Move {len(moves)} ends the game with {found}, but the file says {claimed}.")
    return Proof(game, options, moves, scenes, result)


def _check_scene(file: GameFile, game: SomeGame, scene: Scene, number: int) -> None:
    names = [player.name for player in file.players]
    with _blaming(f"The position after move {number}" if number else "The first position"):
        match = Match.load(game, bytes(scene.position))
        if match.players != len(names):
            raise IllegalMove("It is for another number of players.")
        match.sight(None)
        for event in scene.events:
            has_strangers = any(seat not in range(len(names)) for seat in event.audience or ())
            is_too_long = max(len(event.kind), len(event.spot)) > _LONGEST_LABEL
            if has_strangers or is_too_long or "\0" in plain_text(event.text, names):
                raise IllegalMove("A line of its log is damaged.")


@contextmanager
def _blaming(what: str) -> Iterator[None]:
    """A position from a file may be one that the rules never expected, so they may fail in any way."""
    try:
        yield
    except BadFile:
        raise
    except IllegalMove as refusal:
        raise BadFile(f"{what} is refused: {refusal}") from None
    except Exception as error:
        raise BadFile(f"{what} makes the rules fail ({type(error).__name__}: {error}).") from None


def _in_words(result: Result) -> str:
    return f"scores {listed(map(str, result.scores))} (places {listed(map(str, result.places))})"
