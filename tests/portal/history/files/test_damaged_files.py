"""The file is that of the `finished` fixture. Its fifth move is ann's `bid 2`, and its last bob's `bid 1`."""

import json
import zlib
from base64 import b64decode, b64encode
from copy import deepcopy

import pytest
from django.core.management import CommandError

from games.kit import Dice
from portal.play.models import Table
from tests.portal.commands import manage
from tests.portal.history.looking import exported, imported, importgame

GONE = object()
TRIES = 15


@pytest.fixture
def file(finished, ann):
    return exported(ann, finished)


def changed(document, path, value):
    """A copy with this value at a path like `moves.4.seat`."""
    document = holder = deepcopy(document)
    *way, last = (int(key) if key.isdigit() else key for key in path.split("."))
    for key in way:
        holder = holder[key]
    if value is GONE:
        del holder[last]
    else:
        holder[last] = value
    return document


def packed(content):
    return b64encode(zlib.compress(content, level=1)).decode()


def unpacked(file):
    return json.loads(zlib.decompress(b64decode(file["as_played"])))


def refusal(content):
    tables = Table.objects.count()
    with pytest.raises(CommandError) as failure:
        importgame(content)
    assert (failure.value.returncode, Table.objects.count()) == (1, tables)
    assert str(failure.value).isprintable()
    return str(failure.value)


def assert_refused(file, *cases):
    for path, value, *told in cases:
        reason = refusal(changed(file, path, value))
        assert all(part in reason for part in told), (path, reason)


def test_a_damaged_move_is_refused_with_its_number_and_the_reason(file):
    moves = file["moves"]
    assert_refused(
        file,
        ("moves.4.move", "bid 3", "Move 5", "You cannot bid 3; you have 2."),
        ("moves.4.move", "bdi 2", "Move 5", "not “bdi”"),
        ("moves.4.move", "", "Move 5"),
        ("moves.4.move", "bid\x1b[2J", "Move 5"),
        ("moves.4.move", 2, "Move 5", "damaged"),
        ("moves.4.move", GONE, "Move 5", "damaged"),
        ("moves.4.by", "x - at `$.moves[y", "Move 5", "damaged"),
        ("moves.4.seat", 1, "Move 5", "not your turn"),
        ("moves.4.seat", -1, "Move 5", "seats are 0 to 1"),
        ("moves.4.seat", 10**30, "Move 5"),
        ("moves.4", GONE, "Move 5", "not your turn"),
        ("moves.5", GONE, "Move 6", "missing"),
        ("moves", [], "Move 1", "missing"),
        ("moves", [*moves, moves[5]], "Move 7", "over"),
        ("moves", [*moves[:4], moves[5], moves[4]], "Move 5", "not your turn"),
        ("moves.4.move", "bid 1", "Move 6", "scores 4 and 4", "says scores 5 and 4"),
    )


def test_damage_that_is_legal_and_leaves_the_scores_alone_is_refused_too(file):
    first, second, third, *rest = file["moves"]
    assert_refused(
        file,
        ("moves", [first, third, second, *rest], "Move 2", "was played"),
        ("moves.0.move", "choose tea silk", "Move 1", "was played"),
    )


def test_a_bug_fix_is_no_excuse_for_damage(file, fix_a_bug):
    fix_a_bug()
    assert_refused(
        file,
        ("moves.4.move", "bid 3", "Move 5"),
        ("moves.4.seat", 1, "Move 5"),
        ("moves.5", GONE, "Move 6"),
        ("moves", [*file["moves"], file["moves"][5]], "Move 7"),
        ("result.scores", [9, 4], "scores 9 and 4"),
        ("result.lines.0.0.points", 9, "result"),
        ("as_played", GONE, "Move 6"),
    )


def test_lines_must_add_up_even_without_as_played(file):
    del file["as_played"]
    assert_refused(file, ("result.lines.0.0.points", 999, "do not add up"))


def test_other_damage_is_refused_with_the_reason(file):
    assert_refused(
        file,
        ("result.scores", [4, 5], "Move 6", "scores 5 and 4"),
        ("result.places", [2, 1], "places 1 and 2"),
        ("result.scores", [5], "each player"),
        ("format", "chess", "not a game that Turnpost exported"),
        ("version", 2, "version 2"),
        ("version", GONE, "version"),
        ("game", "chess\x1b[2J", "no game"),
        ("revision", 2, "later rules"),
        ("fixes", 1, "later rules"),
        ("options.rounds", "9", "rounds"),
        ("options.speed", "9", "no option “speed”"),
        ("players.1", GONE, "2 to 5 players"),
        *(("players.0.name", name, "name") for name in ("", " ", "a\0", "a\nb", "\u202eann", "a" * 41)),
        ("seed", "x" * 33, "seed"),
        ("started_at", "0001-01-01T00:00:00+23:00", "The start", "date"),
        ("moves.4.at", "9999-12-31T23:59:59-23:00", "Move 5", "date"),
        ("moves.4.at", "2030-01-07T12:00:00", "Move 5", "timezone"),
    )


def test_a_spoilt_or_swollen_as_played_is_refused(file):
    whole = zlib.decompress(b64decode(file["as_played"]))
    spoilt = ("?", "AAAA", file["as_played"][:-8], packed(b"[]"), packed(b"[" * 100_000), packed(whole[:-9]))
    assert_refused(file, *(("as_played", value, "as_played") for value in spoilt))
    assert_refused(file, ("as_played", packed(whole + b" " * 100_000_000), "as_played"))


def test_what_is_not_a_file_of_a_game_is_refused(file, tmp_path):
    content = json.dumps(file).encode()
    for junk in (b"", content[:-40], b"\xff\xfe" + content, b'{"a":' * 100_000, b'{"format": "\\ud800"}'):
        assert "cut short, or is not JSON" in refusal(junk)
    assert "refused" in refusal(b"[]")
    assert "at most 5 MB" in refusal(content + b" " * 5_000_000)
    for path in (tmp_path, tmp_path / "missing.json"):
        with pytest.raises(CommandError, match="Cannot read"):
            manage("importgame", path)


ODD_VALUES = (GONE, None, True, -1, 0, 1, 7, 2**31, 10**400, 0.5, "", "\0", "[@9]", "x" * 200, [], [9], {})


def paths(document, way=""):
    keys = document if isinstance(document, dict) else range(len(document)) if type(document) is list else ()
    for key in keys:
        yield f"{way}{key}"
        yield from paths(document[key], f"{way}{key}.")


def mutated(document, dice):
    return changed(document, dice.pick(list(paths(document))), dice.pick(ODD_VALUES))


@pytest.mark.parametrize("trusting", ["nothing", "the first position", "every position"])
def test_a_mutated_file_is_refused_or_opens(file, visitor, fix_a_bug, trusting):
    if trusting == "nothing":
        del file["as_played"]
    if trusting == "the first position":
        file["seed"] = None
    if trusting == "every position":
        fix_a_bug()
    dice, refused = Dice(f"trusting {trusting}"), 0
    for _ in range(TRIES):
        if trusting == "nothing":
            content = mutated(file, dice)
        else:
            content = {**file, "as_played": packed(json.dumps(mutated(unpacked(file), dice)).encode())}
        try:
            table = imported(content, "--public")
        except CommandError:
            refused += 1
            continue
        for part in ("", "log/", f"replay/?move={dice.roll(7)}&seat=0"):
            assert visitor.browser.get(f"/tables/{table.pk}/{part}").status_code == 200
    assert 0 < refused < TRIES
    assert Table.objects.count() == 1 + TRIES - refused
