"""What the reader's cards add to an action space, found by asking their hooks."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from msgspec.structs import replace

from games.agricola.rules.actions import Job
from games.agricola.rules.actions.building import Building, Stables
from games.agricola.rules.actions.collecting import Collect
from games.agricola.rules.actions.fencing import Fence
from games.agricola.rules.actions.household import Renovate
from games.agricola.rules.actions.playing import PlayCard
from games.agricola.rules.cards import CARDS
from games.agricola.rules.components import RENOVATIONS, Space
from games.agricola.rules.farmer import Farmer
from games.agricola.rules.goods import CROPS, RESOURCES, Goods, amount, beyond
from games.agricola.rules.prices import Price
from games.agricola.rules.terms import Deed
from games.agricola.rules.world import Task
from games.kit import counted


class Extra(NamedTuple):
    card: str
    """By name."""
    brief: str
    """Empty if only the card's own text can say it."""

    @property
    def spoken(self) -> str:
        return f"{self.card}: {self.brief}" if self.brief else f"{self.card} applies"


def extras_on(me: Farmer, space: Space) -> tuple[Extra, ...]:
    """One for each card at most."""
    found: dict[str, str] = {}
    if me.world.workers.get(space.id):
        found = {power.card: "you may join" for power in me.powers if power.shares_space(space.id)}
    for job in (Job(me, part, space.id) for part in space.actions if me.powers):
        for card, brief in (*_changes(job), *_rewards(job)):
            if card in me.farm.cards:
                found.setdefault(card, brief)
    return tuple(Extra(CARDS[card].name, brief) for card, brief in found.items())


def _changes(job: Job) -> Iterator[tuple[str, str]]:
    """To the action itself."""
    me, action = job.me, job.action
    if isinstance(action, Collect) and not job.obstacle:
        for haul in (haul for haul in action.hauls(job) if len(haul.thanks) == 1):
            left = beyond(action.goods(job), haul.taken)
            yield haul.thanks[0], f"{_listed(left)} → {_listed(haul.extra)}" if left else _plus(haul.extra)
    elif isinstance(action, Building):
        yield from _cheaper(action.prices(job, 1))
    elif isinstance(action, Renovate):
        yield from _cheaper(way for ways in action.prices(job).values() for way in ways)
    elif isinstance(action, Fence):
        yield from ((power.card, f"{count} free") for power in me.powers if (count := power.free_fences()))
    elif isinstance(action, PlayCard):
        yield from _with_cards(job, action)
    elif job.part.do == "plow":
        for share in (share for power in me.powers for share in power.plowshares(me, job.source)):
            yield share.card, f"+{counted(share.fields, 'field')}"
    elif job.part.do == "sow":
        for power in me.powers:
            yield from (
                (power.card, f"{_plus({crop: count})} a field")
                for crop in CROPS
                if (count := power.extra_sown(crop))
            )


def _cheaper(ways: Iterable[Price]) -> Iterator[tuple[str, str]]:
    return ((card, "") for way in ways for card in way.thanks)


def _with_cards(job: Job, action: PlayCard) -> Iterator[tuple[str, str]]:
    me, cards = job.me, action.candidates(job)
    yield from ((card, _plus(goods)) for card, goods in action.advances(job).items())
    yield from _cheaper(way for card in cards for way in action.prices(job, card))
    for power in me.powers:
        if any(power.sells_as_minor(card.id) for card in cards if card.face.kind not in action.kinds(job)):
            yield power.card, ""
        if any(power.another_card(me, Deed(me.seat, job.part, job.source))):
            yield power.card, "a second card"


def _rewards(job: Job) -> Iterator[tuple[str, str]]:
    """What would follow the least that the player could do there."""
    me, part = job.me, job.part
    taken: list[Goods] = [me.world.piles.get(job.source, {}) if part.do == "collect" else part.goods]
    if part.do == "choose_resources":
        taken = [{good: 1} for good in RESOURCES]
    elif part.do == "bake":
        taken = [{"grain": 1}]
    elif (part.do == "collect" and not taken[0]) or (
        part.do == "stables" and not Stables().sites(me.farm.yard)
    ):
        return
    for deed in (Deed(me.seat, part, job.source, goods, pieces=1) for goods in taken):
        after = _having_done(me, deed)
        for task in (task for power in me.powers for task in power.after_deed(after, deed)):
            yield task.source, "" if taken[1:] else _gain(task)


def _having_done(me: Farmer, deed: Deed) -> Farmer:
    """Only as far as it is the same wherever the player builds."""
    if deed.do not in ("stables", "renovate"):
        return me
    after, yard = me.supposing({}), me.farm.yard
    if deed.do == "stables":
        after.farm.yard = replace(yard, stables=(*yard.stables, *Stables().sites(yard)[:1]))
    elif me.farm.house in RENOVATIONS:
        after.farm.house = RENOVATIONS[me.farm.house].new
    return after


def _gain(task: Task) -> str:
    if any(part.do != "take" for part in task.parts):
        return ""
    return " or ".join(
        f"{_listed(part.pay)} → {_listed(part.goods)}" if part.pay else _plus(part.goods)
        for part in task.parts
    )


def _listed(goods: Goods) -> str:
    return ", ".join(amount(count, good).replace(" ", "\N{NO-BREAK SPACE}") for good, count in goods.items())


def _plus(goods: Goods) -> str:
    return f"+{_listed(goods)}"
