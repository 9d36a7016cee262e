"""How often each card is played, and how often its player wins."""

from dataclasses import dataclass
from enum import StrEnum

from django.core.cache import cache
from django.db.models import Count, Q, Sum

from portal.history.figures.samples import Sample
from portal.history.figures.shares import Share
from portal.history.models import CardUse

_KEPT_SECONDS = 3600


class CardOrder(StrEnum):
    NAME = "name"
    PLAYED = "played"
    WON = "won"


@dataclass(frozen=True)
class CardRates:
    kind: str
    name: str
    played: Share
    won: Share


def card_rates(sample: Sample) -> list[CardRates]:
    """Each seat has dozens of rows, so the sums are kept until the sample gains or loses a game."""
    games = sample.outcomes().aggregate(count=Count("pk"), ids=Sum("pk"))
    key = f"cards:{sample.key}:{games['count']}:{games['ids']}"
    rates: list[CardRates] | None = cache.get(key)
    if rates is None:
        rates = _added_up(sample)
        cache.set(key, rates, _KEPT_SECONDS)
    return rates


def _added_up(sample: Sample) -> list[CardRates]:
    contested = Q(played=True, part__outcome__table__players__gt=1)
    rows = (
        CardUse.objects.filter(part__in=sample.stayers())
        .values_list("kind", "name")
        .annotate(
            chances=Count("pk"),
            plays=Count("pk", filter=Q(played=True)),
            contests=Count("pk", filter=contested),
            wins=Count("pk", filter=contested & Q(part__place=1)),
        )
    )
    return [
        CardRates(kind, name, Share(plays, chances), Share(wins, contests))
        for kind, name, chances, plays, contests, wins in rows
    ]


def by_kind(cards: list[CardRates], order: CardOrder) -> list[tuple[str, list[CardRates]]]:
    """Rates go from the highest down, and the larger sample comes first among equals."""

    def position(card: CardRates) -> tuple[float, int, str]:
        share = {CardOrder.PLAYED: card.played, CardOrder.WON: card.won}.get(order, Share(0, 0))
        return -share.fraction, -share.of, card.name.casefold()

    ordered = sorted(cards, key=position)
    kinds = sorted({card.kind for card in cards})
    return [(kind, [card for card in ordered if card.kind == kind]) for kind in kinds]
