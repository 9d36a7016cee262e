"""The frozen games, brought into the site."""

import json

import pytest

from games.kit import Dice
from portal.play import frames
from tests.games.conformance.probes.bargello import disguise
from tests.games.recorded.record import FOLDER
from tests.portal.commands import manage
from tests.portal.history.looking import imported, play_on_from, replay_page
from tests.portal.pages import forms, words
from tests.portal.positions import play_on


@pytest.mark.parametrize("name", ["agricola-2", "bargello-2", "florence-3"])
def test_positions_are_drawn_without_buttons_and_can_be_played_on(ann, visitor, name):
    content = (FOLDER / f"{name}.json").read_bytes()
    file, table = json.loads(content), imported(content, "--player", "ann")
    last = len(file["moves"])
    for reader in (ann, visitor):
        for number in (0, last // 2, last):
            page = reader.page(table, "replay/", move=number)
            assert f'data-move="{number}" data-last="{last}"' in page.text
            assert 'class="still"' in page.text
            assert not {"move", "pick", "send", "undo"} & {
                button for form in forms(page) for button in form.buttons
            }
            assert 'name="pick"' not in page.text
    assert " ".join(map(str, [last, *file["result"]["scores"]])) in words(visitor.page(table))

    practice = play_on_from(ann, table, move=last - 3)
    play_on(practice, 100)
    assert practice.status == "finished"
    assert "none differs" in manage("checkgames")[-1]


def test_a_running_game_of_bargello_keeps_its_secrets_at_every_position(clock, a_table, ann, bob, visitor):
    table = a_table(ann, bob, game="bargello")
    play_on(table, 12)

    def pages(reader):
        return [replay_page(reader, table, move=number, seat=0) for number in (1, 12)]

    before = [pages(reader) for reader in (ann, bob, visitor)]
    for move, snapshot in frames.of_standing_moves(table):
        state = table.game.snapshots.load(snapshot)
        disguise(state, 1, Dice("disguise"))
        move.frame, move.frame_depth = frames.pack(table.game.snapshots.dump(state), b"", depth=0)
        move.save()
    same = [pages(reader) == seen for reader, seen in zip((ann, bob, visitor), before, strict=True)]
    assert same == [False, True, True]
