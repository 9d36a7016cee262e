"""A practice game explains each kind of decision the first time that it comes up."""

import pytest

from portal.lobby.seating import open_practice
from portal.play.sights import look
from portal.site.background import wait_until_done
from tests.portal.pages import button


def shown(person, table):
    page = person.page(table).text
    return "hint" if 'class="sheet hint' in page else "help" if 'id="help"' in page else None


def take_the_suggestion(person, table):
    person.press(table, **button(person.press(table, htmx=True, suggest="move"), "send") | {"token": None})
    wait_until_done()


@pytest.fixture
def practice(commits, ann):
    table = open_practice(ann.user, "bargello")
    wait_until_done()
    return table


def test_a_hint_stays_until_such_a_move_is_made_and_then_folds_away(practice, ann):
    while "Place a worker" not in look(practice.pk, ann.user)[1].decision.prompt:
        take_the_suggestion(ann, practice)
    assert shown(ann, practice) == "hint"
    ann.press(practice, move="place nowhere")
    assert shown(ann, practice) == "hint"

    take_the_suggestion(ann, practice)

    assert "Place a worker" in look(practice.pk, ann.user)[1].decision.prompt
    assert shown(ann, practice) == "help"


def test_a_real_game_keeps_its_help_folded(practice, ann):
    type(practice).objects.filter(pk=practice.pk).update(practice=False)

    assert shown(ann, practice) == "help"
