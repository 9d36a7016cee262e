from collections.abc import Sequence

from django.db.models import Q
from django.dispatch import receiver

from portal.accounts.locks import table_locks_wanted
from portal.accounts.models import User
from portal.accounts.naming import renamed
from portal.lobby.admission import involving
from portal.lobby.models import Invitation
from portal.personal.mentions import reword_prompts
from portal.play.models import IN_PLAY, Status, Substitution, Table


@receiver(renamed)
def follow_name(user: User, **_: object) -> None:
    reword_prompts(user)


@receiver(table_locks_wanted)
def lock_tables(people: Sequence[User], **_: object) -> None:
    asked = Invitation.objects.filter(Q(guest__in=people) | Q(inviter__in=people)).values("table")
    lost = Substitution.objects.filter(former__in=people).values("table")
    reached = involving(people) | Q(pk__in=asked) | Q(pk__in=lost)
    tables = Table.objects.filter(reached, status__in=[Status.OPEN, *IN_PLAY]).order_by("pk")
    list(tables.select_for_update(no_key=True).values_list("pk"))
