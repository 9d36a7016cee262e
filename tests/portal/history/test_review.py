"""What the rules say of a game as it ends: who began, the chart and the cards."""

import pytest

from games.kit import CardUse
from portal.history import models
from portal.history.models import Part
from tests.bazaar.rules import Bazaar
from tests.portal.history.endings import play_out, points
from tests.portal.pages import words

SILK = [CardUse("ware", "Silk", played=True)]


@pytest.fixture
def hook(monkeypatch):
    return lambda name, answer: monkeypatch.setattr(Bazaar, name, lambda *_: answer())


def test_the_chart_runs_from_the_set_up_to_the_final_score(finished, visitor):
    chart = words(visitor.page(finished)).partition("After move A B ")[2]
    assert chart.startswith("0 3 3 1 3 3 2 3 3 3 3 3 4 3 3 5 5 3 6 5 4 ")


def test_the_start_player_is_first_in_order(hook, short_table, ann, bob, cat):
    hook("first_seat", lambda: 2)
    play_out(short_table(ann, bob, cat))
    assert list(Part.objects.values_list("seat", "order")) == [(0, 2), (1, 3), (2, 1)]


def test_cards_count_for_those_who_stayed_at_a_table_without_bots(hook, short_table, ann, bob):
    hook("card_uses", lambda: {0: SILK, 1: SILK})
    play_out(short_table(ann, bots=1))
    table = short_table(ann, bob)
    ann.act(table, "resign")
    play_out(table)
    uses = models.CardUse.objects.values_list("part__user__username", "name", "played")
    assert list(uses) == [("bob", "Silk", True)]


@pytest.mark.parametrize(
    ("first_seat", "scores", "card_uses"),
    [
        (lambda: 1 / 0, lambda: 1 / 0, lambda: 1 / 0),
        (lambda: None, lambda: [1], lambda: None),
        (lambda: 2, lambda: [object(), None], lambda: {0: [CardUse("ware", None, played=True)]}),
    ],
    ids=["raising", "falling short", "talking nonsense"],
)
def test_faulty_hooks_do_not_stop_the_game_from_ending(
    hook, caplog, short_table, ann, bob, first_seat, scores, card_uses
):
    hook("first_seat", first_seat)
    hook("scores", scores)
    hook("card_uses", card_uses)
    table = play_out(short_table(ann, bob), 5, 4)
    assert (table.status, points()) == ("finished", {"ann": 1579, "bob": 1421})
    assert "Final scores" in ann.page(table).text
    assert [f"table {table.pk}" in message for message in caplog.messages] == [True] * 3


def test_a_faulty_hook_does_not_spoil_what_the_others_say(hook, short_table, ann, bob):
    hook("scores", lambda: 1 / 0)
    hook("first_seat", lambda: 1)
    hook("card_uses", lambda: {0: SILK})
    play_out(short_table(ann, bob))
    assert (Part.objects.get(order=1).seat, models.CardUse.objects.count()) == (1, 1)


def test_a_damaged_position_of_the_past_does_not_stop_it_either(short_table, ann, bob):
    table = play_out(short_table(ann, bob), turns=2)
    table.moves.update(frame=b"damaged")
    assert play_out(table).status == "finished"


def test_a_game_without_running_scores_has_no_chart(hook, caplog, short_table, ann, bob):
    hook("scores", lambda: None)
    page = ann.page(play_out(short_table(ann, bob))).text
    assert ("Final scores" in page, "How it went" in page, caplog.text) == (True, False, "")
