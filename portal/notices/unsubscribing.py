"""Getting fewer notices. The link in a mail works without logging in, and can do nothing else."""

from django.core.signing import BadSignature, Signer
from django.urls import reverse

from portal.accounts.models import MailWhen, User
from portal.play.changes import changing
from portal.play.models import Seat, Table, seat_of
from portal.site.address import absolute_url


def unsubscribe_url(user: User, table: Table | None) -> str:
    return absolute_url(
        reverse("unsubscribe", args=[_signer().sign(f"{user.pk}-{table.pk if table else 0}")])
    )


def named_by(key: str) -> tuple[User, Seat | None]:
    """Raises User.DoesNotExist."""
    try:
        user_id, table_id = map(int, _signer().unsign(key).split("-"))
    except BadSignature:
        raise User.DoesNotExist from None
    return User.objects.get(pk=user_id), Seat.objects.filter(user=user_id, table=table_id).first()


def stop_mail(user: User) -> None:
    user.mail_when = MailWhen.NEVER
    user.save(update_fields=["mail_when"])


def set_muted(table_id: int, user: User, muted: bool) -> None:
    """Under the table's lock, since a move saves whole seats. Nobody else can tell."""
    with changing(table_id) as change:
        if seat := seat_of(user, change.seats):
            seat.muted = muted
            seat.save()


def _signer() -> Signer:
    return Signer(salt="unsubscribe", sep=".")
