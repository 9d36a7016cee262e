"""A page of several forms, of which the address names the one that was sent."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeVar

from django.contrib import messages
from django.forms import Form
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from portal.site.refusals import BadInput, Refusal
from portal.site.typed import whole_number

SomeForm = TypeVar("SomeForm", bound=Form)


@dataclass
class Folds:
    request: HttpRequest
    status: int = 200

    @property
    def sent(self) -> str:
        return self.request.GET.get("deed", "") if self.request.method == "POST" else ""

    def number_sent(self, prefix: str) -> int | None:
        """The 12 of "lift-12"."""
        kind, _, number = self.sent.partition("-")
        return whole_number(number) if kind == prefix else None

    def form(self, name: str, kind: type[SomeForm]) -> SomeForm:
        return kind(self.request.POST if name == self.sent else None, auto_id=f"{name}-%s")

    def carry_out(self, form: Form, act: Callable[..., object]) -> bool:
        """`act` takes the form's fields. If it refuses, the form says why."""
        if not form.is_valid():
            self.status = BadInput.status
            return False
        try:
            act(**form.cleaned_data)
        except Refusal as refusal:
            form.add_error(None, str(refusal))
            self.status = refusal.status
            return False
        return True

    def done(self, news: str) -> HttpResponse:
        """Without a fragment of its own, the browser would keep the form's, and scroll past the news."""
        messages.success(self.request, news)
        return redirect(f"{self.request.path}#top")
