"""What each farm scores, now and at the end."""

from functools import lru_cache

from games.agricola.rules.cards import CARDS
from games.agricola.rules.components import BOX, CATEGORIES
from games.agricola.rules.farmer import Farmer
from games.agricola.rules.goods import Good
from games.agricola.rules.terms import Tally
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


def tallies(me: Farmer) -> dict[str, Tally]:
    """The lines of the scoring pad, in its order."""
    farm, yard, each = me.farm, me.farm.yard, BOX.scoring.each
    counts = {"fields": len(yard.fields), "pastures": len(yard.pastures)}
    counts |= {category: farm.stock[good] for good, category in CATEGORY_OF.items()}
    for crop in farm.crops.values():
        counts[CATEGORY_OF[crop.good]] += crop.count
    ground = survey(yard)
    unused, fenced = len(ground.unused), len(yard.stables) - len(ground.unfenced_stables)
    pad = {
        **{category: _counted(category, count) for category, count in counts.items()},
        "unused_spaces": Tally(unused, unused * each.unused_space),
        "fenced_stables": Tally(fenced, fenced * each.fenced_stable),
        "rooms": Tally(len(yard.rooms), len(yard.rooms) * each.room(farm.house)),
        "people": Tally(farm.people, farm.people * each.person),
        "cards": Tally(len(me.cards), me.tableau.printed_points),
        "bonus": Tally(0, 0),
        "begging_cards": Tally(farm.begging, farm.begging * each.begging_card),
    }
    earned = bonuses(me, pad)
    pad["bonus"] = Tally(len(earned), sum(earned.values()))
    return pad


@lru_cache(maxsize=512)
def _counted(category: str, count: int) -> Tally:
    return Tally(count, CATEGORIES[category].points(count))


def bonuses(me: Farmer, pad: dict[str, Tally]) -> dict[str, int]:
    """By card, which may be another player's. Those that come to nothing are left out."""
    theirs = [card for seat, farm in enumerate(me.world.farms) if seat != me.seat for card in farm.cards]
    found = dict.fromkeys(me.farm.cards, 0)
    for power in me.tableau.scoring:
        found[power.card] += power.points(me) + power.points_for_pad(me, pad) + power.points_for_anyone(me)
    for power in [power for card in theirs if CARDS[card].scores_for_anyone for power in CARDS[card].powers]:
        found[power.card] = found.get(power.card, 0) + power.points_for_anyone(me)
    return {card: points for card, points in found.items() if points}


def score_lines(me: Farmer) -> list[ScoreLine]:
    pad = tallies(me)
    details = {
        "rooms": f"{len(me.farm.yard.rooms)} of {me.farm.house}",
        "cards": ", ".join(card.name for card in me.cards),
        "bonus": ", ".join(f"{CARDS[card].name} {points}" for card, points in bonuses(me, pad).items()),
    }
    return [
        ScoreLine(
            key.replace("_", " ").capitalize(),
            details.get(key, str(tally.number)) if tally.number else "none",
            tally.points,
        )
        for key, tally in pad.items()
    ]


def scores(world: World) -> list[int]:
    pads = (tallies(Farmer(world, seat)) for seat in range(len(world.farms)))
    return [sum(tally.points for tally in pad.values()) for pad in pads]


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
