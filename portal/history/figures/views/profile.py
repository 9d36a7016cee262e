from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from portal.accounts.lookup import person_named
from portal.accounts.visitors import visitor
from portal.history.figures.archive import Search
from portal.history.figures.game_lines import lines_of
from portal.history.figures.records import records_of
from portal.history.figures.rivals import rivals_of
from portal.history.punctuality import punctuality_of
from portal.site.refusals import BadInput

_LATEST_GAMES = 5


@require_safe
def profile(request: HttpRequest, name: str) -> HttpResponse:
    try:
        player = person_named(name)
    except BadInput:
        raise Http404 from None
    reader = visitor(request)
    records = records_of(player, reader)
    context = {
        "player": player,
        "is_own": player == reader,
        "records": records,
        "private": sum(record.totals.private for record in records),
        "rivals": rivals_of(player, reader),
        "punctuality": punctuality_of(player, reader),
        "lines": lines_of(list(Search(player=player).ids(reader)[:_LATEST_GAMES]), player),
    }
    return render(request, "history/figures/profile.html", context)
