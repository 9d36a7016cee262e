"""A browser that is handed HTML, and gets the static files from disk."""

import os
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urlsplit

from django.contrib.staticfiles import finders

from tests.browser.auditing import SMALL_PHONE, findings
from tests.browser.chromium import chromium

_OUTLINED_BY_A_GAME = ("learning-showcase",)
_OUTLINE = """() => {
    const levels = [...document.querySelectorAll("h1, h2, h3, h4")].map(({ tagName }) => Number(tagName[1]));
    return [
        levels.filter((level) => level === 1).length !== 1 && "It needs one h1.",
        levels.some((level, at) => level > (levels[at - 1] ?? 1) + 1) && "A level of heading is skipped.",
        document.querySelectorAll("main, [role=main]").length !== 1 && "It needs one main.",
    ].filter(Boolean);
}"""


class Viewer:
    def __init__(self, page):
        self.page = page

    def audit(self, name, html):
        # The window stays, and with it axe, which takes longer to load than to run.
        self.page.set_content(html)
        self.page.evaluate("document.querySelectorAll('details').forEach((fold) => (fold.open = true))")
        outline = [] if name in _OUTLINED_BY_A_GAME else self.page.evaluate(_OUTLINE)
        found = [f"{name}: {finding}" for finding in outline]
        for theme in ("dark", "light"):
            self.page.emulate_media(color_scheme=theme)
            if folder := os.environ.get("TURNPOST_SCREENSHOTS"):
                self.page.screenshot(path=Path(folder) / f"{name}-{theme}.png", full_page=True)
            found += [f"{name}, {theme}: {finding}" for finding in findings(self.page, theme)]
        return found


@contextmanager
def open_viewer():
    """The `browser` fixture would outlast the test's transaction, and the ORM refuses to work beside it."""
    with chromium() as browser:
        page = browser.new_page(viewport={"width": SMALL_PHONE, "height": 640})
        page.route("**/*", _answer)
        page.goto("http://localhost/")
        yield Viewer(page)


def _answer(route):
    """No request leaves the browser. Scripts are left out, since they would call on the site."""
    path = urlsplit(route.request.url).path
    if path.startswith("/static/") and not path.endswith(".js"):
        route.fulfill(path=finders.find(path.removeprefix("/static/")))
    else:
        route.fulfill(body="", content_type="text/javascript" if path.endswith(".js") else "text/html")
