"""Reading a page as a browser without scripts would."""

import re
from dataclasses import dataclass, field
from html import unescape
from html.parser import HTMLParser


def words(response):
    """The page's text, without its markup."""
    return " ".join(unescape(re.sub(r"<[^>]*>", " ", response.text)).split())


def without_csrf(response):
    return re.sub(r'(name="csrfmiddlewaretoken" value=")\w+', r"\1", response.text)


@dataclass
class Form:
    action: str
    fields: dict = field(default_factory=dict)
    """Each name with the values that the form sends if nothing is touched."""
    boxes: list = field(default_factory=list)
    """The values of its checkboxes."""
    buttons: dict = field(default_factory=dict)
    """The names and values of its enabled buttons."""


def forms(response):
    reader = _FormReader()
    reader.feed(response.text)
    return reader.forms


def button(response, name):
    """What pressing the enabled button of this name sends, or None if there is none."""
    for form in forms(response):
        if name in form.buttons:
            return {**form.fields, name: form.buttons[name]}
    return None


def field_value(response, name):
    return next(form.fields[name][0] for form in forms(response) if name in form.fields)


class _FormReader(HTMLParser):
    def __init__(self):
        super().__init__()
        self.forms = []
        self._select = None
        self._in_bare_option = False

    def handle_starttag(self, tag, attrs):
        attributes = dict(attrs)
        name, value = attributes.get("name"), attributes.get("value")
        if tag == "form":
            self.forms.append(Form(attributes.get("action", "")))
        elif not self.forms:
            return
        elif tag == "input" and attributes.get("type") == "checkbox":
            self.forms[-1].boxes.append(value)
        elif tag == "input":
            self.forms[-1].fields.setdefault(name, []).append(value or "")
        elif tag == "button" and name and not {"disabled", "aria-disabled"} & attributes.keys():
            self.forms[-1].buttons[name] = value
        elif tag == "select":
            self._select = self.forms[-1].fields.setdefault(name, [])
            self._select.append(None)
        elif tag == "option" and (self._select[-1] is None or "selected" in attributes):
            self._select[-1] = value
            self._in_bare_option = value is None

    def handle_data(self, data):
        if self._in_bare_option:
            self._select[-1], self._in_bare_option = data, False
