"""One of several forms on a page. It knows when it is on offer and how it is done.

A page that posts to itself names the one that was sent in `?deed=`. A refused one is shown again with what
was typed, even if it is no longer on offer, and the page has the refusal's status.
"""

from collections.abc import Iterable

from django import forms
from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect

from portal.accounts.models import User
from portal.accounts.visitors import member
from portal.site.refusals import BadInput, Refusal
from portal.site.user_text import whole_number


class Deed(forms.Form):
    key: str
    title: str
    about = button = done = ""
    objection = ""
    """Why it would be refused, to show in place of its fields."""
    is_open = False
    status = 200

    def __init__(self, **initial: object) -> None:
        super().__init__(auto_id=f"{self.key}-%s", initial=initial)
        self.order_fields([name for name in self.fields if name != "reason"])

    def is_offered(self) -> bool:
        return True

    def is_shown(self) -> bool:
        return self.is_bound or self.is_offered()

    def carry_out(self, actor: User, reason: str) -> None:
        raise NotImplementedError

    def news(self) -> str:
        return self.done

    def attempt(self, request: HttpRequest) -> bool:
        self.data, self.is_bound, self.is_open = request.POST, True, True
        if not self.is_valid():
            self.status = BadInput.status
            return False
        try:
            self.carry_out(member(request), self.cleaned_data.get("reason", ""))
        except Refusal as refusal:
            self.add_error(None, str(refusal))
            self.status = refusal.status
            return False
        if news := self.news():
            messages.success(request, news)
        return True


def attempt_sent(request: HttpRequest, deeds: Iterable[Deed]) -> HttpResponse | None:
    """Gives the way back to the page, if one was sent and is done."""
    if request.method != "POST":
        return None
    sent = next((deed for deed in deeds if deed.key == request.GET.get("deed")), None)
    if sent is None:
        raise Http404
    # Without a fragment of its own, the browser would keep the form's, and scroll past the news.
    return redirect(f"{request.path}#top") if sent.attempt(request) else None


def number_sent(request: HttpRequest) -> int:
    """The 12 of "lift-12", whose row may have slipped to another page of its list."""
    return whole_number(request.GET.get("deed", "").partition("-")[2]) or 0


def status_of(deeds: Iterable[Deed]) -> int:
    return max(deed.status for deed in deeds)
