from time import perf_counter

from django.db.models import Count, Q
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.utils import timezone
from django.views.decorators.csrf import csrf_exempt

from benchmarks.app import bot_games
from benchmarks.app.models import Row
from portal.clocks.tasks import sweep
from portal.notices.models import Notice


@csrf_exempt
def empty(request: HttpRequest) -> HttpResponse:
    Row().save()
    return HttpResponse()


def backlog(request: HttpRequest) -> HttpResponse:
    """How many notices are due, or are being sent."""
    waiting = Notice.objects.filter(state=Notice.State.WAITING)
    return HttpResponse(str(waiting.filter(Q(due_at__lte=timezone.now()) | Q(attempts__gt=0)).count()))


def notices(request: HttpRequest) -> HttpResponse:
    """How many are in each state."""
    counts = dict(Notice.objects.values_list("state").annotate(Count("pk")))
    return JsonResponse({state: counts.get(state, 0) for state in Notice.State.values})


@csrf_exempt
def start_bots(request: HttpRequest) -> HttpResponse:
    bot_games.start()
    return HttpResponse(str(bot_games.versions()))


@csrf_exempt
def stop_bots(request: HttpRequest) -> HttpResponse:
    bot_games.stop()
    return HttpResponse(str(bot_games.versions()))


@csrf_exempt
def timed_sweep(request: HttpRequest) -> HttpResponse:
    """Its milliseconds, without those of the request."""
    started = perf_counter()
    sweep()
    return HttpResponse(str(1000 * (perf_counter() - started)))
