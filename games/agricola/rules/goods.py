"""The ten goods, and how amounts of them are written and read."""

from collections.abc import Collection, Iterable
from typing import Literal, TypeAlias

from games.kit import Event, Facts, IllegalMove, Move, icon, listed

Good: TypeAlias = Literal[
    "wood", "clay", "reed", "stone", "grain", "vegetable", "sheep", "boar", "cattle", "food"
]
Goods: TypeAlias = dict[Good, int]
Material: TypeAlias = Literal["wood", "clay", "stone"]

RESOURCES: tuple[Good, ...] = ("wood", "clay", "reed", "stone")
CROPS: tuple[Good, ...] = ("grain", "vegetable")
ANIMALS: tuple[Good, ...] = ("sheep", "boar", "cattle")
GOODS: tuple[Good, ...] = (*RESOURCES, *CROPS, *ANIMALS, "food")

SPELLINGS = {
    **dict.fromkeys(("vegetables", "veg", "veggie", "veggies"), "vegetable"),
    **dict.fromkeys(("boars", "pig", "pigs"), "boar"),
    **dict.fromkeys(("cow", "cows"), "cattle"),
    **{f"{good}s": good for good in (*RESOURCES, "grain", "sheep")},
}

_COUNTS = "no one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen"
NUMBERS = {word: str(number) for number, word in enumerate(_COUNTS.split())}
_NAMES = {good: str(good) for good in GOODS}


def total(amounts: Iterable[Goods]) -> Goods:
    result: Goods = {}
    for goods in amounts:
        for good, count in goods.items():
            result[good] = result.get(good, 0) + count
    return result if all(result.values()) else some(result)


def times(goods: Goods, factor: int) -> Goods:
    return {good: count * factor for good, count in goods.items() if count * factor}


def beyond(goods: Goods, held: Goods) -> Goods:
    """What is left of `goods` once `held` is taken off, as far as it goes."""
    return {good: count - held.get(good, 0) for good, count in goods.items() if count > held.get(good, 0)}


def some(goods: Goods) -> Goods:
    return {good: count for good, count in goods.items() if count}


def in_order(goods: Goods) -> Goods:
    return {good: goods[good] for good in GOODS if good in goods} if len(goods) > 1 else goods


def noun(count: int, good: Good) -> str:
    return "vegetables" if good == "vegetable" and count != 1 else good


def amount(count: int, good: Good) -> str:
    return f"{count or 'no'} {noun(count, good)}"


def spoken(goods: Goods) -> str:
    return listed([amount(count, good) for good, count in goods.items()]) if goods else "nothing"


def either(choices: list[str], most: int | None = None) -> str:
    """Commas keep the "and" of one choice apart from the "or" between them."""
    if most and choices[most:]:
        choices = [*choices[:most], "the like"]
    return ", or ".join(choices) if any(" and " in each for each in choices) else listed(choices, "or")


def pictured(goods: Goods) -> str:
    """For the log, which draws each good."""
    parts = [f"{count} {icon(good, noun(count, good))}" for good, count in goods.items()]
    return listed(parts) if parts else "nothing"


def facts_of(goods: Goods) -> Facts:
    return {str(good): count for good, count in goods.items()}


def goods_in(event: Event) -> Goods:
    return {good: count for good in GOODS if isinstance(count := event.facts.get(good), int)}


def written(goods: Goods) -> str:
    """As a move gives them."""
    return " ".join([f"{count} {good}" for good, count in in_order(goods).items() if count])


def read_good(move: Move) -> Good:
    move.skip("wild")
    return move.one_of(_NAMES, "a good such as grain or sheep")


def read_goods(move: Move, until: Collection[str] = ()) -> Goods:
    """Read `2 grain and a sheep`, up to one of these words or the end. The caller restates the move."""
    found: list[Goods] = []
    move.respell(NUMBERS)
    move.skip("and", "a", "the", "nothing", "none")
    while move.peek() and move.peek() not in until:
        count = move.number("a number") if move.at_number() else 1
        found.append({read_good(move): count})
        move.skip("and", "a", "the")
    return in_order(total(found))


def check_held(goods: Goods, stock: Goods) -> None:
    for good in beyond(goods, stock):
        where = " in your supply" if good in CROPS else ""
        raise IllegalMove(
            f"That takes {amount(goods[good], good)}; you have {amount(stock[good], good)}{where}."
        )
