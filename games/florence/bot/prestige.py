"""What a prestige card is likely to score."""

from games.florence.bot.position import Position
from games.florence.bot.worth import CERTAIN, POINT, chance
from games.florence.rules.components import BOX, PRESTIGE_CARDS, Counter, PrestigeCard
from games.florence.rules.counters import Counts

STEP_BY_ACTION = 55
STEP_BY_AUCTION = 52
"""The chance of getting one more of what a card asks for, less what it costs to go after it."""
LEVEL_CHANCE = 36
LEAD_CHANCE = 22
"""The chance of ending in front when level, and what each step of a lead adds to it."""
DOUBT_PER_ROUND = 30
"""How far each round still to come moves the estimate from how things stand to those chances."""
SQUARES_PER_STEP = 5

_STEPS_BY_ACTION = {
    Counter.BUILDINGS: STEP_BY_ACTION,
    Counter.LARGE_BUILDINGS: STEP_BY_ACTION,
    Counter.FREEDOMS: STEP_BY_ACTION,
    Counter.WORKS: CERTAIN,
}


def prestige_worth(position: Position, card: str, counts: Counts, actions: int) -> int:
    """`actions` is how many the bot has left in the game."""
    printed, rounds = PRESTIGE_CARDS[card], BOX.game.rounds - position.world.round
    if printed.counter is None:
        return printed.pp * POINT * _chance_to_meet(printed, counts, actions, rounds) // CERTAIN

    own, others = counts[printed.counter], [rival[printed.counter] for rival in position.rivals]
    lead = own - max(others) if printed.kind == "most" else min(others) - own
    as_it_stands = printed.pp if lead > 0 else printed.tie_pp if lead == 0 and own else 0
    step = SQUARES_PER_STEP if printed.counter is Counter.EMPTY_SQUARES else 1
    in_time = printed.pp * POINT * chance(LEVEL_CHANCE + LEAD_CHANCE * lead // step) // CERTAIN
    doubt = chance(DOUBT_PER_ROUND * rounds)
    return (as_it_stands * POINT * (CERTAIN - doubt) + in_time * doubt) // CERTAIN


def _chance_to_meet(card: PrestigeCard, counts: Counts, actions: int, auctions: int) -> int:
    likelihood = CERTAIN
    for counter, least in card.needs.items():
        for _ in range(least - counts[counter]):
            if counter in _STEPS_BY_ACTION:
                actions -= 1
            else:
                auctions -= 1
            likelihood = likelihood * _STEPS_BY_ACTION.get(counter, STEP_BY_AUCTION) // CERTAIN
    return likelihood if min(actions, auctions) >= 0 else 0
