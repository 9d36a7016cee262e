"""The Workshop's controls, on a position that is set up directly."""

import sqlite3
from contextlib import closing, contextmanager

import pytest
from playwright.sync_api import expect

from games.bargello.game import BARGELLO
from games.bargello.rules.components import COMMISSIONS, EQUIPMENT, TAPESTRIES
from games.bargello.rules.world import Slot
from tests.browser.person import PHONE, WIDE
from tests.browser.pointing import Player
from tests.browser.tables import begin_unseen
from tests.games.bargello.positions import threads


@pytest.fixture
def weaver(person, site):
    """To act on E1 with a shuttle and tweezers. Slot 2 is Pebble Diamond: blue, blue, green."""
    people = person(width=PHONE).enrol(), person(width=PHONE).enrol()
    table_id, first, _ = begin_unseen(*people, then="E1 E2 E3 E4 E5 E6")
    first.page.goto(f"/tables/{table_id}/")

    with edited(first) as world:
        player = world.players[world.workers["E1"]]
        player.tray, player.equipment = threads("r o b p y"), ["E15", "E18"]
        world.row = [Slot("T05", threads("r r r o y g g b p")), Slot("T09", threads("g b"))]
        world.row += [Slot("T18"), Slot("T25")]
    return first


@contextmanager
def edited(person):
    """Gives the world of the person's table to change, and then reloads their page."""
    table_id = person.page.url.split("/")[4]
    with closing(sqlite3.connect(person.site.data / "turnpost.sqlite3")) as database, database:
        (snapshot,) = database.execute("SELECT snapshot FROM play_table WHERE id = ?", [table_id]).fetchone()
        state = BARGELLO.snapshots.load(snapshot)
        yield state.world
        stored = BARGELLO.snapshots.dump(state)
        database.execute("UPDATE play_table SET snapshot = ? WHERE id = ?", [stored, table_id])
    person.page.reload()


def with_the_longest_words(cards, count):
    return sorted(cards, key=lambda card: -max(map(len, cards[card].name.split())))[:count]


def press(person, *names):
    for name in names:
        person.press(person.page.get_by_role("button", name=name))


def test_every_part_of_an_action_can_be_chosen_by_pointing(weaver, site):
    press(weaver, "Pebble Diamond", "Construct it later")
    press(weaver, "Carry a thread to the right end", "Payment 1: right", "Gain 1: left", "Gain 2: left")
    press(weaver, "Gain 2: sooner", "Construct it now")
    weaver.look("workshop")
    expect(weaver.page.locator("#mine .note.good")).to_contain_text("An exact match")
    press(weaver, "More from the right")
    expect(weaver.page.locator("#send")).to_be_disabled()
    expect(weaver.page.locator("#mine .note.warn")).to_contain_text("no use for yellow")
    press(weaver, "Fewer from the right")

    weaver.send()

    ((move,),) = site.rows("SELECT text FROM play_move ORDER BY id DESC LIMIT 1")
    assert move.startswith("shuttle right 1 take t09 pay right gain ")
    assert move.endswith("construct left 2 right 0 tweeze 4")


def test_a_double_tap_on_decline_does_not_confirm_itself(weaver):
    version = weaver.version
    weaver.page.clock.install()
    weaver.page.clock.pause_at(weaver.page.evaluate("Date.now() / 1000 + 5"))
    press(weaver, "Decline")

    weaver.page.locator("#send").click()

    expect(weaver.page.locator("body.busy")).to_have_count(0)
    assert weaver.version == version
    weaver.page.clock.run_for(1000)
    press(weaver, "Go back")
    expect(weaver.page.locator("#send")).to_have_text("Choose a card")


def test_the_longest_names_fit_their_cards_at_every_width(weaver):
    with edited(weaver) as world:
        world.upgrades = with_the_longest_words(EQUIPMENT, 4)
        world.row = [Slot(card) for card in with_the_longest_words(TAPESTRIES, 6)]
        world.commission_pile = with_the_longest_words(COMMISSIONS, 1)
        for player in world.players:
            player.commissions = with_the_longest_words(COMMISSIONS, 4)
            player.equipment = with_the_longest_words(EQUIPMENT, 4)

    # A word that is too long would otherwise be broken in two, and so seem to fit.
    weaver.page.locator(".card").evaluate_all(
        "all => all.forEach(each => each.style.overflowWrap = 'normal')"
    )
    parts = weaver.page.locator("html, .area, .upgrades, .card")
    spilling = "all => all.filter(each => each.scrollWidth > each.clientWidth).map(each => each.className)"
    found = {}
    for width in (360, PHONE, 721, 901, 1101, WIDE):
        weaver.page.set_viewport_size({"width": width, "height": 800})
        found[width] = parts.evaluate_all(spilling)
    assert {width: names for width, names in found.items() if names} == {}


def test_an_action_can_be_declined_by_pointing(weaver):
    Player(weaver).play("decline")

    expect(weaver.page.locator("#log")).to_contain_text("You declined")
