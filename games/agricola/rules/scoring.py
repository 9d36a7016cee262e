"""What each farm scores, now and at the end."""

from typing import NamedTuple

from games.agricola.rules.components import BOX, CATEGORIES
from games.agricola.rules.farmer import Farmer
from games.agricola.rules.goods import Good
from games.agricola.rules.world import Phase, World
from games.agricola.rules.yard import survey
from games.kit import Result, ScoreLine

CATEGORY_OF: dict[Good, str] = {
    "grain": "grain",
    "vegetable": "vegetables",
    "sheep": "sheep",
    "boar": "boar",
    "cattle": "cattle",
}


class Tally(NamedTuple):
    number: int
    points: int


def tallies(me: Farmer) -> dict[str, Tally]:
    """The lines of the scoring pad, in its order."""
    farm, yard, each = me.farm, me.farm.yard, BOX.scoring.each
    counts = {"fields": len(yard.fields), "pastures": len(yard.pastures)}
    counts |= {category: farm.stock[good] for good, category in CATEGORY_OF.items()}
    for crop in farm.crops.values():
        counts[CATEGORY_OF[crop.good]] += crop.count
    unused, fenced = len(survey(yard).unused), len(yard.stables) - len(survey(yard).unfenced_stables)
    bonuses = [points for card in me.cards if (points := card.bonus(me))]
    return {
        **{category: Tally(count, CATEGORIES[category].points(count)) for category, count in counts.items()},
        "unused_spaces": Tally(unused, unused * each.unused_space),
        "fenced_stables": Tally(fenced, fenced * each.fenced_stable),
        "rooms": Tally(len(yard.rooms), len(yard.rooms) * each.room(farm.house)),
        "people": Tally(farm.people, farm.people * each.person),
        "cards": Tally(len(me.cards), sum(card.face.vp for card in me.cards)),
        "bonus": Tally(len(bonuses), sum(bonuses)),
        "begging_cards": Tally(farm.begging, farm.begging * each.begging_card),
    }


def score_lines(me: Farmer) -> list[ScoreLine]:
    details = {
        "rooms": f"{len(me.farm.yard.rooms)} of {me.farm.house}",
        "cards": ", ".join(card.name for card in me.cards),
        "bonus": ", ".join(f"{card.name} {points}" for card in me.cards if (points := card.bonus(me))),
    }
    return [
        ScoreLine(
            key.replace("_", " ").capitalize(),
            details.get(key, str(tally.number)) if tally.number else "none",
            tally.points,
        )
        for key, tally in tallies(me).items()
    ]


def result(world: World) -> Result | None:
    if world.phase is not Phase.OVER:
        return None
    lines = [score_lines(Farmer(world, seat)) for seat in range(len(world.farms))]
    ties = (
        f"The printed goal for a first solo game, with hand cards, is {BOX.solo.goal} points."
        if world.is_solo
        else "Level players share a place."
    )
    return Result.of(f"The last harvest is in. {ties}", lines)
