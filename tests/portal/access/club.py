"""A small club with something at every address. All that its people have typed is hostile."""

from contextlib import contextmanager
from datetime import UTC, datetime
from types import SimpleNamespace
from unittest.mock import patch

import time_machine
from django.conf import settings
from django.core.cache import cache, caches
from django.test import Client, override_settings

from portal.accounts.tokens import issue_token, owner_of
from portal.clubs.models import Event
from portal.lobby import seating
from portal.moderation.models import Report
from tests.portal.access import quarrels
from tests.portal.access.steps import break_rules, send, undone
from tests.portal.history.endings import ONE_ROUND, play_out
from tests.portal.hostile import hostile
from tests.portal.persons import PASSWORD, Person

ROUND = {"key": "once", "option_rounds": "1", "move_seconds": 86400}


@contextmanager
def standing_club(blocker, folder):
    """For a whole file's tests, whose own transactions become savepoints in this one."""
    noon = time_machine.travel(datetime(2030, 1, 7, 12, tzinfo=UTC), tick=False)
    site = override_settings(DATA_DIRECTORY=folder, MEMO_SECONDS=5)
    # The test client would copy the context of every template, which nothing here reads.
    no_copies = patch("django.test.client.store_rendered_templates", lambda *_, **__: None)
    with blocker.unblock(), noon, site, no_copies, undone():
        cache.clear()
        yield Club()


class Club:
    def __init__(self):
        self.player, self.outsider, self.banned = map(Person.named, ("pat", "otto", "ben"))
        self.moderator, self.seated = (Person.named(name, moderator=True) for name in ("mona", "sam"))
        # The judge imposes everything here, so that no role has had a hand in it.
        self.administrator, self.judge = map(Person.named, ("ada", "judy"))
        self.rival, self.guest, self.reporter = map(Person.named, ("rex", "gus", "whistler"))
        for each in (self.administrator, self.judge):
            each.prefer(is_superuser=True)
        self.people = {
            "outsider": self.outsider,
            "player": self.player,
            "banned": self.banned,
            "moderator": self.moderator,
            "seated moderator": self.seated,
            "administrator": self.administrator,
        }
        self.sides = {private: self._side(private) for private in (False, True)}
        self.report_of_rival = self.report(self.reporter, "player=rex", "report")
        self.report_of_seated = self.report(self.reporter, "player=sam", "table-report")

        self.browser = Client(raise_request_exception=False)
        self.sessions = {"ousted": self._log_in(self.banned)}
        self.tokens = {role: issue_token(person.user) for role, person in self.people.items()}
        self.tokens["ousted"] = issue_token(self.banned.user)
        # A token's use is noted once an hour, which a visit would otherwise count as a change.
        assert all(map(owner_of, self.tokens.values()))
        self._ban()
        quarrels.settle_the_rest(self)
        self.sessions |= {role: self._log_in(person) for role, person in self.people.items()}
        send(self.player, "/accounts/api-tokens/", name=hostile("token"))

    def table(self, private, *others, players=None, **terms):
        terms = seating.Terms("bazaar", players or 1 + len(others), private=private, **terms)
        table = seating.open_table(self.player.user, terms)
        for person in others:
            seating.join(table.pk, person.user)
        table.refresh_from_db()
        return table

    def report(self, reporter, subject, kind):
        send(reporter, f"/report/?{subject}", who="table", ground="abuse", text=hostile(kind))
        return Report.objects.last()

    def forget(self, sessions):
        """Rate limits and memos go with a rollback. That a session has just been seen stays true."""
        cache.clear()
        caches["local"].clear()
        caches["local"].set_many({f"login-noted:{key}": True for key in sessions.values()})

    def _side(self, private):
        """The public tables and event, or the private ones."""
        company = (self.seated, self.banned)
        side = SimpleNamespace(
            running=self.table(private, *company, self.rival),
            broken=self.table(private, *company),
            finished=play_out(self.table(private, *company, options=ONE_ROUND)),
            open=self.table(private, *company, players=5, bots=1),
            inviting=self.table(private, self.seated, players=3),
            event=self._event(private),
        )
        break_rules(side.broken, hostile("fault"))
        send(self.player, f"/tables/{side.inviting.pk}/seats/", guests="otto", greeting=hostile("greeting"))

        table = side.running
        if not private:
            quarrels.mend(self, table)
        play_out(table, turns=table.seats.owing().count())
        self.player.play(table, "draw")
        self.seated.play(table, "toll refuse")
        send(self.rival, f"/tables/{table.pk}/chat/", text=hostile("insult"))
        side.message = table.messages.get()
        side.report = self.report(self.player, f"message={side.message.pk}", "own-report")
        if not private:
            self.report(self.reporter, f"table={table.pk}", "table-report")
        # After the reports, which take the chat so far with them.
        send(self.rival, f"/tables/{table.pk}/chat/", text=hostile("chat"))
        side.unreported = table.messages.last()
        send(self.player, f"/tables/{table.pk}/notes/", text=hostile("notes"))
        return side

    def _event(self, private):
        words = {"name": hostile("own-title" if private else "title"), "description": hostile("description")}
        address = send(self.player, "/events/new/", **words, private=private).url
        send(self.player, f"{address}organise/?game=bazaar", lines="sam, ben", **ROUND)
        return Event.objects.get(private=private)

    def _ban(self):
        """A suspension would leave them their API tokens, so one is put back to stand for that."""
        kept = self.banned.user.api_tokens.first()
        self.ban = quarrels.sanction(self, self.banned, "ban")
        kept.save()

    def _log_in(self, person):
        self.browser.cookies.clear()
        self.browser.post("/accounts/login/", {"login": person.user.username, "password": PASSWORD})
        return self.browser.cookies[settings.SESSION_COOKIE_NAME].value
