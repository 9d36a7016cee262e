from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_http_methods

from portal.moderation.deeds import attempt_sent, status_of
from portal.moderation.desk.deeds import PutUp, SetLimit, Start, Stop, TakeDown
from portal.moderation.powers import moderators_only
from portal.play.bulletin import standing_banner
from portal.play.outages import halted_since
from portal.site.limits import ADJUSTABLE


@moderators_only
@require_http_methods(["GET", "HEAD", "POST"])
def site(request: HttpRequest) -> HttpResponse:
    banner = standing_banner().first()
    banner_deeds, clock_deeds = [PutUp(banner), TakeDown()], [Start(), Stop()]
    limits = [SetLimit(limit) for limit in ADJUSTABLE]
    deeds = [*banner_deeds, *clock_deeds, *limits]
    if done := attempt_sent(request, deeds):
        return done
    context = {
        "banner": banner,
        "banner_deeds": banner_deeds,
        "halted_since": halted_since(),
        "clock_deeds": clock_deeds,
        "limits": limits,
        "limits_hold": settings.RATE_LIMITS,
    }
    return render(request, "moderation/desk/site.html", context, status=status_of(deeds))
