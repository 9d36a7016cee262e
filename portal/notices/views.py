from copy import copy

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_http_methods, require_POST

from portal.accounts.models import User
from portal.accounts.visitors import member, require_recent_login
from portal.notices import digests, outbox, unsubscribing
from portal.notices.forms import NoticesForm
from portal.play.models import IN_PLAY, Table
from portal.site.limits import Limit
from portal.site.showing_refusals import refusal_as_message


@login_required
@require_http_methods(["GET", "HEAD", "POST"])
def notices(request: HttpRequest) -> HttpResponse:
    user = member(request)
    form = NoticesForm(request.POST or None, copy(user))
    if form.is_valid():
        if "webhook" in form.changed_data:
            require_recent_login(request)
        form.instance.save_unless_closed(form.fields)
        digests.release(form.instance)
        messages.success(request, "Your choices are saved.")
        return redirect("notices")
    context = {
        "form": form,
        "muted": Table.objects.filter(seats__user=user, seats__muted=True, status__in=IN_PLAY),
        "failing": outbox.failing_channels(user),
    }
    return render(request, "notices/settings.html", context)


@login_required
@require_POST
def trial(request: HttpRequest) -> HttpResponse:
    with refusal_as_message(request):
        Limit.TRIALS.spend(member(request).pk)
        outbox.post_trial(member(request), "A test from Turnpost", "Notices reach you here.")
        messages.success(request, "A test is on its way to everything that you have turned on.")
    return redirect("notices")


@login_required
@require_POST
def mute(request: HttpRequest, table_id: int, muted: bool) -> HttpResponse:
    table = get_object_or_404(Table, pk=table_id, seats__user=member(request))
    unsubscribing.set_muted(table.pk, member(request), muted)
    messages.success(request, f"{table} is muted." if muted else f"{table} sends you notices again.")
    return redirect("notices" if "from_settings" in request.POST else table)


@csrf_exempt
@require_http_methods(["GET", "HEAD", "POST"])
def unsubscribe(request: HttpRequest, key: str) -> HttpResponse:
    """Only a POST acts, as a mail program sends it (RFC 8058): virus scanners follow every link."""
    try:
        user, seat = unsubscribing.named_by(key)
    except User.DoesNotExist:
        raise Http404 from None
    if request.method == "POST":
        if "mute" not in request.POST:
            unsubscribing.stop_mail(user)
        elif seat:
            unsubscribing.set_muted(seat.table_id, user, True)
        user, seat = unsubscribing.named_by(key)
    return render(request, "notices/unsubscribe.html", {"reader": user, "seat": seat})
