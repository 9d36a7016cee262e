"""What a card in play will still bring, beyond what the farm already shows."""

from functools import cache, lru_cache

from games.agricola.bot.cards.gathering import from_spaces
from games.agricola.bot.cards.reaping import SCORING_HOOKS, at_the_end, from_harvests
from games.agricola.bot.cards.rehearsal import Rehearsal, Situation, hooks_of
from games.agricola.bot.cards.saving import from_prices
from games.agricola.bot.cards.working import (
    from_deeds,
    from_fields,
    from_free_actions,
    from_later_occupations,
    from_round_starts,
)
from games.agricola.rules.cards import CARDS
from games.agricola.rules.components import BOX
from games.agricola.rules.farmer import Farmer
from games.agricola.rules.fences import fences_used
from games.agricola.rules.food import baking_rates

_PROBES = (
    from_spaces,
    from_deeds,
    from_fields,
    from_round_starts,
    from_free_actions,
    from_later_occupations,
    from_prices,
    from_harvests,
)
_JUDGED_ELSEWHERE = frozenset(
    {"on_play", "stays", "status", "counts", "from_hand", "baking_rates", "any_time_rates", "feeding_rates"}
).union(SCORING_HOOKS)
_UNKNOWN = 5
"""Each round, for a card whose workings no rehearsal brings out."""
_SMALLEST_FENCING = 3


def situation_of(me: Farmer) -> Situation:
    yard, improvements = me.farm.yard, len(me.improvements)
    return Situation(
        round=me.world.round,
        players=len(me.world.farms),
        house=me.farm.house,
        rooms=len(yard.rooms),
        fields=len(yard.fields),
        can_fence=fences_used(yard) + _SMALLEST_FENCING <= BOX.limits.fences,
        can_bake=bool(baking_rates(me)),
        occupations=len(me.cards) - improvements,
        improvements=improvements,
    )


def income(card: str, tally: int, now: Situation) -> int:
    """The goods, savings and actions. Those of a major improvement are in the weights."""
    if CARDS[card].face.kind == "major":
        return 0
    if _is_unknown(card, now.players):
        return _UNKNOWN * len(now.rounds_left)
    rehearsal = Rehearsal(card, tally, now)
    # Leaving out what does not matter to the card lets more farms share an answer.
    fields = now.fields if rehearsal.using("plowshares") else 0
    return _income(rehearsal._replace(now=now._replace(fields=fields, occupations=0, improvements=0)))


@lru_cache(maxsize=4096)
def final_bonus(card: str, tally: int, now: Situation) -> int:
    return at_the_end(Rehearsal(card, tally, now))


@lru_cache(maxsize=32768)
def _income(rehearsal: Rehearsal) -> int:
    return sum(probe(rehearsal) for probe in _PROBES)


@cache
def _is_unknown(card: str, players: int) -> bool:
    works = any(hooks_of(power) - _JUDGED_ELSEWHERE for power in CARDS[card].powers)
    scores = any(hooks_of(power) & set(SCORING_HOOKS) for power in CARDS[card].powers)
    return works and not scores and not _income(Rehearsal(card, 0, Situation(1, players)))
