from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.views.decorators.http import require_POST, require_safe

from portal.accounts.visitors import member
from portal.push import subscribing, this_browser
from portal.site.refusals import Refusal


@login_required
@require_POST
def subscribe(request: HttpRequest) -> HttpResponse:
    try:
        subscription = subscribing.subscribe(
            member(request),
            endpoint=request.POST.get("endpoint", ""),
            p256dh=request.POST.get("p256dh", ""),
            auth=request.POST.get("auth", ""),
            replacing=this_browser.subscription_id(request),
        )
    except Refusal as refusal:
        return HttpResponse(str(refusal), status=refusal.status, content_type="text/plain; charset=utf-8")
    response = HttpResponse(status=204)
    this_browser.remember(response, subscription.pk)
    return response


@login_required
@require_POST
def unsubscribe(request: HttpRequest) -> HttpResponse:
    subscribing.unsubscribe(this_browser.subscription_id(request))
    return HttpResponse(status=204)


@require_safe
def worker(request: HttpRequest) -> HttpResponse:
    """Not a static file, whose address changes with its content: browsers look for updates at the old one."""
    return HttpResponse(render_to_string("push/worker.js"), content_type="text/javascript; charset=utf-8")
