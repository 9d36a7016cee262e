"""The README and the pages of the manual, as a Markdown renderer reads them."""

import re
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from markdown_it import MarkdownIt

ROOT = Path(__file__).resolve().parents[2]
NAMES = ["README.md", *sorted(str(path.relative_to(ROOT)) for path in ROOT.glob("docs/**/*.md"))]

CLAIMED = set()
"""The blocks that test files have taken, as they were imported."""


@dataclass(frozen=True)
class Block:
    page: str
    line: int
    text: str

    def __str__(self):
        return f"{self.page}:{self.line}"


class Page:
    def __init__(self, name):
        self.name = name
        self.path = ROOT / name
        self.text = self.path.read_text()
        self.blocks, self.anchors, self.links, self.code = [], [], [], []
        self._tables = []

        tokens = MarkdownIt("commonmark").enable("table").parse(self.text)
        for token, before in zip(tokens, [None, *tokens], strict=False):
            match token.type:
                case "fence" | "code_block":
                    self.blocks.append(Block(name, token.map[0] + 1, token.content))
                case "table_open":
                    self._tables.append((self.anchors[-1], []))
                case "tr_open":
                    self._tables[-1][1].append([])
                case "inline":
                    self._read_line(token, before.type)

    def _read_line(self, line, within):
        if within == "heading_open":
            self.anchors.append(re.sub(r"[^\w -]", "", line.content.lower()).replace(" ", "-"))
        elif within in ("th_open", "td_open"):
            self._tables[-1][1][-1].append(line.content)
        for piece in line.children:
            if piece.type in ("link_open", "image"):
                self.links.append(piece.attrs.get("href") or piece.attrs["src"])
            elif piece.type == "code_inline":
                self.code.append(piece.content)

    def rows(self, column, under=None):
        """Of the tables whose first column has this title, and only under that heading if one is named."""
        return [
            row
            for anchor, (titles, *rows) in self._tables
            if titles[0] == column and under in (None, anchor)
            for row in rows
        ]


@cache
def page(name):
    return Page(name)


def pages():
    return [page(name) for name in NAMES]


def claim(name, words):
    """The one block of that page with these words in it. Call this at import, and then test the block."""
    found = [block for block in page(name).blocks if words in block.text]
    assert len(found) == 1, f"{name} has {len(found)} blocks with “{words}”."
    CLAIMED.add(found[0])
    return found[0]


def code_in(*cells):
    return [code for cell in cells for code in re.findall(r"`([^`]+)`", cell)]
