"""A member's pages: making a report, and hearing what came of it."""

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.exceptions import ObjectDoesNotExist
from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods, require_safe

from portal.accounts.models import User
from portal.accounts.visitors import member
from portal.moderation.models import Ground
from portal.moderation.reports import deciders, evidence, filing, subjects
from portal.moderation.reports.forms import ReportForm
from portal.play.models import Table
from portal.site.showing_refusals import refusal_in_form

_PAGE = 20
_SHARED_TABLES = 5


@login_required
@require_http_methods(["GET", "HEAD", "POST"])
def report(request: HttpRequest) -> HttpResponse:
    user = member(request)
    named = {key: request.GET.get(key, "") for key in ("table", "player", "message")}
    if not any(named.values()):
        return redirect("my_reports")
    try:
        subject = subjects.find(user, **named)
    except ObjectDoesNotExist:
        raise Http404 from None
    if subject.person == user:
        messages.error(request, "You cannot report yourself.")
        return redirect("my_reports")

    people = subjects.people_at(subject.table, user) if subject.table and not subject.person else []
    form = ReportForm(subject, people, request.POST if request.method == "POST" else None)
    if form.is_valid():
        with refusal_in_form(form):
            return _send(request, form)
    context = {
        "form": form,
        "subject": subject,
        "is_stranded": deciders.would_be_stranded(subject),
        "is_seated": evidence.reads_chat(user, subject),
        "greetings": evidence.greetings_to(user, subject),
        "around": evidence.AROUND_A_MESSAGE,
        "latest": evidence.LATEST_MESSAGES,
        "shared": _shared_tables(user, subject.person) if subject.person and not subject.table else [],
    }
    return render(request, "moderation/reports/file.html", context)


@login_required
@require_safe
def my_reports(request: HttpRequest) -> HttpResponse:
    own = member(request).reports_made.select_related("person", "table", "handler").reverse()
    page = Paginator(own, _PAGE).get_page(request.GET.get("page"))
    context = {"page": page, "stranded": deciders.stranded(list(page))}
    return render(request, "moderation/reports/own.html", context)


def _send(request: HttpRequest, form: ReportForm) -> HttpResponse:
    ground, text = Ground(form.cleaned_data["ground"]), form.cleaned_data["text"]
    made, is_new = filing.file(member(request), form.subject, ground, text)
    if not is_new:
        messages.success(
            request, "You have reported this already. Anything new that you wrote has been added."
        )
    elif deciders.stranded([made]):
        messages.warning(request, "Your report is kept, but no moderator can handle it at present.")
    else:
        messages.success(request, "Your report is sent. You will get the answer here and by mail.")
    return redirect("my_reports")


def _shared_tables(user: User, other: User) -> list[Table]:
    shared = Table.objects.filter(seats__user=user).filter(pk__in=Table.objects.played_by(other))
    return list(shared.order_by("-changed_at")[:_SHARED_TABLES])
