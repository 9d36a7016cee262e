"""The faces of the cards, with their sums done for one player."""

from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from games.florence.rules.components import (
    BONUS_CARDS,
    BOX,
    BUILDINGS,
    FREEDOMS,
    LANDSCAPES,
    PRESTIGE_CARDS,
    PROFESSIONS,
)
from games.florence.rules.works import cards_counted, terms_of
from games.florence.rules.world import Player
from games.kit import Press, counted, listed


class Term(NamedTuple):
    icon: str
    name: str
    value: int
    picked: bool = False


@dataclass(frozen=True)
class ProfessionFace:
    id: str
    name: str
    landscape: str
    terms: tuple[Term, ...]
    minimum: int | None = None
    """None where the card shows what it wants, and not what it is worth to somebody."""

    @property
    def value(self) -> int:
        return sum(term.value for term in self.terms)

    @property
    def wants(self) -> str:
        return listed(term.name for term in printed_profession(self.id).terms)

    @property
    def short(self) -> int:
        return max(0, (self.minimum or 0) - self.value)


class TextFace(NamedTuple):
    """A bonus or prestige card."""

    id: str
    icon: str
    text: str
    detail: str
    worth: str


class Shown(NamedTuple):
    """A card on the board, and what its button does and says."""

    face: ProfessionFace | TextFace
    press: Press | None = None
    doing: str = ""
    owner: int | None = None


@cache
def printed_profession(card: str) -> ProfessionFace:
    printed, figures = PROFESSIONS[card], BOX.work_value
    wants = (
        Term("building", BUILDINGS[printed.building].name, figures.building),
        Term(printed.landscape, LANDSCAPES[printed.landscape].name, figures.landscape),
        Term(printed.freedom, FREEDOMS[printed.freedom].name, figures.freedom),
    )
    return ProfessionFace(card, printed.name, printed.landscape, wants)


def valued_profession(card: str, player: Player, minimum: int, bonus: int | None) -> ProfessionFace:
    """`bonus` is what the ticked bonus cards add, or None for a player who holds none."""
    face, values = printed_profession(card), terms_of(player, card)
    terms = [
        Term(want.icon, want.name if value else f"No {want.name}", value)
        for want, value in zip(face.terms, values, strict=False)
    ]
    terms.append(
        Term("jester", counted(player.jesters, "jester") if player.jesters else "No jester", values.jesters)
    )
    terms.append(Term("profession", counted(cards_counted(player), "card"), values.cards))
    if bonus is not None:
        terms.append(Term("bonus", "Bonus", bonus, picked=bool(bonus)))
    return ProfessionFace(card, face.name, face.landscape, tuple(terms), minimum)


def bonus_face(card: str, value: int) -> TextFace:
    return TextFace(card, "bonus", BONUS_CARDS[card].text, "", f"+{value}")


def prestige_face(card: str, detail: str, worth: str) -> TextFace:
    printed = PRESTIGE_CARDS[card]
    tie = f", or {printed.tie_pp} if level" if printed.tie_pp else ""
    text = f"{printed.text}: {printed.pp} points{tie}"
    return TextFace(card, "prestige-card", text, detail, worth)
