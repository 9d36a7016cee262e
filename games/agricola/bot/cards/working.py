"""What a card will add to the plowing, building and baking still to come, and to the playing of cards."""

from collections.abc import Iterator
from functools import cache

from msgspec.structs import replace

from games.agricola.bot.cards.habits import CERTAIN, habits_in
from games.agricola.bot.cards.rehearsal import LAST_ROUND, Rehearsal, Situation, stand_ins
from games.agricola.rules.cards import CARDS
from games.agricola.rules.components import BOX, CATEGORIES, SPACES, Do, Part
from games.agricola.rules.farmer import Farmer
from games.agricola.rules.goods import CROPS
from games.agricola.rules.terms import Deed
from games.agricola.rules.world import Phase

_FIELDS_THAT_SCORE = CATEGORIES["fields"].at_least[-1]
_STABLE_SITES = ("e1", "e2", "e3", "d3")
_OFFERS_TAKEN = 35
"""The odds that the owner can and will do what a card only allows."""
_GOOD_TRADE = 6
"""Each round, for being able to trade at all."""
_IDLE_RIVAL = 25
_EXTRA_OCCUPATION = 30


def from_deeds(rehearsal: Rehearsal) -> int:
    powers, now = rehearsal.using("after_deed", "another_card"), rehearsal.now
    if not powers:
        return 0
    me, worth = rehearsal.owner((now.round + LAST_ROUND) // 2), 0
    for deed, often in _deeds(me, now):
        tasks = [task for power in powers for task in power.after_deed(me, deed)]
        if deed.seat == me.seat and deed.played:
            tasks += [task for power in powers for task in power.another_card(me, deed)]
        for task in tasks:
            share = _OFFERS_TAKEN if task.optional else CERTAIN
            worth += now.midway.of_tasks([task]) * often * share // CERTAIN**2
    return worth


def from_fields(rehearsal: Rehearsal) -> int:
    powers, now = rehearsal.using("plowshares", "grows", "extra_sown"), rehearsal.now
    if not powers:
        return 0
    habits, prices = now.habits, now.midway.prices
    worth = sum(power.extra_sown(crop) * prices[crop] for power in powers for crop in CROPS) // 2
    worth += sum(prices[crop] for power in powers if (crop := power.grows())) // 3
    worth = worth * habits.sowings // CERTAIN
    me, wanted = rehearsal.owner(now.round), _FIELDS_THAT_SCORE - now.fields
    for often in _one_by_one(habits.plowings):
        wanted -= 1
        for share in [share for power in powers for share in power.plowshares(me, _space_for("plow"))]:
            fields = max(0, min(share.fields, wanted))
            wanted -= fields
            worth += max(0, fields * habits.field - habits.of_goods(share.cost)) * often * 2 // (3 * CERTAIN)
            me.count(Deed(me.seat, Part("plow"), _space_for("plow"), used=share.card * share.spends_a_use))
    return worth


def from_round_starts(rehearsal: Rehearsal) -> int:
    powers, now, worth = rehearsal.using("at_round_start", "keeps_at_home"), rehearsal.now, 0
    for each in now.rounds_left if powers else ():
        for house, odds in now.houses(each):
            me = rehearsal.owner(each, house)
            tasks = (task for power in powers for task in power.at_round_start(me))
            idle = sum(power.keeps_at_home(rival) for power in powers for rival in me.rivals)
            worth += (habits_in(each, now.players).of_tasks(tasks) + _IDLE_RIVAL * idle) * odds // CERTAIN
    return worth * 3 // 4


def from_free_actions(rehearsal: Rehearsal) -> int:
    """Half of the best, so that using a card up always beats keeping it."""
    powers, now, worth = rehearsal.using("at_will"), rehearsal.now, 0
    for house, odds in now.houses() if powers else ():
        me = rehearsal.owner(LAST_ROUND, house)
        me.world.phase = Phase.FEEDING
        parts = [part for power in powers for part in power.at_will(me)]
        trading = _GOOD_TRADE * len(now.rounds_left) * any(part.max is None and part.pay for part in parts)
        worth += (max([0, *map(now.midway.of_part, parts)]) // 2 + trading) * odds // CERTAIN
    return worth


def from_later_occupations(rehearsal: Rehearsal) -> int:
    habits = rehearsal.now.habits
    each = sum(
        habits.of_goods(power.before_occupation()) + _EXTRA_OCCUPATION * power.extra_occupations()
        for power in rehearsal.using("before_occupation", "extra_occupations")
    )
    return each * habits.occupations // CERTAIN


def _deeds(me: Farmer, now: Situation) -> Iterator[tuple[Deed, int]]:
    """Each with how often it will happen. The farm changes to fit the deed that has just been given."""
    habits = now.habits

    def deed(do: Do, seat: int = me.seat) -> Deed:
        return Deed(seat, Part(do), _space_for(do), {"grain": 1} if do in ("bake", "sow") else {}, 1)

    yield deed("bake"), habits.bakes if now.can_bake else habits.bakes // 2
    yield deed("plow"), habits.plowings
    yield deed("sow"), habits.sowings
    yield deed("fences"), habits.fencings * now.can_fence
    yield deed("rooms"), min(CERTAIN, habits.rooms)
    for card in stand_ins("occupation", 1):
        yield deed("occupation")._replace(played=CARDS[card].face), habits.occupations
    for card in stand_ins("minor", 1):
        yield deed("improvement")._replace(played=CARDS[card].face), habits.improvements // 2
    for rival in me.rivals:
        yield deed("bake", rival.seat), habits.bakes * 3 // 4
    # A major improvement is bought once, by one of the players.
    odds = habits.improvements * CERTAIN // habits_in(1, now.players).improvements * 2 // 3 // now.players
    for face in BOX.major_improvements:
        for seat in range(now.players):
            yield deed("improvement", seat)._replace(played=face), odds
    for built, often in enumerate(_one_by_one(habits.stables + habits.stables // 2), start=1):
        me.farm.yard = replace(me.farm.yard, stables=_STABLE_SITES[:built])
        yield deed("stables"), often
    if now.house != "stone":
        me.farm.house = "clay" if now.house == "wood" else "stone"
        yield deed("renovate"), (habits.to_clay if now.house == "wood" else habits.to_stone) // 2


def _one_by_one(often: int) -> list[int]:
    """The odds of a first time, a second and so on."""
    return [min(CERTAIN, left) for left in range(often, 0, -CERTAIN)]


@cache
def _space_for(do: Do) -> str:
    return next(space.id for space in SPACES.values() if any(part.do == do for part in space.actions))
