from django.contrib.auth.decorators import login_required
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_http_methods

from portal.accounts.restraints import why_barred
from portal.accounts.visitors import member
from portal.moderation.deeds import attempt_sent, number_sent, status_of
from portal.moderation.models import Report
from portal.moderation.people.own_deeds import Appeal, ComeBack

_TO_A_PAGE = 10


@login_required
@require_http_methods(["GET", "HEAD", "POST"])
def own_sanctions(request: HttpRequest) -> HttpResponse:
    person = member(request)
    # Before they are read, so that one which comes meanwhile still counts as unread.
    if person.has_unread_sanction and request.method != "POST":
        person.has_unread_sanction = False
        person.save_unless_closed(["has_unread_sanction"])

    imposed = person.sanctions.select_related("message")
    page = Paginator(imposed, _TO_A_PAGE).get_page(request.GET.get("page"))
    listed = dict.fromkeys([*page, *imposed.filter(pk=number_sent(request))])
    made = {each.appealed_id: each for each in Report.objects.filter(appealed__in=list(listed))}
    come_back, appeals = ComeBack(person), [Appeal(each, made.get(each.pk)) for each in listed]
    if done := attempt_sent(request, [come_back, *appeals]):
        return done
    context = {
        "page": page,
        "come_back": come_back,
        "sanctions": [(appeal.sanction, appeal.made, appeal) for appeal in appeals],
        "why_barred": why_barred(person),
    }
    return render(request, "moderation/people/own.html", context, status=status_of([come_back, *appeals]))
