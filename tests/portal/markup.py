"""Finding out, with an HTML parser, whether hostile text has stayed text."""

import re
from dataclasses import dataclass, field
from functools import lru_cache
from html.parser import HTMLParser

from tests.portal.hostile import hostile

_LABEL = re.compile(r"=~([\w-]+)~")
_CSRF = re.compile(r'(name="csrfmiddlewaretoken" value=")\w+')
_LINKS = ("href", "src", "action", "formaction", "xlink:href")


@dataclass
class Reading:
    faults: list = field(default_factory=list)
    shown: set = field(default_factory=set)
    """The kinds of hostile text that stand in it word for word."""
    garbled: list = field(default_factory=list)


def read_page(response, text=None):
    """Any answer. Only one in HTML can have faults."""
    if not response.get("Content-Type", "").startswith("text/html"):
        return Reading()
    reading = read_html(_CSRF.sub(r"\1", response.text if text is None else text))
    return Reading([*reading.faults, *_policy_faults(response)], reading.shown, reading.garbled)


@lru_cache(maxsize=64)
def read_html(html, may_have_styles=False):
    parser = _Parser(may_have_styles)
    parser.feed(html)
    parser.close()
    reading = read_text(" ".join([*parser.words, *parser.values]))
    reading.faults = parser.faults
    return reading


def read_text(text):
    """A line break may become a space or gain a mail's margin, and an ellipsis may cut a text short."""
    reading, text = Reading(), _flat(text)
    for label in _LABEL.finditer(text):
        typed = _flat(hostile(label[1]))
        found = text[label.start() :][: len(typed)]
        if found == typed:
            reading.shown.add(label[1])
        elif "…" not in found or not typed.startswith(found.partition("…")[0]):
            reading.garbled.append(found)
    return reading


def _flat(text):
    return " ".join(text.split()).replace(" | ", " ")


def _policy_faults(response):
    policy = response.get("Content-Security-Policy", "")
    if "default-src 'self'" not in map(str.strip, policy.split(";")) or "unsafe-" in policy:
        yield f"the policy {policy!r}"


class _Parser(HTMLParser):
    def __init__(self, may_have_styles):
        super().__init__()
        self.words, self.values, self.faults = [], [], []
        self._may_have_styles = may_have_styles

    def handle_starttag(self, tag, attrs):
        source, kind = dict(attrs).get("src"), dict(attrs).get("type")
        is_planted = tag == "zap" or source == "x"
        is_inline = tag == "style" or (tag == "script" and not source and kind != "application/json")
        if is_planted or is_inline or any(self._acts(name, value or "") for name, value in attrs):
            self.faults.append(self.get_starttag_text())
        self.values += [value for _, value in attrs if value]

    def handle_data(self, data):
        self.words.append(data)

    def handle_comment(self, data):
        if "channel" in data:
            self.faults.append(f"<!{data}>")

    def _acts(self, name, value):
        if name == "style":
            return not self._may_have_styles
        if name in _LINKS:
            return "".join(value.split()).lower().startswith("javascript:")
        return name == "zap" or name.startswith(("on", "hx-on"))
