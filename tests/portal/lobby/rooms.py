"""Reading the lobby's pages, and setting up what several of its tests need."""

import re

from portal.lobby.arranging import open_organised
from portal.lobby.names import occupants_named
from portal.lobby.terms import Terms
from portal.people import tying
from portal.play.abandoning import abandon
from portal.play.changes import changing
from tests.portal.pages import words


def seated(table):
    table.refresh_from_db()
    return [seat.user.username if seat.user else "bot" for seat in table.seats.all()]


def tables_on(page):
    return list(dict.fromkeys(map(int, re.findall(r"/tables/(\d+)/", page.text))))


def answer(person, table, action, **fields):
    return words(person.act(table, action, follow=True, **fields))


def block(person, other):
    tying.block(person.user, other.user)


def organise(organiser, names, **terms):
    seating = occupants_named(names)
    return open_organised(organiser.user, Terms("bazaar", len(seating), **terms), seating)


def ended(table):
    with changing(table.pk) as change:
        abandon(change, "The players agreed to stop.")
    return change.table
