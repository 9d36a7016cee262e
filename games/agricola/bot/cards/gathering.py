"""What a card will add to its owner's visits to the spaces that give goods."""

from functools import cache

from games.agricola.bot.cards.habits import CERTAIN, habits_in
from games.agricola.bot.cards.rehearsal import Rehearsal, Situation
from games.agricola.rules.components import BOX, SPACES, Space
from games.agricola.rules.farmer import Farmer
from games.agricola.rules.terms import Deed, Haul
from games.agricola.rules.world import board_spaces

_PILE_BEYOND_A_ROUND = 2
_LURE = 12
"""Each so much that a card adds to a space makes a visit likelier by one in a hundred."""
_LIKELIEST = 40
_SHARED_SPACE = 6
"""Each round, for each space that another player cannot block."""


def from_spaces(rehearsal: Rehearsal) -> int:
    card, now = rehearsal.card, rehearsal.now
    if card not in SPACES and not rehearsal.using("after_deed", "hauls", "shares_space"):
        return 0
    later = sum(_in_round(card, rehearsal.tally, each, now.players) for each in now.rounds_left)
    return later + _in_round(card, rehearsal.tally, now.round, now.players) // 4


@cache
def _in_round(card: str, tally: int, this_round: int, players: int) -> int:
    me, habits = (
        Rehearsal(card, tally, Situation(1, players)).owner(this_round),
        habits_in(this_round, players),
    )
    stage = BOX.game.stage_of_round[max(0, this_round - 2)]
    opened = (space for space in BOX.spaces if 0 < space.stage <= stage)
    worth = 0
    for space in (*board_spaces(players, "standard"), *opened):
        extra = _added(me, space)
        odds = (habits.pile_visit if space.accumulate else habits.other_visit) + extra // _LURE
        worth += extra * min(odds, _LIKELIEST) // CERTAIN
        worth += _SHARED_SPACE * any(power.shares_space(space.id) for power in me.powers)
    if card in SPACES:
        own = SPACES[card]
        worth += (
            (habits.of_goods(own.accumulate) + habits.of_goods(own.fee)) * habits.pile_visit * 2 // CERTAIN
        )
    return worth


def _added(me: Farmer, space: Space) -> int:
    habits, best = habits_in(me.world.round, len(me.world.farms)), 0
    pile = {good: count + _PILE_BEYOND_A_ROUND for good, count in space.accumulate.items()}
    for part in (part for part in space.actions if part.do in ("collect", "take")):
        usual = pile if part.do == "collect" else part.goods
        hauls = [Haul(usual)]
        for power in me.powers if part.do == "collect" else ():
            hauls = power.hauls(me, space.id, hauls)
        for haul in hauls:
            deed = Deed(me.seat, part, space.id, haul.taken)
            tasks = (task for power in me.powers for task in power.after_deed(me, deed))
            best = max(best, habits.of_goods(haul.goods) - habits.of_goods(usual) + habits.of_tasks(tasks))
    return best
