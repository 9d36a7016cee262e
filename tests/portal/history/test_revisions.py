"""In revision 2 of Bazaar, a coin that is bid earns two fame instead of one."""

from dataclasses import replace

from games.agricola.game import AGRICOLA
from games.agricola.rules.cards import CARDS, Card
from games.agricola.rules.faces import Face
from games.kit.running.registry import register
from tests.portal.commands import manage
from tests.portal.history.endings import play_out
from tests.portal.history.looking import exported, imported, play_on_from, replay_page
from tests.portal.pages import without_csrf
from tests.portal.positions import play_on, state_of

OLD_RULE, NEW_RULE = [5, 4], [7, 5]


def test_a_running_table_plays_on_by_the_old_rule_and_a_new_one_gets_the_new(
    change_bazaar, short_table, ann, bob
):
    running = play_out(short_table(ann, bob), turns=2)
    change_bazaar(revision=2)
    ann.play(running, "bid 1")
    ann.undo(running)

    assert play_out(running, 5, 4).result["scores"] == OLD_RULE
    assert play_out(short_table(ann, bob), 5, 4).result["scores"] == NEW_RULE
    assert manage("checkgames") == ["Checked 2 tables; none differs."]


def test_a_finished_table_stays_as_it_was(change_bazaar, finished, ann):
    def everything():
        replays = [replay_page(ann, finished, move=number) for number in (0, 5, 6)]
        return without_csrf(ann.page(finished)), replays, exported(ann, finished), manage("checkgames")

    before = everything()
    change_bazaar(revision=2)
    assert everything() == before

    copy, practice = imported(exported(ann, finished)), play_on_from(ann, finished, move=4)
    assert (copy.revision, copy.result["scores"]) == (1, OLD_RULE)
    assert (practice.revision, play_out(practice, 5, 4).result["scores"]) == (1, OLD_RULE)
    assert manage("checkgames") == ["Checked 3 tables; none differs."]


def test_a_later_deck_of_agricola_is_dealt_only_at_new_tables(monkeypatch, request, a_table, ann, bob):
    def has_new_cards(table):
        return any(card.startswith("new_") for farm in state_of(table).world.farms for card in farm.hand)

    running, later = a_table(ann, bob, game="agricola"), AGRICOLA.revision + 1
    for name in map("new_{}".format, range(99)):
        monkeypatch.setitem(CARDS, name, Card(name, name, Face(name, name, "minor", since=later), ()))
    request.addfinalizer(lambda: register(AGRICOLA))
    register(replace(AGRICOLA, revision=later))

    play_on(running, 2)
    assert (has_new_cards(running), has_new_cards(a_table(ann, bob, game="agricola"))) == (False, True)
    assert manage("checkgames") == ["Checked 2 tables; none differs."]
