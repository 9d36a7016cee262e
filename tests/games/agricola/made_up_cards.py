"""Hand cards for tests, most of them modelled on cards of the E deck. Between them they use every hook."""

from games.agricola.rules.cards import Card, Rate
from games.agricola.rules.components import SPACES, Face, Part
from games.agricola.rules.housing import Herd, Pen


def _face(name, kind, **printed):
    return Face(id=name.lower().replace(" ", "_"), name=name, kind=kind, **printed)


_TRADES = ("Carter", "Miller", "Tinker")
_TOOLS = [f"Tool {number}" for number in range(1, 21)]
HAND_CARDS = [
    *(Card(_face(name, "occupation")) for name in _TRADES),
    *(Card(_face(name, "minor")) for name in _TOOLS),
    Card(_face("Gold Plate", "minor", cost={"stone": 9})),
    Card(_face("Simple Fireplace", "minor", family="fireplace", cook={"sheep": 1})),
]


def card(name, kind="minor", **printed):
    def add(card_type):
        HAND_CARDS.append(card_type(_face(name, kind, **printed)))
        return card_type

    return add


def take(**goods):
    return Part("take", goods)


@card("Market Stall", cost={"grain": 1}, passes_left=True)
class MarketStall(Card):
    def on_play(self, me):
        yield self.task(me, take(vegetable=1))


@card("Apprenticeship")
class Apprenticeship(Card):
    def on_play(self, me):
        yield self.task(me, Part("occupation", food_cost=(2,)))


@card("Plow Driver", "occupation")
class PlowDriver(Card):
    def at_round_start(self, me):
        if me.farm.house == "stone":
            yield self.task(me, Part("plow", cost={"food": 1}), optional=True)


@card("Corn Scoop")
class CornScoop(Card):
    def after_space(self, me, space):
        if space == "grain":
            yield self.task(me, take(grain=1))


@card("Raft")
class Raft(Card):
    def after_space(self, me, space):
        if space == "fishing":
            yield self.task(me, take(food=1), take(reed=1))


@card("Woodcutter", "occupation")
class Woodcutter(Card):
    def after_deed(self, me, deed):
        if deed.seat == me.seat and deed.source in SPACES and deed.goods.get("wood"):
            yield self.task(me, take(wood=1))


@card("Bread Seller", "occupation")
class BreadSeller(Card):
    def after_deed(self, me, deed):
        if deed.do == "bake":
            yield self.task(me, take(food=deed.goods["grain"]))


@card("Field Warden", "occupation")
class FieldWarden(Card):
    def shares_space(self, space):
        return space in ("vegetable", "plow", "plow_sow")


@card("Potato Dibber")
class PotatoDibber(Card):
    def extra_sown(self, crop):
        return int(crop == "vegetable")


@card("Axe")
class Axe(Card):
    def other_prices(self, me, purchase):
        if purchase.what == "room" and me.farm.house == "wood":
            yield {"wood": 2, "reed": 2}


@card("Clay Roof")
class ClayRoof(Card):
    def other_prices(self, me, purchase):
        if purchase.what == "room":
            yield {"wood": 5, "clay": 2}
        if purchase.what == "renovation":
            yield {"clay": len(me.farm.yard.rooms) + 1}


@card("Thatcher", "occupation")
class Thatcher(Card):
    def discount(self, me, purchase):
        return {"reed": 1} if purchase.what in ("room", "renovation") else {}


@card("Stonecutter", "occupation")
class Stonecutter(Card):
    def discount(self, me, purchase):
        return {"stone": 1}


@card("Hedge Keeper", "occupation")
class HedgeKeeper(Card):
    def discount(self, me, purchase):
        return {"wood": min(3, purchase.pieces - 1)} if purchase.what == "fences" else {}


@card("Windmill")
class Windmill(Card):
    def any_time_rates(self, me):
        yield Rate("grain", 2, card=self.id)


@card("Master Brewer", "occupation")
class MasterBrewer(Card):
    def feeding_rates(self, me):
        yield Rate("grain", 3, 1, self.id)


@card("Bakers Oven")
class BakersOven(Card):
    def baking_rates(self, me):
        yield Rate("grain", 5, 2, self.id)


@card("Drinking Trough")
class DrinkingTrough(Card):
    def pens(self, me, pens):
        return tuple(
            pen._replace(room=Herd(*(room + 2 for room in pen.room))) if pen.kind == "pasture" else pen
            for pen in pens
        )


@card("Animal Yard", cost={"wood": 2}, vp=1)
class AnimalYard(Card):
    def unmet(self, me):
        has_one = any(card.face.kind == "occupation" for card in me.cards)
        return "" if has_one else "The Animal Yard needs an occupation."

    def pens(self, me, pens):
        return (*pens, Pen("card", (), Herd(2, 2, 2), mixed=2))


@card("Spindle")
class Spindle(Card):
    def in_field_phase(self, me):
        if me.herd.sheep >= 3:
            yield self.task(me, take(food=2 if me.herd.sheep > 4 else 1))


@card("Cook", "occupation")
class Cook(Card):
    def appetites(self, me, appetites):
        return appetites[:2] + [1] * len(appetites[2:])


@card("Shepherd", "occupation")
class Shepherd(Card):
    def young(self, me, young):
        return young._replace(sheep=2) if me.herd.sheep >= 4 else young


@card("Clogs")
class Clogs(Card):
    def bonus(self, me):
        return {"wood": 0, "clay": 1, "stone": 2}[me.farm.house]
