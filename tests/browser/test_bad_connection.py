"""A move sent on a bad connection says whether it arrived, and can be sent again."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.person import PHONE
from tests.browser.tables import begin_unseen


@pytest.fixture
def mover(person):
    """With a space picked, and no socket to bring the news."""
    table, mover, _ = begin_unseen(person(width=PHONE).enrol(), person(width=PHONE).enrol())
    mover.page.route_web_socket(re.compile("/ws/"), lambda socket: None)
    mover.page.goto(f"/tables/{table}/")
    mover.press(mover.page.get_by_role("button", name="E1,"))
    return mover


def workers(person):
    return person.page.locator(".workshop .pawn")


def test_a_move_that_never_left_is_sent_again(mover):
    mover.page.context.set_offline(True)
    mover.page.locator("#send").click()
    expect(mover.page.locator("#delivery")).to_contain_text("Checking whether your move arrived")
    mover.look("no-answer")

    mover.page.context.set_offline(False)
    expect(mover.page.locator("#delivery")).to_contain_text("has not gone through. Send it again")
    mover.settle()
    mover.send()

    expect(workers(mover)).to_have_count(1)
    expect(mover.page.locator(".toast:visible")).to_have_count(0)


def test_a_move_whose_answer_is_lost_is_said_to_have_arrived(mover):
    def lose_the_answer(route):
        route.fetch()
        route.abort()

    mover.page.route(mover.page.url, lose_the_answer)
    mover.page.locator("#send").click()

    expect(mover.page.locator("#delivery")).to_contain_text("arrived, and has been played: “place e1”")
    expect(mover.page.locator("#announcer")).to_contain_text("Your move arrived")
    expect(workers(mover)).to_have_count(1)
    mover.look("arrived")


def test_a_slow_move_says_that_it_is_on_its_way(mover):
    held = []
    mover.page.route(mover.page.url, lambda route: held.append(route))
    mover.page.locator("#send").click()
    expect(mover.page.locator("#delivery")).to_contain_text("Sending your move")

    held[0].continue_()

    expect(workers(mover)).to_have_count(1)
    expect(mover.page.locator("#delivery")).to_be_hidden()
