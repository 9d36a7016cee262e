"""Cards as the page shows them: in play, or on offer with the ways to pay."""

from collections.abc import Iterator
from dataclasses import dataclass

from games.agricola.board.desk import Desk
from games.agricola.board.errands import Pick
from games.agricola.rules.actions import ACTIONS
from games.agricola.rules.actions.action import Job
from games.agricola.rules.actions.playing import PlayCard
from games.agricola.rules.cards import CARDS
from games.agricola.rules.components import Part
from games.agricola.rules.faces import Face
from games.agricola.rules.goods import Good, pictured, spoken
from games.agricola.rules.paying import with_price
from games.agricola.rules.prices import affordable
from games.kit import icon
from games.kit.notation import listed


@dataclass(frozen=True)
class Shown:
    face: Face
    text: str
    """It holds the marks of icons, as a log line does."""
    price: str = ""
    ways: tuple[Pick, ...] = ()
    lacks: str = ""

    @property
    def is_picked(self) -> bool:
        return any(way.press and way.press.picked for way in self.ways)


def shown(card: str) -> Shown:
    face = CARDS[card].face
    return Shown(face, effect_of(face))


def price_of(face: Face) -> str:
    cost = pictured(face.cost)
    return f"{cost}, or return a {face.or_return.title()}" if face.or_return else cost


def effect_of(face: Face) -> str:
    return " ".join(_effects(face))


def on_offer(desk: Desk, buying: Job | None) -> list[Shown]:
    """What the reader lacks for each shows at all times, so that they can save up."""
    cards = []
    for card in (CARDS[each] for each in desk.view.majors):
        face, ways, lacks = card.face, [], ""
        if desk.view.seat is not None:
            job = buying or Job(desk.me, Part("improvement", kinds=("major",)), "improvement")
            action = ACTIONS[job.part.do]
            assert isinstance(action, PlayCard)
            prices, hindrance = action.prices(job, card), action.hindrance(job, card)
            lacks = hindrance.brief if hindrance else ""
            for way in affordable(desk.me, prices) if buying and card in action.candidates(job) else ():
                label = f"{'Return' if way.returned else 'Pay'} {way.spoken}"
                ways.append(Pick(label, desk.toggle(with_price(f"play {card.id}", way, prices))))
        cards.append(Shown(face, effect_of(face), price_of(face), tuple(ways), lacks))
    return cards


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
