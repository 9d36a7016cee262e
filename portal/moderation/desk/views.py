from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from portal.moderation.powers import moderators_only


@moderators_only
def page(request: HttpRequest) -> HttpResponse:
    return render(request, "moderation/desk/overview.html")
