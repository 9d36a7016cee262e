"""Head to head: how a player has fared against each opponent."""

from dataclasses import dataclass

from django.db.models import Case, Count, F, FilteredRelation, Q, When
from django.db.models.functions import Lower

from portal.accounts.models import User
from portal.history.figures.readers import parts_for
from portal.history.models import Role

MOST_RIVALS = 8
_BEGAN = (Role.STAYED, Role.LEFT)


@dataclass(frozen=True)
class Rival:
    name: str
    games: int
    ahead: int
    """Games in which the player finished ahead of this rival."""
    behind: int

    @property
    def level(self) -> int:
        return self.games - self.ahead - self.behind


def rivals_of(player: User, reader: User | None) -> list[Rival]:
    """The reader, if the two have met, and then the most frequent opponents."""
    both_began = Q(role__in=_BEGAN, other__role__in=_BEGAN)
    # A meeting with a substitute counts only if the substitute came out ahead, on either one's profile.
    # It goes by place, since the others' ranks take no notice of substitutes.
    ahead = both_began & Q(rank__lt=F("other__rank"))
    ahead |= Q(role=Role.SUBSTITUTE, other__role__in=_BEGAN, place__lt=F("other__place"))
    behind = both_began & Q(rank__gt=F("other__rank"))
    behind |= Q(role__in=_BEGAN, other__role=Role.SUBSTITUTE, place__gt=F("other__place"))
    is_another = Q(other__user__lt=player.pk) | Q(other__user__gt=player.pk)
    meetings = (
        parts_for(player, reader)
        .filter(outcome__counted=True)
        .alias(other=FilteredRelation("outcome__parts"))
        .filter(is_another, both_began | ahead | behind, other__user__is_active=True)
    )
    rows = (
        meetings.values_list("other__user__username")
        .annotate(games=Count("pk"), ahead=Count("pk", filter=ahead), behind=Count("pk", filter=behind))
        .order_by(
            Case(When(other__user__username=reader.username if reader else "", then=0), default=1),
            "-games",
            Lower("other__user__username"),
        )
    )
    return [Rival(*row) for row in rows[:MOST_RIVALS]]
