"""A mail about one table. They all share a subject and a first reference, and so make one thread."""

from django.core.mail import EmailMessage
from django.utils.crypto import salted_hmac

from games.kit.events import plain_text
from games.kit.running.match import Sight
from portal.notices.addresses import message_id
from portal.notices.layout import laid_out
from portal.notices.models import Notice
from portal.notices.order_sheet import order_sheet
from portal.notices.slips import reply_address
from portal.notices.topics import ANSWER, Wording
from portal.notices.turn_sheet import TurnSheet, turn_sheet
from portal.play import logbook
from portal.play.models import IN_PLAY, Status, Table
from portal.play.refusals import TableBroken
from portal.play.sights import Sitting
from portal.site.address import absolute_url

_MOST_NEWS = 40


def table_mail(notice: Notice, wording: Wording, sitting: Sitting) -> EmailMessage:
    assert notice.user is not None
    table, seat = sitting.table, sitting.seat
    # People answer the last mail of a thread, so each takes replies and holds the turn that is waiting.
    is_playable = seat is not None and table.status in IN_PLAY
    sight = _sight(sitting) if is_playable else None
    sheet = _sheet(wording, sitting, sight) if sight else None
    reply_to = reply_address(seat, sheet.moves if sheet else []) if seat and is_playable else ""
    has_news = sheet is not None or wording.news_after is not None
    news = logbook.news(sitting, _MOST_NEWS, wording.news_after) if has_news else logbook.News([], 0)
    is_waiting = is_playable and table.status == Status.RUNNING and not sitting.has_turn
    context = {
        "wording": wording,
        "sitting": sitting,
        "sheet": sheet,
        "orders": order_sheet(sitting, sight) if has_news or notice.topic == ANSWER else None,
        "reply_to": reply_to,
        "news": [plain_text(line.text, sitting.names_at(line.version)) for line in news.lines],
        "earlier": news.earlier,
        "awaited": [each for each in sitting.others if each.owed and is_waiting],
        "url": absolute_url(wording.path or table.get_absolute_url()),
    }
    message = laid_out("table", wording.subject or str(table), context, notice.user, table if seat else None)
    message.reply_to = [reply_to] if reply_to else []
    parent = notice.facts.get("in_reply_to")
    references = [_thread(table), *([parent] if parent else [])]
    message.extra_headers |= {"References": " ".join(references), "In-Reply-To": references[-1]}
    return message


def _sight(sitting: Sitting) -> Sight | None:
    try:
        return sitting.sight()
    except TableBroken:
        return None  # The news of that very fault must still go out.


def _sheet(wording: Wording, sitting: Sitting, sight: Sight) -> TurnSheet | None:
    is_asked = sight.decision is not None and sight.decision.step is not None
    return turn_sheet(sitting, sight) if is_asked or wording.shows_position else None


def _thread(table: Table) -> str:
    """Another site on the same domain has a table of the same number."""
    site = salted_hmac("thread", "", algorithm="sha256").hexdigest()[:8]
    return message_id(f"table.{table.pk}.{site}")
