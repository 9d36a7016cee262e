"""The mail that says it is your turn."""

from django.core.mail import EmailMessage
from django.template.loader import render_to_string
from django.utils import timezone

from games.kit.events import plain_text
from portal.notices.addresses import address_of
from portal.play import history
from portal.play.models import Seat, Status
from portal.play.sights import sitting_at
from portal.site.address import absolute_url

_MOST_NEWS = 40


def turn_mail(whose: Seat) -> EmailMessage | None:
    """None if the turn has been taken meanwhile."""
    sitting = sitting_at(whose.table_id, whose.index)
    table, seat = sitting.table, sitting.seats[whose.index]
    if not (seat.user and seat.owed and table.status == Status.RUNNING):
        return None
    if not (address := address_of(seat.user)):
        return None

    news = history.news(sitting, _MOST_NEWS)
    context = {
        "table": table,
        "seat": seat,
        "others": [other for other in sitting.seats if other != seat],
        "news": [plain_text(line.text, sitting.names) for line in news.lines],
        "earlier": news.earlier,
        "url": absolute_url(table.get_absolute_url()),
    }
    with timezone.override(seat.user.time_zone or "UTC"):
        body = render_to_string("notices/turn.txt", context)
    return EmailMessage(f"[Turnpost] Your turn: {table}", body, to=[address])
