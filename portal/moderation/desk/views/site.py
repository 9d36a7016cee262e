from django.conf import settings
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods

from portal.accounts.visitors import member
from portal.moderation.desk.switch_forms import BannerForm, LimitForm, StartForm, StopForm, TakeDownForm
from portal.moderation.desk.switches import NoChange
from portal.moderation.powers import moderators_only
from portal.play.bulletin import standing_banner
from portal.play.outages import halted_since
from portal.site.limits import ADJUSTABLE
from portal.site.refusals import Refusal


@moderators_only
@require_http_methods(["GET", "HEAD", "POST"])
def site(request: HttpRequest) -> HttpResponse:
    posted, banner = request.POST, standing_banner().first()
    limits = [LimitForm(posted, limit) for limit in ADJUSTABLE]
    switches = {
        "put_up": BannerForm(posted, banner),
        "take_down": TakeDownForm("take-down", posted),
        "stop": StopForm("stop", posted),
        "start": StartForm("start", posted),
    }
    sent = next((form for form in (*switches.values(), *limits) if form.is_bound), None)
    if sent and sent.is_valid():
        try:
            messages.success(request, sent.carry_out(member(request)))
        except NoChange as refusal:
            messages.warning(request, str(refusal))
        except Refusal as refusal:
            sent.add_error(None, str(refusal))
        if not sent.errors:
            return redirect("moderation_site")

    context = {
        **switches,
        "banner": banner,
        "halted_since": halted_since(),
        "limits": limits,
        "limits_hold": settings.RATE_LIMITS,
    }
    status = 422 if request.method == "POST" else 200
    return render(request, "moderation/desk/site.html", context, status=status)
