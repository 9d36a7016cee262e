"""The searches for a construction, against trying everything that the rules allow."""

from collections import Counter
from functools import cache
from itertools import combinations, permutations, product

from hypothesis import given, settings
from hypothesis import strategies as st

from games.bargello.rules.components import COLOURS, EQUIPMENT, TAPESTRIES, Effect
from games.bargello.rules.construction import ways_to_construct
from games.bargello.rules.planning import constructions
from games.bargello.rules.plans import Bench
from games.bargello.rules.threads import in_colour_order
from games.bargello.rules.toolkit import toolkit_of
from games.bargello.rules.world import Slot
from games.kit import Dice
from tests.games.bargello.positions import ANN, in_workshop

quickly = settings(derandomize=True, database=None, deadline=None, max_examples=400)
# Seeds spread the positions evenly; drawn piece by piece, most would be nearly empty.
some_dice = st.integers(0, 10**9).map(lambda seed: Dice(str(seed)))


def amount(equipment, effect):
    return sum(EQUIPMENT[each].amount for each in equipment if EQUIPMENT[each].effect is effect)


@cache
def will_do(card, equipment, removed):
    """The construction test, as the rules state it."""
    need, got = Counter(card.threads), Counter(removed)
    owned = [EQUIPMENT[each] for each in equipment]
    missing, spare = (need - got).total(), (got - need).total()
    pots = sum(each.effect is Effect.DYE and need[each.colour] > got[each.colour] for each in owned)
    book = sum(each.amount for each in owned if each.pattern is card.pattern)
    dyed = min(spare, pots)
    return missing - dyed <= book and spare - dyed <= amount(equipment, Effect.COMB)


def least_tweezing(card, equipment, tray):
    """For each pair of end counts that can work, the fewest threads to tweeze."""
    least = {}
    for left in range(len(tray) + 1):
        for right in range(len(tray) - left + 1):
            ends, middle = tray[:left] + tray[len(tray) - right :], tray[left : len(tray) - right]
            for size in range(amount(equipment, Effect.TWEEZERS) + 1):
                lifts = combinations(middle, size)
                if any(will_do(card, equipment, tuple(sorted(ends + lifted))) for lifted in lifts):
                    least[left, right] = size
                    break
    return least


def reachable_trays(tray, shuttles, price, lying):
    trays = {tray}
    for _ in range(shuttles):
        trays |= {each[cut:] + each[:cut] for each in trays for cut in (1, -1)}
    for _ in range(price):
        trays = {paid for each in trays if each for paid in (each[1:], each[:-1])}
    return {
        order[:cut] + each + order[cut:]
        for each, order, cut in product(trays, set(permutations(lying)), range(len(lying) + 1))
    }


def a_card_and_equipment(dice):
    card = dice.pick(list(TAPESTRIES.values()))
    useful = [
        each.id
        for each in EQUIPMENT.values()
        if each.colour in card.threads or each.pattern is card.pattern or each.id >= "E15"
    ]
    return card, tuple(dice.shuffled(useful)[: dice.roll(6)])


def threads_near(card, count, dice):
    return tuple(dice.pick([*card.threads, *card.threads, *COLOURS]) for _ in range(count))


@quickly
@given(some_dice)
def test_ways_to_construct_finds_every_pair_of_ends_with_the_least_tweezing(dice):
    card, equipment = a_card_and_equipment(dice)
    tray = threads_near(card, dice.roll(10), dice)
    ways = list(ways_to_construct(card, tray, toolkit_of(equipment)))
    assert {(way.left, way.right): len(way.tweezed) for way in ways} == least_tweezing(card, equipment, tray)
    for way in ways:
        positions = way.positions(len(tray))
        assert len(set(positions)) == len(positions)
        assert will_do(card, equipment, tuple(tray[position - 1] for position in positions))


@quickly
@given(some_dice, st.booleans())
def test_constructions_finds_a_legal_plan_exactly_when_one_exists(dice, from_row):
    card, equipment = a_card_and_equipment(dice)
    tray = threads_near(card, dice.roll(8), dice)
    price = dice.roll(3) if from_row else 0
    lying = threads_near(card, dice.roll(4), dice) if from_row else ()
    others = [Slot(each) for each in TAPESTRIES if each != card.id][:price]
    row = [*others, Slot(card.id, in_colour_order(lying))] if from_row else []
    bench = Bench(tray, [] if from_row else [card.id], row, toolkit_of(equipment))

    plans = list(constructions(bench, card.id))
    trays = reachable_trays(tray, amount(equipment, Effect.SHUTTLE), price, lying)
    assert bool(plans) == any(least_tweezing(card, equipment, each) for each in trays)
    for plan in plans:
        assert will_do(card, equipment, tuple(bench.work_out(plan).used))

    for plan in plans[:1] + plans[-1:]:
        letters = " ".join(colour[0] for colour in tray)
        slots = ",".join(" ".join([slot.card, *(colour[0] for colour in slot.threads)]) for slot in row)
        game = in_workshop(letters, " ".join(bench.hand), " ".join(equipment), row=slots)
        assert game.play(ANN, str(plan)) == str(plan)
        assert game.player().tapestries == [card.id]
