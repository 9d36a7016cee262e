from functools import partial

from django.contrib.auth.decorators import login_required
from django.core.paginator import Paginator
from django.forms import Form
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.http import require_http_methods

from portal.accounts.restraints import why_barred
from portal.accounts.visitors import member
from portal.moderation.models import Report, Sanction
from portal.moderation.people.forms import AppealForm
from portal.moderation.people.views.folds import Folds
from portal.moderation.reports.filing import appeal

_TO_A_PAGE = 10


@login_required
@require_http_methods(["GET", "HEAD", "POST"])
def own_sanctions(request: HttpRequest) -> HttpResponse:
    person, folds = member(request), Folds(request)
    refused: dict[Sanction, Form] = {}
    if request.method == "POST":
        sanction = get_object_or_404(person.sanctions, pk=folds.number_sent("appeal") or 0)
        refused[sanction] = folds.form(folds.sent, AppealForm)
        if folds.carry_out(refused[sanction], partial(appeal, person, sanction)):
            return folds.done("Your appeal is with the moderators. The answer will come by mail, and here.")
    # Before they are read, so that one which comes meanwhile still counts as unread.
    if person.has_unread_sanction:
        person.has_unread_sanction = False
        person.save_unless_closed(["has_unread_sanction"])

    page = Paginator(person.sanctions.select_related("message"), _TO_A_PAGE).get_page(request.GET.get("page"))
    appeals = {each.appealed_id: each for each in Report.objects.filter(appealed__in=list(page))}

    def appealing(sanction: Sanction) -> Form | None:
        on_offer = not (sanction.lifted_at or sanction.pk in appeals)
        return refused.get(sanction, folds.form(f"appeal-{sanction.pk}", AppealForm) if on_offer else None)

    context = {
        "page": page,
        "sanctions": [(each, appeals.get(each.pk), appealing(each)) for each in page],
        "why_barred": why_barred(person),
    }
    return render(request, "moderation/people/own.html", context, status=folds.status)
