from django.core.paginator import Paginator
from django.db.models import Prefetch
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from portal.accounts.models import User
from portal.accounts.visitors import member
from portal.moderation.desk import searching
from portal.moderation.desk.filter_forms import AuditForm, SearchForm
from portal.moderation.desk.listing import lines_of
from portal.moderation.models import Sanction
from portal.moderation.powers import moderators_only

_PLAYERS_TO_A_PAGE = 10
_TO_A_PAGE = 25


@moderators_only
@require_safe
def search(request: HttpRequest) -> HttpResponse:
    reader, form = member(request), SearchForm(request.GET)
    context: dict[str, object] = {"form": form}
    if form.is_valid():
        words, game, status = (form.cleaned_data[name] for name in ("q", "game", "status"))
        table_ids = searching.tables(words, game, status, reader).values_list("pk", flat=True)
        page = Paginator(table_ids, _TO_A_PAGE).get_page(request.GET.get("page"))
        context |= {"page": page, "lines": lines_of(list(page), reader)}
        if not (game or status):
            renames = Prefetch("sanctions", Sanction.objects.exclude(former_name=""), to_attr="renames")
            players = searching.players(words, reader).prefetch_related(renames)
            context["players"] = Paginator(players, _PLAYERS_TO_A_PAGE).get_page(request.GET.get("players"))
    return render(request, "moderation/desk/search.html", context)


@moderators_only
@require_safe
def audit_log(request: HttpRequest) -> HttpResponse:
    form = AuditForm(request.GET)
    context: dict[str, object] = {"form": form}
    if form.is_valid():
        wanted = form.search()
        pages = Paginator(wanted.entries(member(request)), _TO_A_PAGE)
        context["page"] = pages.get_page(request.GET.get("page"))
        context["person"] = User.objects.filter(pk=wanted.person).first() if wanted.person else None
    return render(request, "moderation/desk/audit.html", context)
