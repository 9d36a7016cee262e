from django.dispatch import receiver

from portal.accounts.models import User
from portal.accounts.operator_actions import commanded
from portal.moderation import audit
from portal.moderation.models import Action


@receiver(commanded)
def record_command(person: User, deed: str, means: str, appoints: bool, **_: object) -> None:
    audit.record(None, Action.APPOINT if appoints else Action.ADMINISTER, means, deed, person=person)
