"""One player's farm with its supply, its score and the food that it will need."""

from dataclasses import dataclass

from games.agricola.board.cards import Shown, in_play
from games.agricola.board.errands import Note, Sketch
from games.agricola.board.landscape import Landscape, landscape
from games.agricola.board.ledger import Line, ledger
from games.agricola.rules import food
from games.agricola.rules.actions.promising import rounds_told
from games.agricola.rules.cards import named
from games.agricola.rules.components import BOX
from games.agricola.rules.faces import HAND_KINDS, KIND_NAMES
from games.agricola.rules.farmer import Farmer
from games.agricola.rules.goods import ANIMALS, GOODS, Good, pictured, total
from games.agricola.rules.steps.drafting import of_kind
from games.agricola.rules.world import Farm, Phase
from games.kit import counted, listed


@dataclass(frozen=True)
class Homestead:
    farm: Farm
    land: Landscape
    supply: tuple[tuple[Good, int], ...]
    lines: tuple[Line, ...]
    points: int
    then: int
    cards: tuple[Shown, ...]
    holding: str
    """What anybody can tell of the hand."""
    promised: list[str]
    at_home: str
    needs: int | None
    """The food for the next harvest, if there is one."""
    outlook: Note | None


def homestead(me: Farmer, sketch: Sketch, after: Farmer | None = None) -> Homestead:
    lines = ledger(me, after)
    harvest = _next_harvest(me)
    needs = None if harvest is None else me.food_needed(grown_up=harvest != me.world.round)
    return Homestead(
        farm=me.farm,
        land=landscape(me, sketch),
        supply=tuple((good, me.farm.stock[good]) for good in GOODS if good not in ANIMALS),
        lines=lines,
        points=sum(line.points for line in lines),
        then=sum(line.then for line in lines),
        cards=in_play(me),
        holding=_holding(me.farm),
        promised=_promised(me.farm),
        at_home=_at_home(me),
        needs=needs,
        outlook=_outlook(me, harvest, needs) if harvest and needs is not None else None,
    )


def _next_harvest(me: Farmer) -> int | None:
    """The round after which the player next feeds."""
    return next(
        (each for each in BOX.game.harvest_after_rounds if each >= me.world.round + me.farm.fed), None
    )


def _outlook(me: Farmer, harvest: int, needs: int) -> Note:
    farm, rates = me.farm, food.feeding_rates(me)
    due = [promise for promise in farm.promises if promise.round <= harvest and "food" in promise.goods]
    coming = sum(promise.goods["food"] for promise in due)
    text = f"You have {farm.stock['food']}"
    if due:
        text += f"; {named(dict.fromkeys(promise.card for promise in due))} will bring {coming}"
    is_short = farm.stock["food"] + coming < needs
    if is_short and (more := food.food_from(rates, farm.stock)):
        text += f", and your goods could make {more} more"
    when = "This round’s harvest" if harvest == me.world.round else f"The harvest after round {harvest}"
    return Note("warn" if is_short else "good", f"{when} needs {needs} food.", f"{text}.")


def _promised(farm: Farm) -> list[str]:
    rounds: dict[str, list[int]] = {}
    for number in sorted({promise.round for promise in farm.promises}):
        goods = total(promise.goods for promise in farm.promises if promise.round == number)
        rounds.setdefault(pictured(goods), []).append(number)
    return [f"{goods} in {rounds_told(tuple(numbers))}" for goods, numbers in rounds.items()]


def _holding(farm: Farm) -> str:
    counts = [
        counted(count, KIND_NAMES[kind]) for kind in HAND_KINDS if (count := len(of_kind(farm.hand, kind)))
    ]
    told = [f"Holds {listed(counts)}."] if counts else []
    return " ".join(told + ([f"{counted(len(farm.packs), 'pack')} to pick from."] if farm.packs else []))


def _at_home(me: Farmer) -> str:
    if me.world.phase is not Phase.WORK:
        return ""
    return f"{me.farm.at_home} to place" if me.farm.at_home else "All placed"
