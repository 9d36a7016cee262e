"""A card as the page shows it: its face in words, and how it stands in play."""

from collections.abc import Iterator
from dataclasses import dataclass

from games.agricola.board.errands import Pick
from games.agricola.rules.actions.playing import to_return
from games.agricola.rules.cards import Card
from games.agricola.rules.faces import KIND_NAMES, Face
from games.agricola.rules.farmer import Farmer
from games.agricola.rules.goods import Good, amount, pictured, spoken
from games.agricola.rules.housing import Pen, arrangement, largest_herds
from games.agricola.rules.prerequisites import worded
from games.kit import counted, icon, listed, plain_text


@dataclass(frozen=True)
class Shown:
    face: Face
    has_terms: bool = True
    """Whether the cost and the prerequisite still matter."""
    status: str = ""
    ways: tuple[Pick, ...] = ()
    lacks: str = ""
    is_playable: bool = False

    def __hash__(self) -> int:
        """A face holds dictionaries, though they never change."""
        return hash((self.face.id, self.has_terms, self.status, self.ways, self.lacks, self.is_playable))

    @property
    def kind(self) -> str:
        return KIND_NAMES[self.face.kind]

    @property
    def text(self) -> str:
        """Like the price, it may hold the marks of icons, as a log line does."""
        return self.face.text or " ".join(_effects(self.face))

    @property
    def summary(self) -> str:
        """In plain words, for a card that is shown by its name alone."""
        points = f", {counted(self.face.vp, 'point')}" if self.face.vp else ""
        status = f" {self.status}." if self.status else ""
        return plain_text(f"{self.kind.capitalize()}{points}. {self.text}{status}", ())

    @property
    def price(self) -> str:
        face = self.face
        if face.returns:
            return f"Return {to_return(face.returns)}"
        if not face.cost:
            return "" if face.kind == "occupation" else "Free"
        cost = listed(map(pictured, filter(None, [face.cost, face.cost_alt])), "or")
        cost = cost.replace(" [", "\N{NO-BREAK SPACE}[")
        if face.kind == "occupation":
            return f"{cost} more"
        return f"{cost}, or return a {face.or_return.title()}" if face.or_return else cost

    @property
    def needs(self) -> str:
        return listed(worded(self.face.prerequisite)) if self.face.prerequisite else ""

    @property
    def is_picked(self) -> bool:
        return any(way.press and way.press.picked for way in self.ways)


def in_play(me: Farmer) -> tuple[Shown, ...]:
    pens = me.pens
    return tuple(
        Shown(card.face, has_terms=False, status=". ".join(_status(me, card, pens))) for card in me.cards
    )


def _status(me: Farmer, card: Card, pens: tuple[Pen, ...]) -> Iterator[str]:
    for power in card.powers:
        if status := power.status(me):
            yield status
        if power.grows():
            crop = me.farm.crops.get(card.id)
            yield f"{amount(crop.count, crop.good)} growing" if crop else "Not sown"
    if any(pen.card == card.id for pen in pens):
        loads = arrangement(pens, largest_herds(pens, me.herd)[0]) or ()
        held = next(load for pen, load in zip(pens, loads, strict=True) if pen.card == card.id)
        yield f"Holds {spoken(held.goods)}" if any(held) else "Empty"


def _effects(face: Face) -> Iterator[str]:
    if face.cook:
        by_food: dict[int, list[Good]] = {}
        for good, food in sorted(face.cook.items(), key=lambda rate: rate[1]):
            by_food.setdefault(food, []).append(good)
        first, *rest = (
            f"{listed((icon(good, good) for good in goods), 'or')} for {food}"
            for food, goods in by_food.items()
        )
        yield f"Cook {'; '.join([f'{first} food', *rest])}."
    if face.bake:
        most = face.bake.max_grain
        how_much = "any" if most is None else f"up to {most}" if most > 1 else "1"
        each = "" if most == 1 else " each"
        yield f"Bake {how_much} {icon('grain', 'grain')} for {face.bake.food} food{each}."
    if face.bake_on_purchase:
        yield "You may bake on buying it."
    if exchange := face.harvest_exchange:
        yield f"Each harvest, {pictured({exchange.good: 1})} for {exchange.food} food."
    if bonus := face.bonus:
        points, counts = (listed(map(str, figures), "or") for figures in (bonus.vp, bonus.at_least))
        yield f"At the end, {points} points for {counts} {icon(bonus.good, bonus.good)}."
    if face.promise:
        yield f"{spoken(face.promise.goods)} at the start of each of the next {face.promise.rounds} rounds."
