"""Pages as Django drew them, kept so that a browser can be shown them without a running site."""

import re
from contextlib import contextmanager

from django.test.signals import template_rendered

from portal.accounts.name_rules import LONGEST_NAME

_CLUB_MEMBERS = re.compile(r"\b(pat|rex|gus|sam|ben|otto|mona|judy|ada|whistler)\b")


class Album:
    def __init__(self):
        self.pages = {}
        """HTML by name. A name starts with that of the page's template."""
        self.templates = set()
        """The names of all that went into those pages."""
        self._drawn = []

    def note(self, template, **_):
        self._drawn.append(template)

    def keep(self, html, variant=""):
        """What has just been drawn. Of two pages with one name, the fuller is kept."""
        drawn, self._drawn = self._drawn, []
        page = next((each for each in drawn if is_page(each.source)), None)
        if page and "<html" in html:
            name = "-".join(filter(None, [page.name.removesuffix(".html").replace("/", "-"), variant]))
            self.pages[name] = max(self.pages.get(name, ""), _with_long_names(html), key=len)
            self.templates |= {each.name for each in drawn}

    def forget_drawing(self):
        self._drawn.clear()


@contextmanager
def open_album():
    album = Album()
    template_rendered.connect(album.note)
    yield album
    template_rendered.disconnect(album.note)


def is_page(source):
    return "{% extends" in source or "<html" in source


def _with_long_names(html):
    """The club's addresses and forms need its short names, so they are stretched only now."""
    return _CLUB_MEMBERS.sub(lambda name: f"{name[1]}_Wolfeschlegelsteinhausen"[:LONGEST_NAME], html)
