"""docs/hosting/limits.md gives the figures that the code has."""

import re

from allauth.account import app_settings
from allauth.core.internal.ratelimit import parse_rates
from django.conf import settings

from games.kit import notation
from games.kit.running import order_book
from portal.accounts import admission, name_rules, sign_up_links, tokens
from portal.accounts.models import LONGEST_TOKEN_NAME
from portal.chat import models as chat
from portal.clubs import models as events
from portal.clubs import rounds
from portal.history.files import bounds, gamefile
from portal.hosting import connections, server
from portal.lobby.models import LONGEST_GREETING
from portal.lobby.names import MOST_NAMES
from portal.moderation.audit import LONGEST_REASON
from portal.moderation.reports import filing
from portal.notices.webhooks import LONGEST_URL
from portal.people.tying import MOST_OF_A_KIND
from portal.play import allowance
from portal.play.orders import firing
from portal.push.models import MOST_SUBSCRIPTIONS
from portal.replies import receiving
from portal.replies.reading import lines, mime, move_reader, reply
from portal.site import paces
from portal.site.limits import Limit
from portal.site.paces import Pace
from portal.sockets.crowding import MOST_SOCKETS
from tests.docs.manual import page

MANUAL = page("docs/hosting/limits.md")
FIGURE = re.compile(r"(\d[\d,]*)( MB)?|\b(a minute|an hour|a day)\b")
MINUTES = {"a minute": 1, "an hour": 60, "a day": 1440}


def allauths(action):
    return [(rate.amount, rate.duration / 60) for rate in parse_rates(app_settings.RATE_LIMITS[action])]


ROWS = {
    "Requests for pages": [Pace.PAGES],
    "Requests to the API": [Pace.API],
    "Requests without a login or a good token": [Pace.VISITORS],
    "All requests and new sockets": [Pace.ADDRESS],
    "Open sockets": [MOST_SOCKETS],
    "New sockets": [Pace.SOCKETS],
    "Frames sent to a socket": [(connections.FRAMES_A_MINUTE, 1)],
    "Socket message": [server._LARGEST_FRAME],
    "Request body": [settings.DATA_UPLOAD_MAX_MEMORY_SIZE, connections.MOST_DISCARDED],
    "Request headers": [connections.Channel.maxHeaders, connections.Channel.totalHeadersSize],
    "Time for a request to arrive": [connections.SECONDS_FOR_A_REQUEST],
    "Seats at tables that are open or in play": [allowance.MOST_SEATS],
    "Organised tables that are open or in play": [allowance.MOST_ORGANISED],
    "New tables": [Limit.TABLES],
    "Move": [notation.LONGEST_MOVE],
    "Undo": [Limit.UNDOS],
    "Standing orders": [order_book.LONGEST_ORDER, order_book.MOST_ORDERS, Limit.ORDERS, firing.MOST_IN_A_ROW],
    "Suggested moves": [Limit.SUGGESTIONS],
    "Chat": [chat.LONGEST_MESSAGE, Limit.MESSAGES],
    "Private notes": [chat.LONGEST_NOTE],
    "Invitations": [MOST_NAMES, Limit.INVITATIONS, LONGEST_GREETING],
    "Invitations to fixed seats": [Limit.HELD_SEATS],
    "Proposals": [Limit.PROPOSALS],
    "Returns to a seat": [Limit.RETURNS],
    "Vacations": [Limit.VACATIONS],
    "Rewinds, retries and replacements by consent": [Limit.REMEDIES, LONGEST_REASON],
    "Events": [Limit.EVENTS, events.LONGEST_NAME, events.LONGEST_DESCRIPTION],
    "Tables of an event": [rounds.MOST_IN_A_ROUND, rounds.MOST_IN_AN_EVENT],
    "Player's name": [name_rules.LONGEST_NAME, Limit.RENAMES],
    "Changes of address": [Limit.ADDRESSES, allauths("confirm_email")[0][1]],
    "API tokens": [tokens.MOST_TOKENS, Limit.TOKENS, LONGEST_TOKEN_NAME],
    "Sign-up links": [sign_up_links.MOST_LINKS, sign_up_links.LIFE.days],
    "Newcomers": [admission.MOST_NEWCOMERS, admission.NEWCOMERS_PERIOD.days],
    "Failed logins, wrong two-factor codes": allauths("login_failed"),
    "Sign-ups": allauths("signup"),
    "Password resets": allauths("reset_password"),
    "Friends and blocks": [MOST_OF_A_KIND, Limit.TIES],
    "Reports": [filing.LONGEST_TEXT, Limit.REPORTS],
    "Notices": [MOST_SUBSCRIPTIONS, LONGEST_URL, Limit.TRIALS],
    "Exports of games, results as CSV": [Limit.DOWNLOADS],
    "Downloads of all your data": [Limit.ARCHIVES],
    "Tries at deleting your account": [Limit.DELETIONS],
    "A reply": [mime.LARGEST_MAIL, mime._MOST_PARTS, mime._DEEPEST_PART],
    "Its text, with quotes": [reply._LONGEST_TEXT, lines.MOST_TEXT_LINES, reply._MOST_TAGS],
    "The player's own words in it": [
        move_reader.MOST_LINES,
        move_reader._MOST_OWN_LINES,
        move_reader._LONGEST_OWN_TEXT,
    ],
    "Refusals sent by mail": [(most, 60) for most in receiving.MOST_ANSWERS_AN_HOUR.values()],
    "An imported file": [gamefile.LARGEST_FILE, gamefile.MOST_MOVES, gamefile._LARGEST_UNPACKED],
    "Its log": [bounds.MOST_LINES, bounds.LARGEST_LINE],
    "Each position in it": [bounds.LARGEST_POSITION, bounds.LONGEST_WORDS, bounds.LARGEST_NUMBER],
}


def figures_of(limit):
    """A rate is how many, and in how many minutes."""
    if isinstance(limit, Limit):
        return limit.usual, limit.minutes
    if isinstance(limit, Pace):
        return limit.a_minute, 1
    return limit if isinstance(limit, tuple) else (limit,)


def figures_in(words):
    return [
        MINUTES[period] if period else int(digits.replace(",", "")) * (10**6 if in_megabytes else 1)
        for digits, in_megabytes, period in FIGURE.findall(words)
    ]


def test_each_row_has_the_figures_of_the_code():
    stated = {thing: figures_in(words) for thing, words in MANUAL.rows("Thing")}

    assert stated == {thing: [n for each in row for n in figures_of(each)] for thing, row in ROWS.items()}
    assert f"remembers the {paces.MOST_REMEMBERED:,} latest" in MANUAL.text


def test_no_rate_is_left_out():
    assert {*Limit, *Pace} <= {each for row in ROWS.values() for each in row}
