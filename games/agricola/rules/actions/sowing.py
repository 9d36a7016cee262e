"""Sowing fields, and cards that are fields."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from games.agricola.rules.actions.action import Action, Job, Obstacle, read_square
from games.agricola.rules.cards import CARDS, named
from games.agricola.rules.farmer import Farmer
from games.agricola.rules.goods import CROPS, NUMBERS, Good, Goods, beyond, check_held, read_good, spoken
from games.agricola.rules.terms import Deed
from games.agricola.rules.world import Crop
from games.agricola.rules.yard import GRID
from games.kit import IllegalMove, Move, Offer, counted, icon, listed, words_of

_SQUARE = re.compile(r"[a-z]\d+")
"""Meant for a square, whether or not the farm has it."""


def sowing_move(plan: Mapping[str, Good]) -> str:
    """`plan` gives the crop for each field."""
    fields = {crop: _fields_with(plan, crop) for crop in CROPS}
    return " ".join(["sow", *(" ".join([crop, *fields[crop]]) for crop in CROPS if fields[crop])])


def spread(
    me: Farmer, seed: Sequence[Good], plan: Mapping[str, Good] | None = None
) -> dict[str, Good] | None:
    """Each piece on the first empty field that takes it, cards before squares. None if they do not fit."""
    found, fields = dict(plan or {}), sorted(me.empty_fields.items(), key=lambda field: len(field[1]))
    for crop in seed:
        if not (
            free := next((field for field, crops in fields if crop in crops and field not in found), None)
        ):
            return None
        found[free] = crop
    return found


def read_sowing(move: Move, me: Farmer) -> dict[str, Good]:
    """A crop that names no field goes on the first that is empty."""
    plan: dict[str, Good] = {}
    anywhere: list[Good] = []
    move.respell(NUMBERS)
    while move.peek() or not (plan or anywhere):
        move.skip("a")
        count = move.number("a number of fields", least=1) if move.at_number() else None
        if move.peek() in GRID.cells:
            raise IllegalMove(f"Name the crop before its fields: “sow grain {move.peek()}”.")
        crop, before = read_good(move), len(plan)
        if crop not in CROPS:
            raise IllegalMove("Only grain and vegetables can be sown.")
        move.skip("on", "in", "and")
        while field := _read_field(move, me):
            _check_field(me, plan, field, crop)
            plan[field] = crop
            move.skip("and")
        if len(plan) == before:
            anywhere += [crop] * min(count or 1, len(GRID.cells))
        elif count not in (None, len(plan) - before):
            raise IllegalMove(f"Each field is sown with 1 {crop} from your supply.")
    if (whole := spread(me, anywhere, plan)) is None:
        cards = [field for field in me.empty_fields if field in CARDS]
        fussy = f", and {named(cards)} will not take every crop" if cards else ""
        raise IllegalMove(f"You have only {counted(len(me.empty_fields), 'empty field')}{fussy}.")
    return whole


class Sow(Action):
    verb = "sow"

    def seed(self, job: Job) -> Goods:
        """What the player has that may be sown here."""
        stock, limit = job.me.farm.stock, job.part.goods
        return {crop: min(stock[crop], limit.get(crop, 0)) if limit else stock[crop] for crop in CROPS}

    def wish(self, job: Job) -> str:
        return f"sow {spoken(job.part.goods)}" if job.part.goods else "sow"

    def obstacle(self, job: Job) -> Obstacle | None:
        fields, seed = job.me.empty_fields, self.seed(job)
        if not fields:
            return Obstacle("No empty field", "You have no empty field to sow.")
        wanted = [crop for crop in CROPS if any(crop in crops for crops in fields.values())]
        if not any(seed[crop] for crop in wanted):
            return Obstacle("No seed", f"You have no {listed(wanted, 'or')} in your supply to sow.")
        return None

    def offers(self, job: Job) -> Iterator[Offer]:
        me, seed = job.me.supposing({}), self.seed(job)

        def samples() -> Iterator[str]:
            for sown in range(len(me.empty_fields), 0, -1):
                for grain in range(max(0, sown - seed["vegetable"]), min(sown, seed["grain"]) + 1):
                    if plan := spread(me, [CROPS[place >= grain] for place in range(sown)]):
                        yield sowing_move(plan)

        yield Offer("sow", "Sow", syntax="sow [grain SQUARE …] [vegetable SQUARE …]", samples=samples)

    def play(self, job: Job, move: Move) -> Deed:
        me = job.me
        plan = dict(sorted(read_sowing(move, me).items()))
        seed: Goods = dict(Counter(plan.values()))
        if job.part.goods and beyond(seed, job.part.goods):
            raise IllegalMove(f"Only {spoken(job.part.goods)} can be sown now.")
        check_held(seed, me.farm.stock)
        move.restate(sowing_move(plan))
        me.farm.lose(seed)
        me.farm.crops |= {field: Crop(crop, me.sown(crop)) for field, crop in plan.items()}
        job.thanks += [power.card for power in me.powers if any(map(power.extra_sown, seed))]
        sown = (f"{icon(crop, crop)} on {listed(map(_name_of, _fields_with(plan, crop)))}" for crop in seed)
        return job.report(f"sowed {', and '.join(sown)}", seed, tuple(plan))


def _fields_with(plan: Mapping[str, Good], crop: Good) -> list[str]:
    return sorted((field for field in plan if plan[field] == crop), key=lambda field: (field in CARDS, field))


def _name_of(field: str) -> str:
    return named([field]) if field in CARDS else field


def _read_field(move: Move, me: Farmer) -> str | None:
    move.skip("the", "my")
    if _SQUARE.fullmatch(move.peek() or ""):
        return read_square(move)
    cards = [CARDS[power.card] for power in me.powers if power.grows()]
    return move.phrase({words_of(card.name)[:length]: card.id for card in cards for length in (1, None)})


def _check_field(me: Farmer, plan: Mapping[str, Good], field: str, crop: Good) -> None:
    name = f"The {CARDS[field].name}" if field in CARDS else field
    if field in plan:
        raise IllegalMove(f"{name if field in CARDS else f'The square {field}'} is named twice.")
    if field not in me.empty_fields:
        raise IllegalMove(f"{name} is {'already sown' if field in me.farm.crops else 'not a field'}.")
    if crop not in me.empty_fields[field]:
        raise IllegalMove(f"{name} takes no {crop}.")
