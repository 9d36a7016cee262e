"""One player's results as CSV."""

import csv
import io
import unicodedata
from collections.abc import Iterator, Sequence

from portal.accounts.models import User
from portal.history.figures.archive import Search
from portal.history.figures.game_lines import GameLine, lines_of
from portal.site.address import site_url
from portal.site.user_text import visible

_GAMES_AT_A_TIME = 200
_COLUMNS = (
    "Ended",
    "Game",
    "Players",
    "Options",
    "Place",
    "Score",
    "Result",
    "Rating before",
    "Rating after",
    "Opponents",
    "Private",
    "Practice",
    "Rated",
    "Address",
)

Cell = str | int | None


def results_csv(user: User) -> Iterator[str]:
    """The lines with their endings, newest game first, to be encoded as UTF-8."""
    # Without the mark, Excel reads the file in the computer's own code page.
    yield "\ufeff" + _written(_COLUMNS)
    site, ids = site_url(), list(Search(player=user).ids(user))
    for start in range(0, len(ids), _GAMES_AT_A_TIME):
        for line in lines_of(ids[start : start + _GAMES_AT_A_TIME], user):
            yield _written(_cells(line, user, site))


def _cells(line: GameLine, user: User, site: str) -> list[Cell]:
    table, part = line.table, line.part
    assert part is not None
    return [
        f"{line.outcome.ended_at.astimezone(user.zone):%Y-%m-%d %H:%M}",
        table.game.title,
        table.players,
        " · ".join(table.options_in_words),
        part.place,
        part.score,
        line.verdict,
        part.rating_before,
        part.rating_after,
        ", ".join(each.name for each in line.seats if each.seat.index != part.seat),
        *("yes" if fact else "no" for fact in (table.private, table.practice, line.outcome.rated)),
        site + table.get_absolute_url(),
    ]


def _written(cells: Sequence[Cell]) -> str:
    line = io.StringIO()
    csv.writer(line).writerow(_defused(cell) if isinstance(cell, str) else cell for cell in cells)
    return line.getvalue()


def _defused(text: str) -> str:
    """A spreadsheet runs a cell that begins like a formula.

    Where its list separator is a semicolon, it ignores our quotes and begins a cell after each semicolon and
    line break too. So text holds neither, nor a tab.
    """
    flat = "".join(" " if unicodedata.category(each) in ("Cc", "Zl", "Zp") else each for each in text)
    start = unicodedata.normalize("NFKC", visible(flat)).lstrip()
    is_formula = start.startswith(("=", "+", "-", "@")) or text.startswith(("\t", "\r"))
    return "'" * is_formula + flat.replace(";", ",")
