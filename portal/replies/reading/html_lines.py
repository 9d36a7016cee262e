"""The lines that a reader of an HTML body sees."""

import re
from dataclasses import dataclass
from html.parser import HTMLParser

from portal.replies.reading.lines import MOST_TEXT_LINES, Line, tidy_line
from portal.replies.reading.mime import PARSER_FAULTS
from portal.replies.reading.unclear import TOO_LONG, UNREADABLE, Unclear

_STROKE = "\N{COMBINING LONG STROKE OVERLAY}"

_DEEPEST_TAG = 150
_EMBEDDED_IMAGE = re.compile(r"(?<=;base64,)[A-Za-z0-9+/=\r\n]{200,}")
_BLOCK = re.compile(
    r"address|article|blockquote|center|d[dlt]|div|footer|h[1-6r]|li|[ou]l|p|pre|section|table|tr"
)
_EMPTY = ("area", "base", "br", "col", "hr", "img", "input", "link", "meta", "source", "wbr")
_HIDDEN = re.compile(r"display:none|visibility:hidden|mso-hide:all")
_QUOTE_HOLDER = re.compile(r"gmail_quote|yahoo_quoted|protonmail_quote|moz-forward-container")
_OUTLOOK_QUOTE = re.compile(r"divRplyFwdMsg|mail-editor-reference-message-container|OLK_SRC_BODY_SECTION")
_STYLE_RULE = re.compile(r"(?<![^{}])([^{}]*)\{([^{}]*)")
_LONE_NUMBER = re.compile(r"\d{1,3}[.)]?")


@dataclass
class _Element:
    tag: str = ""
    hidden: bool = False
    quoted: bool = False
    struck: bool = False
    keeps_line_ends: bool = False
    holds_quote_from: int | None = None
    next_number: int | None = None


def without_images(html: str) -> str:
    return _EMBEDDED_IMAGE.sub("", html)


def html_lines(html: str) -> list[Line]:
    page = _Page()
    try:
        # A last tag brings out the text before it. `close` would too, but in quadratic time on broken tags.
        page.feed(f"{html}<br>")
    except PARSER_FAULTS as fault:
        raise Unclear(UNREADABLE) from fault
    return page.finish()


class _Page(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self._lines: list[Line] = []
        self._pieces: list[str] = []
        self._open = [_Element()]
        self._list_number = ""
        self._row_start = 0
        self._last_quote = -1
        self._struck_classes: set[str] = set()

    def finish(self) -> list[Line]:
        if self.rawdata:
            raise Unclear(UNREADABLE)
        self._close_from(1)
        return self._lines

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        given = {name: value or "" for name, value in attrs}
        if tag == "br" or (self._pieces and _BLOCK.fullmatch(tag)):
            self._end_line()
        if _OUTLOOK_QUOTE.search(given.get("id", "")):
            self._add("-----Original Message-----")

        if tag == "hr":
            self._add("_" * 32)
        elif tag == "blockquote":
            self._last_quote = len(self._lines)
        elif tag == "tr":
            self._row_start = len(self._lines)
        elif tag in ("td", "th"):
            self._start_cell()
        elif tag == "li" and (number := self._open[-1].next_number) is not None:
            self._list_number = f"{number}. "
            self._open[-1].next_number = number + 1

        if tag not in _EMPTY:
            self._open.append(self._element(tag, given))
        if len(self._open) > _DEEPEST_TAG:
            raise Unclear(UNREADABLE)

    def handle_endtag(self, tag: str) -> None:
        if self._pieces and _BLOCK.fullmatch(tag):
            self._end_line()
        if tag == "li":
            self._list_number = ""
        for depth in range(len(self._open) - 1, 0, -1):
            if self._open[depth].tag == tag:
                self._close_from(depth)
                return
            # A stray end tag must not let the rest of a quote pass for the player's words.
            if self._open[depth].tag == "blockquote":
                return

    def handle_data(self, data: str) -> None:
        element = self._open[-1]
        if element.tag == "style":
            for selector, style in _STYLE_RULE.findall(data):
                if "line-through" in style:
                    self._struck_classes.update(re.findall(r"\.([\w-]+)", selector))
        if element.hidden:
            return
        if element.tag in ("sup", "sub") and data[:1].isdigit():
            data = f"^{data}"
        for index, text in enumerate(data.split("\n") if element.keeps_line_ends else [data]):
            if index:
                self._end_line()
            if text.strip():
                self._pieces += [self._list_number, text, _STROKE if element.struck else ""]
                self._list_number = ""
            elif self._pieces or "\N{NO-BREAK SPACE}" in text:
                self._pieces.append(" ")

    def _element(self, tag: str, given: dict[str, str]) -> _Element:
        parent, start = self._open[-1], given.get("start", "")
        style = "".join(given.get("style", "").lower().split())
        hidden = tag in ("script", "style", "title", "xml") or "hidden" in given or _HIDDEN.search(style)
        struck = tag in ("s", "strike", "del") or "line-through" in style
        return _Element(
            tag=tag,
            hidden=parent.hidden or bool(hidden),
            quoted=parent.quoted or tag == "blockquote",
            struck=parent.struck
            or struck
            or not self._struck_classes.isdisjoint(given.get("class", "").split()),
            keeps_line_ends=parent.keeps_line_ends or tag == "pre" or "white-space:pre" in style,
            holds_quote_from=len(self._lines) if _QUOTE_HOLDER.search(given.get("class", "")) else None,
            next_number=(int(start) if start.isdecimal() else 1) if tag == "ol" else None,
        )

    def _start_cell(self) -> None:
        if self._pieces:
            self._pieces.append(" ")
        elif len(self._lines) > self._row_start and _LONE_NUMBER.fullmatch(self._lines[-1].text):
            # A number with a cell beside it is a row of our list, and no answer.
            self._lines[-1] = self._lines[-1]._replace(text=f"{self._lines[-1].text} …")

    def _close_from(self, depth: int) -> None:
        while len(self._open) > depth:
            start = self._open[-1].holds_quote_from
            # Round a blockquote the player may write in the holder too. Without one, all of it is quoted.
            if start is not None and self._last_quote < start:
                if self._pieces:
                    self._end_line()
                self._lines[start:] = [Line(line.text, quoted=True) for line in self._lines[start:]]
                self._last_quote = start
            self._open.pop()

    def _end_line(self) -> None:
        self._add("".join(self._pieces))
        self._pieces = []

    def _add(self, text: str) -> None:
        if len(self._lines) >= MOST_TEXT_LINES:
            raise Unclear(TOO_LONG)
        self._lines.append(tidy_line(text, self._open[-1].quoted))
