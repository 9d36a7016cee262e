from functools import partial

from django.core.paginator import Paginator
from django.forms import Form
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.http import require_http_methods

from portal.accounts.models import User
from portal.accounts.visitors import member
from portal.history.punctuality import punctuality_of
from portal.moderation import audit
from portal.moderation.models import Report, Sanction
from portal.moderation.people import sanctions
from portal.moderation.people.deeds import DEEDS, deeds_for
from portal.moderation.people.forms import SanctionForm
from portal.moderation.people.standing import why_out_of_reach
from portal.moderation.people.views.folds import Folds
from portal.moderation.powers import moderators_only
from portal.play.models import Table

_TO_A_PAGE = 10
_LATEST = 5


@moderators_only
@require_http_methods(["GET", "HEAD", "POST"])
def person(request: HttpRequest, user_id: int) -> HttpResponse:
    moderator, folds = member(request), Folds(request)
    found = get_object_or_404(User, pk=user_id)
    if request.method != "POST":
        return _page(folds, found, {})

    form: Form
    if deed := DEEDS.get(folds.sent):
        form = folds.form(deed.name, deed.form)
        if folds.carry_out(form, partial(deed.act, moderator, found)):
            found.refresh_from_db()
            return folds.done(f"{found.username} {deed.done}.")
    elif sanction := found.sanctions.filter(pk=folds.number_sent("lift") or 0).first():
        form = folds.form(folds.sent, SanctionForm)
        if folds.carry_out(form, partial(sanctions.lift, moderator, sanction)):
            return folds.done(_lifted(sanction))
    else:
        raise Http404
    return _page(folds, found, {folds.sent: form})


def _lifted(sanction: Sanction) -> str:
    name = User.objects.get(pk=sanction.person_id).username
    if sanction.former_name and name != sanction.former_name:
        return f"That is lifted. They stay {name}: the old name is not free, or they have had another since."
    return f"That is lifted, and {name} is told."


def _page(folds: Folds, found: User, refused: dict[str, Form]) -> HttpResponse:
    """A refused form is shown even if it is no longer on offer, so that nothing typed is lost."""
    request, moderator = folds.request, member(folds.request)
    offered, out_of_reach = deeds_for(moderator, found), why_out_of_reach(moderator, found)
    imposed = Paginator(found.sanctions.select_related("moderator", "message"), _TO_A_PAGE)
    sanctions_page = imposed.get_page(request.GET.get("sanctions"))
    own_tables = set(Table.objects.played_by(moderator).values_list("pk", flat=True))

    def lifting(sanction: Sanction) -> Form | None:
        name = f"lift-{sanction.pk}"
        must_stand_aside = out_of_reach or (sanction.message and sanction.message.table_id in own_tables)
        on_offer = not (sanction.lifted_at or must_stand_aside)
        return refused.get(name, folds.form(name, SanctionForm) if on_offer else None)

    tables = Table.objects.played_by(found).defer("snapshot").order_by("-changed_at", "-pk")
    reports = Report.objects.for_moderator(moderator).filter(person=found)
    context = {
        "person": found,
        "out_of_reach": out_of_reach,
        "punctuality": punctuality_of(found, reader=found),
        "deeds": [
            (deed, refused.get(name, folds.form(name, deed.form)))
            for name, deed in DEEDS.items()
            if deed in offered or name in refused
        ],
        "sanctions_page": sanctions_page,
        "sanctions": [(sanction, lifting(sanction)) for sanction in sanctions_page],
        "tables": Paginator(tables, _TO_A_PAGE).get_page(request.GET.get("tables")),
        "reports": reports.select_related("person", "reporter", "handler", "table").order_by("-pk")[:_LATEST],
        "report_count": reports.count(),
        "entries": audit.readable_by(moderator).filter(person=found)[:_LATEST],
    }
    return render(request, "moderation/people/person.html", context, status=folds.status)
