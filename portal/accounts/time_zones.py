"""Pages show local times. The browser names its zone in a cookie, and an account keeps the first it sees."""

from collections.abc import Callable
from functools import cache
from zoneinfo import available_timezones

from django.http import HttpRequest, HttpResponse
from django.utils import timezone

from portal.accounts.visitors import visitor


@cache
def known_zones() -> frozenset[str]:
    return frozenset(available_timezones() - {"localtime", "Factory"})


def middleware(respond: Callable[[HttpRequest], HttpResponse]) -> Callable[[HttpRequest], HttpResponse]:
    def handle(request: HttpRequest) -> HttpResponse:
        zone = request.COOKIES.get("zone", "")
        zone = zone if zone in known_zones() else ""
        if user := visitor(request):
            if zone and not user.time_zone:
                user.time_zone = zone
                user.save_unless_closed(["time_zone"])
            zone = user.time_zone
        with timezone.override(zone or "UTC"):
            return respond(request)

    return handle
