"""How many queries each main page makes, with few rows and with many."""

import re

from django.db import connection
from django.test.utils import CaptureQueriesContext

from portal.chat.models import Message
from portal.clubs.events import create_event
from portal.history.models import Rating
from portal.moderation.models import Report
from portal.play.models import Table
from tests.portal.history.figures.rows import users
from tests.portal.pages import field_value
from tests.portal.positions import play_on
from tests.portal.stock import add_games

# A member's first queries read the session and the account. The banner and the limits are remembered.
QUERIES = {
    "front page": 0,
    "home": 14,
    "lobby": 12,
    "my tables": 9,
    "tables I organise": 9,
    "waiting room": 8,
    "agricola": 12,
    "bargello": 12,
    "florence": 12,
    "poll of agricola": 4,
    "poll of bargello": 4,
    "poll of florence": 4,
    "poll of the chat": 6,
    "replay": 8,
    "archive": 8,
    "profile": 13,
    "leaderboard": 4,
    "events": 7,
    "event": 10,
    "moderators' overview": 22,
    "API table": 2,
    "API turns": 2,
}
GAMES = ("agricola", "bargello", "florence")


def counted(ask, status=200):
    ask()
    with CaptureQueriesContext(connection) as queries:
        assert ask().status_code == status
    return len(queries)


def test_each_page_makes_its_queries_and_no_more_as_the_rows_grow(
    settings, clock, a_table, ann, bob, cat, mod, visitor
):
    settings.MEMO_SECONDS = 60
    event, room = create_event(bob.user, "League"), a_table(ann, players=4)
    tables = {game: a_table(ann, bob, cat, game=game) for game in GAMES}

    def grow(games):
        others = users(*(f"player{games}.{number}" for number in range(games // 6)))
        add_games(games, event, ann.user, bob.user)
        Rating.objects.bulk_create(Rating(user=user, slug="bazaar", games=9) for user in others)
        Report.objects.bulk_create(Report(reporter=user, ground="abuse", person=bob.user) for user in others)
        Table.objects.bulk_create(
            Table(slug="bazaar", players=2, status="paused", pause="fault") for _ in others
        )
        for table in tables.values():
            # A page makes one query more for a seat that has missed a dozen lines of the log.
            play_on(table, games // 24)
            while not ann.seat(table).owed:
                play_on(table, 1)
            table.seats.update(moved_at_version=table.version)
            Message.objects.bulk_create(Message(table=table, author=bob.user, text="Hello") for _ in others)

    def poll(table):
        stamp = field_value(ann.page(table), "stamp")
        return counted(lambda: ann.page(table, htmx=True, stamp=stamp), 204)

    def poll_of_chat(table):
        stamp = re.search(r'id="chat-stamp" name="stamp" value="(.*?)"', ann.page(table).text)[1]
        return counted(lambda: ann.page(table, "chat/", htmx=True, stamp=stamp), 204)

    def page(address, reader=ann):
        return counted(lambda: reader.get(address))

    def counts():
        table = tables["agricola"]
        return {
            "front page": page("/", visitor),
            "home": page("/"),
            "lobby": page("/tables/"),
            "my tables": page("/tables/mine/"),
            "tables I organise": page("/tables/organised/"),
            "waiting room": page(f"/tables/{room.pk}/seats/"),
            **{game: page(each.get_absolute_url()) for game, each in tables.items()},
            **{f"poll of {game}": poll(each) for game, each in tables.items()},
            "poll of the chat": poll_of_chat(table),
            "replay": page(f"/tables/{table.pk}/replay/"),
            "archive": page("/archive/"),
            "profile": page("/players/ann/"),
            "leaderboard": page("/leaderboards/?game=bazaar"),
            "events": page("/events/"),
            "event": page(event.get_absolute_url()),
            "moderators' overview": page("/moderation/", mod),
            "API table": counted(lambda: ann.api("GET", f"/tables/{table.pk}")),
            "API turns": counted(lambda: ann.api("GET", "/turns")),
        }

    grow(24)
    assert counts() == QUERIES
    grow(120)
    assert counts() == QUERIES
