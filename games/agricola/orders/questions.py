"""The questions that cards raise again and again. They are known by mechanism, and never by name."""

from collections.abc import Sequence
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from games.agricola.rules.actions import Job
from games.agricola.rules.actions.collecting import Collect
from games.agricola.rules.cards import CARDS
from games.agricola.rules.components import SPACES, Do, Part
from games.agricola.rules.farmer import Farmer
from games.agricola.rules.goods import Good, spoken
from games.agricola.rules.powers.building import AfterFencing
from games.agricola.rules.powers.fields import CardField
from games.agricola.rules.powers.gathering import DoubleHaul, LeaveBehind, OneMore, SpaceBonus
from games.agricola.rules.powers.kitchen import BakesAfterOthers, BakesBeforeFeeding
from games.agricola.rules.powers.power import Power
from games.agricola.rules.powers.society import SecondCard
from games.agricola.rules.powers.windfalls import AtRoundStart
from games.agricola.rules.steps.tasks import apparent_jobs
from games.agricola.rules.view import FarmView
from games.agricola.rules.world import Phase, Task

_SITED: dict[Do, str] = {"plow": "plow a field", "rooms": "add a room", "stables": "build a stable"}


class Kind(Enum):
    HAUL = auto()
    """How to take from a pile."""
    PURCHASE = auto()
    GIFT = auto()
    """Which of several goods."""
    BAKE = auto()
    SITE = auto()
    SECOND_CARD = auto()


class CardQuestion(NamedTuple):
    cards: tuple[str, ...]
    """Cards that bear on the same pile are answered together, under the name of the first."""
    kind: Kind
    wish: str
    """What a yes does: "leave 1 wood for 2 food"."""
    may_decline: bool = True
    gifts: tuple[Good, ...] = ()
    part: Part | None = None
    """What is built on a site."""
    costs_food: bool = False
    at_harvest_only: bool = False

    @property
    def card(self) -> str:
        return self.cards[0]

    def is_asked(self, me: Farmer, tasks: Sequence[Task]) -> bool:
        """Whether these tasks hold this question, and nothing else."""
        if self.at_harvest_only and me.world.phase is Phase.WORK:
            return False
        jobs = jobs_asked(me, tasks)
        if self.kind is not Kind.HAUL:
            return bool(jobs) and all(job.source == self.card for job in jobs)
        if len(jobs) != 1 or jobs[0].part.do != "collect":
            return False
        return any(card in haul.thanks for haul in Collect().hauls(jobs[0]) for card in self.cards)


def jobs_asked(me: Farmer, tasks: Sequence[Task]) -> list[Job]:
    return [job for task in tasks for job in apparent_jobs(me, task)]


def questions_of(cards: Sequence[str]) -> tuple[CardQuestion, ...]:
    return _questions(tuple(cards))


def questions_to_come(farm: FarmView, now: int) -> list[CardQuestion]:
    """Without those of cards whose time is over."""

    def is_over(power: Power) -> bool:
        if not isinstance(power, AtRoundStart):
            return False
        is_late = power.played_by is not None and farm.tallies.get(power.card, 0) > power.played_by
        return is_late or power.until_round < now

    return [each for each in questions_of(farm.cards) if not any(map(is_over, CARDS[each.card].powers))]


@lru_cache(maxsize=512)
def _questions(cards: tuple[str, ...]) -> tuple[CardQuestion, ...]:
    found: dict[object, CardQuestion] = {}
    for power in (power for card in cards for power in CARDS[card].powers):
        if question := _raised_by(power):
            topic = tuple(power.leave) if isinstance(power, LeaveBehind) else power.card
            if first := found.get(topic):
                question = first._replace(
                    cards=(*first.cards, power.card), wish=f"{first.wish}, and {question.wish}"
                )
            found[topic] = question
    return tuple(found.values())


def _raised_by(power: Power) -> CardQuestion | None:
    card = (power.card,)
    match power:
        case LeaveBehind(leave=leave, goods=goods):
            return CardQuestion(card, Kind.HAUL, f"leave {spoken(leave)} for {spoken(goods)}")
        case DoubleHaul(spaces=spaces):
            return CardQuestion(card, Kind.HAUL, f"take double on {SPACES[spaces[0]].name} and pay the fees")
        case OneMore(good=good, pay=pay):
            return CardQuestion(
                card, Kind.PURCHASE, f"pay {spoken(pay)} for 1 more {good}", costs_food="food" in pay
            )
        case CardField(crop=crop, sells_for=food) if food:
            return CardQuestion(card, Kind.PURCHASE, f"turn its {crop} into {spoken(food)}")
        case SpaceBonus(one_of=gifts) if gifts[1:]:
            kinds = tuple(next(iter(gift)) for gift in gifts)
            return CardQuestion(card, Kind.GIFT, "take", may_decline=False, gifts=kinds)
        case BakesAfterOthers():
            return CardQuestion(card, Kind.BAKE, "bake")
        case BakesBeforeFeeding():
            return CardQuestion(card, Kind.BAKE, "bake", at_harvest_only=True)
        case AtRoundStart(may=part) if part.do in _SITED:
            price = f" for {spoken(part.cost)}" if part.cost else ""
            return CardQuestion(
                card, Kind.SITE, _SITED[part.do] + price, part=part, costs_food="food" in (part.cost or {})
            )
        case AfterFencing(in_turn=(*_, part)) if part.do in _SITED:
            return CardQuestion(card, Kind.SITE, _SITED[part.do], may_decline=False, part=part)
        case SecondCard():
            return CardQuestion(card, Kind.SECOND_CARD, "play a second card")
    return None
