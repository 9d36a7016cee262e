"""Those who use the site in these tests, each with a browser of their own."""

import json
from functools import cached_property

from allauth.account.models import EmailAddress
from django.conf import settings
from django.contrib.auth import login
from django.http import HttpRequest
from django.test import Client

from portal.accounts.models import User
from portal.accounts.session_store import SessionStore
from portal.accounts.tokens import issue_token
from portal.play.models import Seat, Source
from portal.play.moves import submit
from portal.play.orders.giving import give
from portal.play.undo import undo
from portal.site import rows
from portal.site.statements import Blank, Statement

PASSWORD = "warp and weft"
_seats = Statement(lambda: Seat.objects.filter(table=Blank("table"), user=Blank("user")))


class Visitor:
    api_token = ""

    @cached_property
    def browser(self):
        return Client()

    def get(self, address, htmx=False, follow=False, **query):
        return self.browser.get(address, query, follow=follow, headers=_headers(htmx))

    def post(self, address, htmx=False, follow=False, **fields):
        return self.browser.post(address, fields, follow=follow, headers=_headers(htmx))

    def page(self, table, part="", **options):
        return self.get(f"/tables/{table.pk}/{part}", **options)

    def act(self, table, action, **options):
        return self.post(f"/tables/{table.pk}/{action}/", **options)

    def api(self, method, path, body=None):
        """A body of bytes is sent as it is."""
        data = body if isinstance(body, bytes) else b"" if body is None else json.dumps(body)
        headers = {"Authorization": f"Bearer {self.api_token}"} if self.api_token else {}
        return self._program.generic(method, f"/api/v1{path}", data, "application/json", headers=headers)

    def read(self, table, part=""):
        return self.api("GET", f"/tables/{table.pk}{part}").json()

    @cached_property
    def _program(self):
        return Client()


class Person(Visitor):
    def __init__(self, user):
        self.user = user

    @classmethod
    def named(cls, name, moderator=False):
        """The rows that `create_verified_user` makes, without the time that its checks take."""
        user = User(username=name, email=f"{name.lower()}@example.org", is_moderator=moderator)
        user.set_password(PASSWORD)
        user.save()
        rows.insert([EmailAddress(user=user, email=user.email, primary=True, verified=True)])
        return cls(user)

    @cached_property
    def browser(self):
        """`force_login` would first store a session only to replace it."""
        request, browser = HttpRequest(), Client()
        request.session = SessionStore()
        login(request, self.user, settings.AUTHENTICATION_BACKENDS[0])
        request.session.save()
        browser.cookies[settings.SESSION_COOKIE_NAME] = request.session.session_key
        return browser

    @cached_property
    def api_token(self):
        return issue_token(self.user)

    def prefer(self, **preferences):
        for name, value in preferences.items():
            setattr(self.user, name, value)
        self.user.save(update_fields=preferences)

    def seat(self, table):
        (seat,) = _seats(table=table.pk, user=self.user.pk)
        return seat

    def play(self, table, *moves, token=None):
        for move in moves:
            seat = self.seat(table)
            submit(table.pk, seat.index, token or seat.token, move, Source.PAGE)
        table.refresh_from_db()

    def order(self, table, *texts):
        seat = self.seat(table)
        give(table.pk, seat.index, seat.token, texts)
        table.refresh_from_db()

    def orders(self, table):
        return [item["order"] for item in self.read(table, "/orders")["items"]]

    def order_reports(self, table):
        return [(each["fate"], each["text"]) for each in self.read(table, "/orders")["reports"]]

    def undo(self, table):
        seat = self.seat(table)
        undo(table.pk, seat.index, seat.token)
        table.refresh_from_db()

    def press(self, table, token=None, **fields):
        """Sends one of the table page's forms, from a page that is current unless `token` is given."""
        response = self.post(f"/tables/{table.pk}/", token=token or self.seat(table).token, **fields)
        table.refresh_from_db()
        return response

    def log(self, table):
        return [item["text"] for item in self.read(table, "/log")["items"]]


def _headers(htmx):
    return {"HX-Request": "true"} if htmx else {}
