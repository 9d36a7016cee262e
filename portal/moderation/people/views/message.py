from functools import partial

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.http import require_http_methods

from portal.accounts.models import User
from portal.accounts.visitors import member
from portal.chat.models import Message
from portal.moderation.models import Sanction
from portal.moderation.people import sanctions
from portal.moderation.people.forms import SanctionForm
from portal.moderation.people.hiding import has_come_before
from portal.moderation.people.standing import why_out_of_reach
from portal.moderation.people.views.folds import Folds
from portal.moderation.powers import OWN_TABLE, is_impartial, moderators_only
from portal.site.refusals import NotAllowed, Refusal

_UNREAD = "It is in none of your reports. To read a table’s chat, look at its secrets, which is logged."


@moderators_only
@require_http_methods(["GET", "HEAD", "POST"])
def message(request: HttpRequest, message_id: int) -> HttpResponse:
    moderator, folds = member(request), Folds(request)
    found = get_object_or_404(Message.objects.select_related("author", "table"), pk=message_id)
    if why := _why_closed(moderator, found):
        context = {"table": found.table, "why": why}
        return render(request, "moderation/people/message_closed.html", context, status=NotAllowed.status)

    deed = folds.sent or ("show" if found.hidden else "hide")
    if deed not in ("hide", "show") or (request.method == "POST" and not folds.sent):
        raise Http404
    form = folds.form(deed, SanctionForm)
    act = sanctions.hide if deed == "hide" else _show
    if form.is_bound and folds.carry_out(form, partial(act, moderator, found)):
        return folds.done("The message is hidden." if deed == "hide" else "The message is shown again.")
    page = {
        "message": found,
        "deed": deed,
        "form": form,
        "out_of_reach": why_out_of_reach(moderator, found.author),
    }
    return render(request, "moderation/people/message.html", page, status=folds.status)


def _why_closed(moderator: User, found: Message) -> str:
    if not is_impartial(moderator, found.table):
        return OWN_TABLE
    return "" if has_come_before(moderator, found) else _UNREAD


def _show(moderator: User, found: Message, reason: str) -> None:
    sanction = Sanction.objects.filter(message=found, lifted_at=None).first()
    if sanction is None:
        raise Refusal("That message is not hidden.")
    sanctions.lift(moderator, sanction, reason)
