"""“Suggest a move”, in practice games."""

import pytest

from portal.lobby.seating import open_practice
from portal.site.background import wait_until_done
from tests.portal.pages import button, words
from tests.portal.positions import everything_stored


@pytest.mark.parametrize("game", ["agricola", "bargello", "florence"])
def test_the_suggestion_waits_on_the_red_button_and_is_legal(commits, ann, game):
    table = open_practice(ann.user, game)
    wait_until_done()
    before = everything_stored(table)

    page = ann.post(f"/tables/{table.pk}/", htmx=True, **button(ann.page(table), "suggest"))

    sending = button(page, "send")
    assert "The bot’s choice is on the red button." in words(page)
    assert everything_stored(table) == before
    ann.post(f"/tables/{table.pk}/", **sending)
    assert table.moves.get(source="page").text == sending["send"]


def test_there_is_none_in_a_real_game(trading, ann):
    assert button(ann.page(trading), "suggest") is None
    assert ann.press(trading, suggest="move").status_code == 403
