"""What a player's cards let them do without a person, and what that could lead to."""

from games.agricola.rules.actions import Job
from games.agricola.rules.actions.trading import most_trades
from games.agricola.rules.farmer import Farmer
from games.agricola.rules.food import any_time_rates, food_from
from games.agricola.rules.goods import Goods, times, total

_TRADES_IN_A_CHAIN = 2


def granted(me: Farmer) -> list[Job]:
    return [Job(me, part, power.card) for power in me.tableau.granting for part in power.at_will(me)]


def at_will(me: Farmer) -> list[Job]:
    return [job for job in granted(me) if not job.obstacle]


def after_trading(me: Farmer) -> Farmer:
    """With the most of each good that trades could add, as if they cost nothing. It errs towards more."""
    trades, hopeful = [job.part for job in granted(me) if job.part.do == "trade"], me
    for _ in range(_TRADES_IN_A_CHAIN if trades else 0):
        stock = hopeful.farm.stock
        means = hopeful.supposing({}, {"food": food_from(any_time_rates(me), stock)}).farm.stock
        offers = [times(part.goods, most_trades(part, means)) for part in trades]
        gained: Goods = {good: max(each.get(good, 0) for each in offers) for good in total(offers)}
        hopeful = me.supposing({}, gained)
    return hopeful
