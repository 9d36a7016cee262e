"""The Workshop's controls, on a position that is set up directly."""

import pytest
from playwright.sync_api import expect

from games.bargello.game import BARGELLO
from games.bargello.rules.components import COMMISSIONS, EQUIPMENT, TAPESTRIES
from games.kit.running.match import Match
from tests.browser.person import PHONE, WIDE
from tests.browser.seating import rivals_at, seat_at
from tests.games.bargello.positions import ANN, executing, in_workshop


@pytest.fixture(scope="module")
def rivals(site):
    return rivals_at(site, "Ben")


@pytest.fixture
def sit(person, rivals):
    def at(position):
        position.match = Match(BARGELLO, position.state)
        return seat_at(position, person(width=PHONE).enrol(), rivals)

    return at


@pytest.fixture
def weaver(sit):
    """To act on E1 with a shuttle and tweezers. Slot 2 is Pebble Diamond: blue, blue, green."""
    return sit(in_workshop("r o b p y", equipment="E15 E18", row="T05 r3 o y g2 b p, T09 g b, T18, T25"))


def with_the_longest_words(cards, count):
    return sorted(cards, key=lambda card: -max(map(len, cards[card].name.split())))[:count]


def press(person, *names):
    for name in names:
        person.press(person.page.get_by_role("button", name=name))


def test_every_part_of_an_action_can_be_chosen_by_pointing(weaver, site):
    press(weaver, "Pebble Diamond", "Construct it later")
    press(weaver, "Carry a thread to the right end", "Payment 1, orange: right")
    press(weaver, "Gain 1, blue: left", "Gain 2, green: left")
    press(weaver, "Gain 2, green: add it sooner", "Construct it now")
    weaver.audit("bargello-workshop")
    expect(weaver.page.locator("#mine .note.good")).to_contain_text("An exact match")
    press(weaver, "More from the right")
    expect(weaver.page.locator("#send")).to_be_disabled()
    expect(weaver.page.locator("#mine .note.warn")).to_contain_text("no use for yellow")
    press(weaver, "Fewer from the right")

    weaver.send()

    ((move,),) = site.rows("SELECT text FROM play_move ORDER BY id DESC LIMIT 1")
    assert move.startswith("shuttle right 1 take t09 pay right gain ")
    assert move.endswith("construct left 2 right 0 tweeze 4")


def test_declining_takes_a_second_tap_but_not_a_double_one(weaver):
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

    weaver.settle()
    press(weaver, "Decline")
    weaver.settle()
    weaver.send()

    expect(weaver.page.locator("#log")).to_contain_text("You declined")


def test_the_longest_names_fit_their_cards_at_every_width(sit):
    held = {
        "commissions": " ".join([*with_the_longest_words(COMMISSIONS, 4), "C06"]),
        "equipment": " ".join(with_the_longest_words(EQUIPMENT, 4)),
        "tray": "r g",
    }
    position = executing(
        {"E1": ANN},
        ann=held,
        ben=held,
        upgrades=with_the_longest_words(EQUIPMENT, 4),
        row=", ".join(with_the_longest_words(TAPESTRIES, 6)),
        commission_pile=with_the_longest_words(COMMISSIONS, 1),
    )
    weaver = sit(position)

    # A word that is too long would otherwise be broken in two, and so seem to fit.
    weaver.page.locator(".card").evaluate_all(
        "all => all.forEach(each => each.style.overflowWrap = 'normal')"
    )
    weaver.page.locator(".pin").evaluate_all("all => all.forEach(each => each.remove())")
    parts = weaver.page.locator("html, .area, .upgrades, .card")
    spilling = "all => all.filter(each => each.scrollWidth > each.clientWidth).map(each => each.className)"
    found = {}
    for width in (360, PHONE, 721, 901, 1101, WIDE):
        weaver.page.set_viewport_size({"width": width, "height": 800})
        found[width] = parts.evaluate_all(spilling)
    assert {width: names for width, names in found.items() if names} == {}
