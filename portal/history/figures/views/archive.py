"""The archive, and its download."""

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse, HttpResponseBase, StreamingHttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_safe

from portal.accounts.visitors import member, visitor
from portal.history.figures.forms import SearchForm
from portal.history.figures.game_lines import lines_of
from portal.history.figures.spreadsheet import results_csv
from portal.site.limits import Limit
from portal.site.refusals import TooFast

_TO_A_PAGE = 25


@require_safe
def archive(request: HttpRequest) -> HttpResponse:
    reader = visitor(request)
    form = SearchForm(request.GET, reader)
    context: dict[str, object] = {"form": form}
    if form.is_valid():
        search = form.search()
        page = Paginator(search.ids(reader), _TO_A_PAGE).get_page(request.GET.get("page"))
        context |= {"search": search, "page": page, "lines": lines_of(list(page), search.player or reader)}
    return render(request, "history/figures/archive.html", context)


@login_required
@require_safe
def my_results(request: HttpRequest) -> HttpResponseBase:
    user = member(request)
    try:
        Limit.DOWNLOADS.spend(user.pk)
    except TooFast as refusal:
        messages.error(request, str(refusal))
        return redirect("archive")
    return StreamingHttpResponse(
        results_csv(user),
        content_type="text/csv; charset=utf-8",
        headers={"Content-Disposition": 'attachment; filename="turnpost-results.csv"'},
    )
