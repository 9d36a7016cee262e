from django.dispatch import receiver

from portal.accounts.models import User
from portal.people.ties import blocked, unblocked
from portal.sockets.nudges import nudge_users


@receiver([blocked, unblocked])
def follow_block(owner: User, **_: object) -> None:
    nudge_users([owner.pk], about="chat")
