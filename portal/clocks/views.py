from collections.abc import Callable

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils import timezone
from django.views.decorators.http import require_http_methods, require_POST

from portal.accounts.models import User
from portal.accounts.visitors import member
from portal.clocks import absence, proposals, vacations
from portal.clocks.forms import VacationForm
from portal.clocks.motions import Abandon, EndThePause
from portal.play.models import Table
from portal.site.showing_refusals import refusal_as_message
from portal.site.user_text import whole_number

# Each takes the table, the user, and the number that its form sends, if it has one.
ACTIONS: dict[str, Callable[[int, User, int], None]] = {
    "resign": lambda table, user, _: absence.resign(table, user),
    "come-back": lambda table, user, _: absence.come_back(table, user),
    "relieve": lambda table, user, _: absence.relieve(table, user),
    "pause": proposals.propose_pause,
    "resume": lambda table, user, _: proposals.propose(table, user, EndThePause()),
    "abandon": lambda table, user, _: proposals.propose(table, user, Abandon()),
    "agree": lambda table, user, proposal: proposals.answer(table, user, proposal, agrees=True),
    "refuse": lambda table, user, proposal: proposals.answer(table, user, proposal, agrees=False),
}


@login_required
@require_POST
def act(request: HttpRequest, table_id: int, action: str) -> HttpResponse:
    table = get_object_or_404(Table.objects.visible_to(member(request)), pk=table_id)
    number = whole_number(request.POST.get("number", "")) or 0
    with refusal_as_message(request):
        ACTIONS[action](table.pk, member(request), number)
    return redirect(table)


@login_required
@require_http_methods(["GET", "HEAD", "POST"])
def vacation(request: HttpRequest) -> HttpResponse:
    user = member(request)
    if "end" in request.POST:
        vacations.end(user)
        messages.success(request, "Your vacation is ended, and what you did not use is yours again.")
        return redirect("vacation")
    form = VacationForm(request.POST or None, initial={"first_day": timezone.localdate()})
    if form.is_valid():
        with refusal_as_message(request):
            vacations.book(user, **form.cleaned_data)
            return redirect("vacation")
    context = {
        "form": form,
        "is_booked": vacations.has_vacation(user),
        "left": vacations.allowance_left(user),
        "allowance": vacations.ALLOWANCE,
    }
    return render(request, "clocks/vacation.html", context)
