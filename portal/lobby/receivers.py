"""A table's link survives sign-up, even if the address is then confirmed in another browser."""

from allauth.account.signals import user_signed_up
from django.dispatch import receiver
from django.http import HttpRequest

from portal.accounts.models import User
from portal.lobby.invitations import follow_link
from portal.play.models import Status, Table

FOLLOWED_LINK = "followed_table_link"


@receiver(user_signed_up)
def keep_invitation(request: HttpRequest, user: User, **_: object) -> None:
    key = request.session.pop(FOLLOWED_LINK, "")
    if table := Table.objects.filter(invite_key=key, status=Status.OPEN).first():
        follow_link(table, user)
