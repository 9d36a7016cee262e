"""One way of using a route, and making that request as somebody without leaving a trace."""

import io
import json
import re
from collections.abc import Callable
from contextlib import contextmanager
from dataclasses import dataclass, field
from urllib.parse import urlencode
from zipfile import ZipFile

from django.conf import settings
from django.contrib import messages
from django.db import connection
from django.http import HttpResponseBase
from django.test import override_settings

from tests.portal.access.roles import NOBODY
from tests.portal.access.scenes import Scene
from tests.portal.access.steps import undone

SESSIONS = {"django_session", "accounts_login"}

_PARTS = {
    "table_id": "{table.pk}",
    "id": "{table.pk}",
    "event_id": "{event.pk}",
    "message_id": "{message.pk}",
    "report_id": "{report.pk}",
    "user_id": "{rival.user.pk}",
    "object_id": "{rival.user.pk}",
}
_WRITE = re.compile(r'(?:INSERT(?: OR \w+)? INTO|UPDATE|DELETE FROM) "?(\w+)')


@dataclass
class Visit:
    method: str
    may: frozenset
    form: dict = field(default_factory=dict)
    if_private: frozenset | None = None
    """Who may at a private table or event, if that differs."""
    idle: frozenset = NOBODY
    """Those for whom it may do nothing without saying so, such as joining one's own table."""
    query: str = ""
    parts: dict = field(default_factory=dict)
    given: Callable | None = None
    first: Callable | None = None
    settings: dict = field(default_factory=dict)
    leads_to: str = ""
    """Where getting through ends, if that shows in no page and no stored row."""
    stores: set | None = None
    """The database tables that a GET may change. A POST names them if they are sessions alone, or none."""
    shows: tuple = ()
    """Secrets that it opens to those who may."""

    def allowed(self, private):
        return self.if_private if private and self.if_private is not None else self.may

    def address(self, route):
        parts = _PARTS | self.parts
        return re.sub(r"<(\w+)>", lambda part: parts[part[1]], route) + (self.query and f"?{self.query}")

    def privacies(self, route):
        has_two_sides = re.search(r"\{(table|event|message|report)\.", self.address(route))
        return (False, True) if has_two_sides else (False,)

    @contextmanager
    def staged(self, club, private):
        scene = Scene(club, private)
        with undone(), override_settings(**self.settings):
            if self.given:
                self.given(scene)
            club.forget(scene.sessions)
            yield scene


def get(may, **details):
    return Visit("GET", may, **details)


def post(may, form=(), **details):
    return Visit("POST", may, dict(form), **details)


@dataclass
class Answer:
    response: HttpResponseBase
    text: str
    changed: set
    """The database tables whose rows differ."""

    @property
    def status(self):
        return self.response.status_code

    @property
    def location(self):
        return self.response.get("Location") or self.response.get("HX-Redirect", "")

    @property
    def complaints(self):
        flashed = messages.get_messages(self.response.wsgi_request)
        return [str(each) for each in flashed if each.level >= messages.ERROR]

    def __str__(self):
        return f"{self.status} {self.location} {self.complaints}, changing {sorted(self.changed)}"


def make(visit, route, scene, role, htmx=False, follow=False):
    scene.role = role
    scene.browser.cookies.clear()
    if role in scene.sessions and not route.startswith("/api/"):
        scene.browser.cookies[settings.SESSION_COOKIE_NAME] = scene.sessions[role]
    if not visit.first:
        return _watched(visit, route, scene, htmx, follow)
    with undone():
        visit.first(scene)
        return _watched(visit, route, scene, htmx, follow)


def _watched(visit, route, scene, htmx, follow):
    written = set()

    def note(execute, sql, *rest):
        written.update(_WRITE.findall(sql))
        return execute(sql, *rest)

    with undone():
        with connection.execute_wrapper(note):
            response = _request(visit, route, scene, htmx)
            if follow and response.status_code == 302:
                response = scene.browser.get(response.url, follow=True)
            text = _text_of(response)
        after = {table: _rows(table) for table in written}
    if written:
        scene.club.forget(scene.sessions)
    return Answer(response, text, {table for table in written if _rows(table) != after[table]})


def _request(visit, route, scene, htmx):
    form = {name: scene.filled(value) for name, value in visit.form.items()}
    headers = {"HX-Request": "true"} if htmx else {}
    body, kind = urlencode(form), "application/x-www-form-urlencoded"
    if route.startswith("/api/"):
        body, kind = json.dumps(form), "application/json"
        if scene.role in scene.tokens:
            headers["Authorization"] = f"Bearer {scene.tokens[scene.role]}"
    return scene.browser.generic(
        visit.method, scene.filled(visit.address(route)), body, kind, headers=headers
    )


def _text_of(response):
    content = response.getvalue()
    if content.startswith(b"PK"):
        archive = ZipFile(io.BytesIO(content))
        content = b"".join(map(archive.read, archive.namelist()))
    return content.decode()


def _rows(table):
    with connection.cursor() as cursor:
        cursor.execute(f"SELECT * FROM {connection.ops.quote_name(table)} ORDER BY 1")
        return cursor.fetchall()
