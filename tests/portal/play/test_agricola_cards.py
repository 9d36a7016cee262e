"""What Agricola's cards ask of the portal: options, secret hands, and questions that can wait."""

import pytest

from games.agricola.rules.cards import CARDS
from portal.play.models import Table
from portal.play.refusals import CannotUndo
from tests.games.agricola.deck.tables import harvest, placing
from tests.games.agricola.positions import CAT, a_farm, starting
from tests.portal.commands import manage
from tests.portal.pages import words
from tests.portal.persons import Visitor
from tests.portal.positions import go_on_from, play_on, state_of
from tests.portal.races import at_once, sending

FORM = {"players": 2, "bots": 0, "move_seconds": 0, "option_variant": "standard", "option_draft": "yes"}


def first_move(person, table):
    return person.read(table)["decision"]["examples"][0]


def test_the_lobby_takes_cards_to_leave_out_and_shows_only_options_that_are_changed(ann):
    address = "/tables/new/?game=agricola"
    refused = ann.post(address, **FORM, option_deal="7", option_leave_out="Axe, <Taster>")
    assert "Leave out: Expected an occupation or a minor improvement" in words(refused)
    assert 'value="Axe, &lt;Taster&gt;"' in refused.text

    room = words(ann.post(address, follow=True, **FORM, option_deal="7", option_leave_out="raft, AXE"))
    assert "Draft: Yes, pick and pass · Leave out: Axe and Raft" in room
    assert "Cards of each kind" not in room
    assert Table.objects.get().options["leave_out"] == "axe,raft"


def test_no_page_log_or_answer_names_a_card_of_another_players_hand_or_pack(a_table, ann, bob, cat):
    position = starting(3, variant="standard", draft="yes")
    table = go_on_from(position, a_table(ann, bob, cat, game="agricola"))
    kept = position.farm().packs[0][0], position.farm().packs[0][-1]
    ann.play(table, f"pick {' '.join(kept)}")
    for moves in (0, 8, 9):
        play_on(table, moves)
        for reader in (ann, bob, cat, Visitor()):
            shown = reader.page(table).text + reader.page(table, "log/").text
            if reader.api_token:
                shown += str(reader.read(table)) + str(reader.read(table, "/log"))
            found = [word in shown for card in kept for word in (f"'{card}'", CARDS[card].name)]
            assert found == [reader is ann] * 4, kept
    assert table.stage == "Round 1 of 14 · Work"


def test_picks_made_at_the_same_instant_all_stand_and_cannot_be_undone(commits, a_table, ann, bob, cat):
    table = a_table(ann, bob, cat, game="agricola", options={"draft": "yes"})
    picks = [sending(each.seat(table), first_move(each, table)) for each in (ann, bob, cat)]
    assert at_once(*picks) == [None] * 3
    assert [(len(farm.hand), len(farm.packs)) for farm in state_of(table).world.farms] == [(2, 1)] * 3
    with pytest.raises(CannotUndo):
        cat.undo(table)
    assert "none differs" in manage("checkgames")[0]


@pytest.fixture
def chief_played(a_table, ann, bob, cat):
    others = {"ben": a_farm(hand="maid"), "cat": a_farm(hand="chiefs_daughter")}
    position = placing(hand="chief", food=2, **others)
    table = go_on_from(position, a_table(ann, bob, cat, game="agricola", move_seconds=3600))
    ann.play(table, "place occupation", "play chief")
    return table


def test_a_question_that_can_wait_starts_no_clock_and_is_no_turn(chief_played, bob, cat):
    decision = cat.read(chief_played)["decision"]
    assert (decision["owed"], decision["examples"]) == (False, ["play chiefs_daughter", "done"])
    assert (cat.seat(chief_played).deadline, cat.api("GET", "/turns").json()["items"]) == (None, [])
    assert "Now or on your turn" in words(cat.page(chief_played))

    deadline = bob.seat(chief_played).deadline
    bob.play(chief_played, "done")
    assert bob.seat(chief_played).deadline == deadline


def test_a_move_stands_once_the_question_that_it_raised_is_answered(chief_played, ann, cat):
    cat.play(chief_played, "play chiefs_daughter")
    with pytest.raises(CannotUndo):
        ann.undo(chief_played)
    cat.undo(chief_played)
    ann.undo(chief_played)
    assert cat.read(chief_played)["decision"] is None


def test_a_move_stands_if_undoing_it_would_change_what_another_player_paid(a_table, ann, bob, cat):
    ben = a_farm(cards="plow_driver master_forester fireplace_2", house="stone", cattle=1, food=4)
    position = harvest(players=3, first=CAT, ben=ben, food=4, cat=a_farm(food=6)).script("Ben feed")
    table = go_on_from(position, a_table(ann, bob, cat, game="agricola"))
    cat.play(table, "place master_forester")
    bob.play(table, "plow c1")
    with pytest.raises(CannotUndo):
        cat.undo(table)
    assert state_of(table).world.farms[1].stock["cattle"] == 1


def test_the_card_list_is_open_to_visitors_and_keeps_a_search_as_text(db):
    assert "136 cards." in words(Visitor().get("/rules/agricola/cards/"))
    page = Visitor().get("/rules/agricola/cards/", q='"><script>\0' + "x" * 999, kind="<", players="-1")
    assert "No card fits that." in words(page)
    assert '"><script>' not in page.text
    assert Visitor().get("/rules/bazaar/cards/").status_code == 404
