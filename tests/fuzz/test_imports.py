"""Forged exports of the real games, and every page that shows what was let in."""

from dataclasses import replace

import pytest
from django.core.management import CommandError

from games.kit.running.registry import game_named, register
from portal.site import commands
from tests.fuzz.forgeries import MOVES, excerpt, forged
from tests.fuzz.fuzzing import SIZE, rolled_back
from tests.fuzz.games import SLUGS, recorded_games
from tests.portal.history.looking import imported, play_on_from


def look_at(table, reader, move, seat):
    for part in ("", "log/", f"replay/?move={move}&seat={seat}", "export.json"):
        assert reader.browser.get(f"/tables/{table.pk}/{part}").status_code == 200
    for part in ("", "/log"):
        assert reader.api("GET", f"/tables/{table.pk}{part}").status_code == 200
    for address in ("/", "/archive/", "/players/ann/"):
        assert reader.get(address).status_code == 200

    if practice := play_on_from(reader, table, move=move, seat=seat):
        assert reader.page(practice).status_code == 200
        decision = reader.read(practice)["decision"]
        if decision and decision["examples"]:
            move = {"token": decision["token"], "move": decision["examples"][0]}
            assert reader.api("POST", f"/tables/{practice.pk}/moves", move).status_code < 500


@pytest.mark.parametrize("slug", SLUGS)
def test_a_forged_file_is_refused_or_can_be_looked_at(fuzz, slug, clock, ann, request, monkeypatch):
    monkeypatch.setattr(commands, "migrate", lambda: None)
    dice, games, game = fuzz.dice, recorded_games(slug, fuzz.dice, SIZE), game_named(slug)
    # After a fix to the rules, an older file's positions are taken on trust.
    register(replace(game, fixes=game.fixes + 1))
    request.addfinalizer(lambda: register(game))
    assert ann.browser and ann.api_token  # noqa: PT018 (made now, so that no trial rolls them back)
    for _ in range(8 * SIZE):
        file, proof = dice.pick(games)
        last = len(file.moves) - MOVES
        first = dice.pick([last, dice.roll(last), dice.roll(last)])
        content, move = forged(*excerpt(file, proof, first), dice)
        with fuzz.trial(content), rolled_back():
            try:
                table = imported(content, "--player", "ann")
            except CommandError:
                fuzz.outcomes["refused"] += 1
                continue
            fuzz.outcomes["stored"] += 1
            look_at(table, ann, move, file.moves[min(first + move, len(file.moves) - 1)].seat)
    fuzz.conclude("stored")
