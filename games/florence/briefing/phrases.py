"""Cards and holdings in a few words."""

from collections import Counter

from games.florence.board.cards import printed_profession
from games.florence.board.desk import Desk
from games.florence.board.hand import prestige_for
from games.florence.rules.components import BONUS_CARDS, BUILDINGS, FREEDOMS, PROFESSIONS
from games.florence.rules.works import terms_of
from games.florence.rules.world import Phase, Player
from games.kit import counted, listed, lower_first, upper_first


def wishes(card: str) -> str:
    face = printed_profession(card)
    return f"{face.name}: wants {listed(term.name for term in face.terms)}"


def worth(card: str, player: Player) -> str:
    """What a profession is worth to a player who holds it, and what would add to that."""
    face, values = printed_profession(card), terms_of(player, card)
    wants = list(zip(face.terms, values, strict=False))
    met = [want.name for want, value in wants if value]
    unmet = [f"{want.name} +{want.value}" for want, value in wants if not value]
    has = f", with your {listed(met)}" if met else ""
    return f"worth {sum(values)}{has}{f'; wants {listed(unmet)}' if unmet else ''}"


def bonus(card: str, value: int) -> str:
    return f"{BONUS_CARDS[card].text}. Adds {value} now"


def prestige(desk: Desk, card: str) -> str:
    face = prestige_for(desk, card)
    verb = "Scored" if desk.view.phase is Phase.OVER else "Scores"
    return f"{face.text}. {verb} {face.worth} ({lower_first(face.detail)})"


def wanted_by(player: Player, thing: str) -> str:
    """The professions in hand that a building, a landscape or a freedom would please. Empty if none."""
    cards = (PROFESSIONS[card] for card in player.hand)
    names = [card.name for card in cards if thing in (card.building, card.landscape, card.freedom)]
    return f"For your {listed(names)}" if names and not player.owns(thing) else ""


def tiles(player: Player) -> list[str]:
    landscapes = (counted(count, kind) for kind, count in Counter(player.landscapes).items())
    return [*(BUILDINGS[kind].name for kind in player.buildings), *landscapes]


def court(player: Player) -> list[str]:
    staff = {"jester": player.jesters, "builder": player.builders}
    freedoms = [FREEDOMS[kind].name for kind in player.freedoms]
    hired = [counted(count, name) for name, count in staff.items() if count]
    return [*hired, f"freedom of {listed(freedoms)}"] if freedoms else hired


def sentences(*parts: str) -> str:
    return ". ".join(upper_first(part).removesuffix(".") for part in parts if part)
