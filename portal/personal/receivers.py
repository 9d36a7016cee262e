from collections.abc import Sequence

from django.db.models import Q, QuerySet
from django.dispatch import receiver

from portal.accounts.locks import tables_wanted
from portal.accounts.models import User
from portal.accounts.naming import renamed
from portal.lobby.eligibility import involving
from portal.lobby.models import Invitation
from portal.personal.mentions import reword_prompts
from portal.play.models import UNFINISHED, Substitution, Table


@receiver(renamed)
def follow_name(user: User, **_: object) -> None:
    reword_prompts(user)


@receiver(tables_wanted)
def tables_reached(people: Sequence[User], table_id: int | None, **_: object) -> QuerySet[Table]:
    asked = Invitation.objects.filter(Q(guest__in=people) | Q(inviter__in=people)).values("table")
    lost = Substitution.objects.filter(former__in=people).values("table")
    reached = involving(people) | Q(pk__in=asked) | Q(pk__in=lost)
    wanted = reached & Q(status__in=UNFINISHED)
    return Table.objects.filter(wanted | Q(pk=table_id) if table_id else wanted)
