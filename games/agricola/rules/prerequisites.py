"""What must hold when a card is played, and how that is worded."""

from collections.abc import Iterator
from typing import NamedTuple

from games.agricola.rules.faces import Prerequisite
from games.agricola.rules.farmer import Farmer
from games.agricola.rules.goods import amount
from games.kit import counted


class Unmet(NamedTuple):
    wanted: str
    found: str


def worded(needs: Prerequisite) -> list[str]:
    return list(_wanted(needs).values())


def unmet(me: Farmer, needs: Prerequisite) -> Iterator[Unmet]:
    wanted = _wanted(needs)
    counts = {
        "occupations": (needs.occupations, me.occupations),
        "improvements": (needs.improvements, len(me.improvements)),
        "ovens": (needs.ovens, sum(card.face.family == "oven" for card in me.cards)),
        "sheep": (needs.sheep, me.farm.stock["sheep"]),
    }
    for key, (least, held) in counts.items():
        if held < least:
            yield Unmet(wanted[key], f"you have {held or 'none'}")
    if needs.house and needs.house != me.farm.house:
        yield Unmet(wanted["house"], f"yours is of {me.farm.house}")
    below = needs.rival_occupations_below
    if below and min(player.occupations for player in me.rivals or [me]) >= below:
        alone = Unmet(
            f"at most {counted(below - 1, 'occupation')} in a solo game", f"you have {me.occupations}"
        )
        yield Unmet(wanted["rival"], "there is none") if me.rivals else alone


def _wanted(needs: Prerequisite) -> dict[str, str]:
    below = needs.rival_occupations_below
    words = {
        "occupations": needs.occupations and counted(needs.occupations, "occupation"),
        "improvements": needs.improvements and counted(needs.improvements, "improvement"),
        "ovens": needs.ovens and counted(needs.ovens, "oven"),
        "sheep": needs.sheep and amount(needs.sheep, "sheep"),
        "house": needs.house and f"a {needs.house} house",
        "rival": below and f"another player with at most {counted(below - 1, 'occupation')}",
    }
    return {key: text for key, text in words.items() if isinstance(text, str)}
