"""Playing a file's moves by the rules, to see that they lead to its result."""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import zip_longest
from typing import NamedTuple

import msgspec
from msgspec import Raw

from games.kit import BadSetup, IllegalMove, Result, listed
from games.kit.events import plain_text
from games.kit.game import SomeGame
from games.kit.running.match import Match
from games.kit.running.registry import game_named
from portal.history.files import bounds, gamefile
from portal.history.files.gamefile import LARGEST_SCORE, AsPlayed, BadFile, GameFile, Scene

_LONGEST_LABEL = 40
_LONGEST_STAGE = 100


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
    bounds.check_log(kept.scenes if kept else [])
    try:
        proof = _replay(file, game, options, kept.scenes if kept else [])
    except BadFile as failure:
        if file.fixes == game.fixes or kept is None:
            raise
        for number, scene in enumerate(kept.scenes):
            _check_position(file, game, scene, number)
        moves = [entry.move for entry in file.moves]
        proof = Proof(game, options, moves, kept.scenes, file.result, str(failure))
    if kept:
        _check_as_played(file, kept)
    if [sum(line.points for line in own) for own in file.result.lines] != file.result.scores:
        raise BadFile("The lines of its result do not add up to its scores.")
    _check_text(file, proof)
    return proof


def _check_seats(file: GameFile) -> None:
    result, seats = file.result, range(len(file.players))
    if {len(result.scores), len(result.places), len(result.lines)} != {len(seats)}:
        raise BadFile("Its result does not have one entry for each player.")
    points = [*result.scores, *(line.points for own in result.lines for line in own)]
    if min(result.places) != 1 or max(result.places) > len(seats) or max(map(abs, points)) > LARGEST_SCORE:
        raise BadFile("Its result has an impossible place or score.")
    for number, entry in enumerate(file.moves, 1):
        if entry.seat not in seats:
            raise BadFile(f"Move {number} is by seat {entry.seat}, and the seats are 0 to {seats[-1]}.")


def _replay(file: GameFile, game: SomeGame, options: dict[str, str], kept: list[Scene]) -> Proof:
    with _blaming("The set-up"):
        if file.seed is not None:
            match, events = Match.start(game, len(file.players), options, file.seed, file.revision)
        elif kept:
            _check_position(file, game, kept[0], 0)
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
            # This line is the site's, so the rules do not say it again.
            missed = [
                each
                for scene in kept[number : number + 1]
                for each in scene.events
                if each.kind == "caretaker"
            ]
            scenes.append(Scene([*missed, *played.events], Raw(match.snapshot())))

    with _blaming("The scoring"):
        result = match.result()
    if result is None:
        raise BadFile(f"Move {len(moves) + 1} is missing: the moves stop before the game is over.")
    _check_scores(file, result)
    return Proof(game, options, moves, scenes, result)


def _check_scores(file: GameFile, result: Result) -> None:
    if (result.scores, result.places) != (file.result.scores, file.result.places):
        found, claimed = _in_words(result), _in_words(file.result)
        raise BadFile(f"Move {len(file.moves)} ends the game with {found}, but the file says {claimed}.")


def _check_as_played(file: GameFile, kept: AsPlayed) -> None:
    moves = ((entry.seat, entry.move) for entry in file.moves)
    for number, (written, played) in enumerate(zip_longest(moves, kept.moves), 1):
        if written != played:
            truth = f"{played[1][:80]!r} by seat {played[0]}" if played else "no such move"
            raise BadFile(f"Move {number} is not as it was played: “as_played” has {truth}.")
    _check_scores(file, kept.result)
    if file.result != kept.result:
        raise BadFile("Its result is not the one in “as_played”.")


def _check_position(file: GameFile, game: SomeGame, scene: Scene, number: int) -> None:
    with _blaming(f"The position after move {number}" if number else "The first position"):
        if fault := bounds.fault_in_position(position := bytes(scene.position)):
            raise IllegalMove(fault)
        state = game.snapshots.load(position)
        if fault := bounds.fault_in_agenda(state.agenda, len(file.players)):
            raise IllegalMove(fault)
        Match(game, state).sight(None)


def _check_text(file: GameFile, proof: Proof) -> None:
    """Even what the rules wrote may hold words from a position in the file."""
    names = [player.name for player in file.players]
    for number, scene in enumerate(proof.scenes):
        for event in scene.events:
            has_strangers = any(seat not in range(len(names)) for seat in event.audience or ())
            is_too_long = max(len(event.kind), len(event.spot)) > _LONGEST_LABEL
            if has_strangers or is_too_long or _has_nul(event) or not _can_be_read(event.text, names):
                raise BadFile(f"The log of {bounds.move_or_set_up(number)} is damaged.")
    with _blaming("The last position"):
        stage = Match.load(proof.game, bytes(proof.scenes[-1].position)).stage()
        if len(stage) > _LONGEST_STAGE or _has_nul([stage, proof.moves, proof.result]):
            raise IllegalMove("It has text that cannot be stored.")


def _has_nul(value: object) -> bool:
    """PostgreSQL cannot store one."""
    return rb"\u0000" in msgspec.json.encode(value)


def _can_be_read(text: str, names: list[str]) -> bool:
    try:
        plain_text(text, names)
    except (IndexError, ValueError):
        return False
    return True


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
