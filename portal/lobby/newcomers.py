"""Where sign-up is by invitation, the link of an open table counts as one."""

from django.dispatch import receiver
from django.http import HttpRequest

from portal.accounts.admission import Voucher, vouchers_wanted
from portal.lobby.receivers import FOLLOWED_LINK
from portal.play.models import Status, Table


@receiver(vouchers_wanted)
def offer_table_link(request: HttpRequest, **_: object) -> Voucher | None:
    """For as many accounts as the table has seats, so that a link which gets out does little harm."""
    key = request.session.get(FOLLOWED_LINK)
    table = Table.objects.filter(invite_key=key, status=Status.OPEN).first() if key else None
    return Voucher(f"table {table.pk}", table.host, table.players) if table and table.host else None
