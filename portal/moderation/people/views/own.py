from django import forms
from django.contrib.auth.decorators import login_required
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_http_methods

from portal.accounts.models import User
from portal.accounts.restraints import why_barred
from portal.accounts.visitors import member
from portal.moderation.deeds import Deed, attempt_sent, number_sent, status_of
from portal.moderation.models import Report, Sanction
from portal.moderation.reports import filing
from portal.moderation.tables import barring

_TO_A_PAGE = 10


class _Appeal(Deed):
    title, button = "Appeal", "Send the appeal"
    about = "You can appeal once. The sanction stands until a moderator has answered."
    done = "Your appeal is with the moderators. The answer will come by mail, and here."
    text = forms.CharField(
        label="Why should it be lifted?",
        widget=forms.Textarea({"rows": 4, "maxlength": filing.LONGEST_TEXT}),
        error_messages={"required": "Say why first."},
    )

    def __init__(self, sanction: Sanction, made: Report | None) -> None:
        self.key, self.sanction, self.made = f"appeal-{sanction.pk}", sanction, made
        super().__init__()

    def is_offered(self) -> bool:
        return not (self.sanction.lifted_at or self.made)

    def carry_out(self, actor: User, reason: str) -> None:
        filing.appeal(actor, self.sanction, self.cleaned_data["text"])


class _ComeBack(Deed):
    key, done = "come-back", "You are back at your games."

    def __init__(self, person: User) -> None:
        super().__init__()
        self.person = person

    def is_offered(self) -> bool:
        return not self.person.is_barred and barring.has_seats_kept(self.person)

    def carry_out(self, actor: User, reason: str) -> None:
        barring.come_back_to_all(actor)


@login_required
@require_http_methods(["GET", "HEAD", "POST"])
def own_sanctions(request: HttpRequest) -> HttpResponse:
    person = member(request)
    # Before they are read, so that one which comes meanwhile still counts as unread.
    if person.has_unread_sanction and request.method != "POST":
        person.has_unread_sanction = False
        person.save_unless_closed(["has_unread_sanction"])

    imposed = person.sanctions.select_related("message")
    page = Paginator(imposed, _TO_A_PAGE).get_page(request.GET.get("page"))
    listed = dict.fromkeys([*page, *imposed.filter(pk=number_sent(request))])
    made = {each.appealed_id: each for each in Report.objects.filter(appealed__in=list(listed))}
    come_back, appeals = _ComeBack(person), [_Appeal(each, made.get(each.pk)) for each in listed]
    if done := attempt_sent(request, [come_back, *appeals]):
        return done
    context = {
        "page": page,
        "come_back": come_back,
        "sanctions": [(appeal.sanction, appeal.made, appeal) for appeal in appeals],
        "why_barred": why_barred(person),
    }
    return render(request, "moderation/people/own.html", context, status=status_of([come_back, *appeals]))
