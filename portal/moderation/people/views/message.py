from django.db.models import F
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.http import require_http_methods

from portal.accounts.models import User
from portal.accounts.visitors import member
from portal.chat.models import Message
from portal.moderation.deeds import attempt_sent, status_of
from portal.moderation.people.authority import why_out_of_reach
from portal.moderation.people.hiding import has_come_before, reports_quoting
from portal.moderation.people.message_deeds import Hide, Show
from portal.moderation.powers import OWN_TABLE, is_impartial, moderators_only
from portal.moderation.tables.looking import glimpse_of
from portal.site.refusals import NotAllowed

_UNREAD = "It is in none of your reports. To read a table’s chat, look at its secrets, which is logged."
_MOST_REPORTS = 3


@moderators_only
@require_http_methods(["GET", "HEAD", "POST"])
def message(request: HttpRequest, message_id: int) -> HttpResponse:
    moderator = member(request)
    found = get_object_or_404(Message.objects.select_related("author", "table"), pk=message_id)
    if why := _why_closed(moderator, found):
        context = {"table": found.table, "why": why}
        return render(request, "moderation/people/message_closed.html", context, status=NotAllowed.status)

    deeds = [Hide(moderator, found), Show(moderator, found)]
    if done := attempt_sent(request, deeds):
        return done
    reports = reports_quoting(moderator, found).order_by(F("resolved_at").desc(nulls_first=True), "pk")
    page = {
        "message": found,
        "deeds": deeds,
        "out_of_reach": why_out_of_reach(moderator, found.author),
        "reports": reports.select_related("reporter")[:_MOST_REPORTS],
        "glimpse": glimpse_of(moderator, found.table),
    }
    return render(request, "moderation/people/message.html", page, status=status_of(deeds))


def _why_closed(moderator: User, found: Message) -> str:
    if not is_impartial(moderator, found.table):
        return OWN_TABLE
    return "" if has_come_before(moderator, found) else _UNREAD
