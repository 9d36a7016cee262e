"""Showing a service's refusal on a page. The rest of the block is skipped, and the view goes on."""

from collections.abc import Callable

from django.contrib import messages
from django.forms import BaseForm
from django.http import HttpRequest

from portal.site.refusals import Refusal


class _Showing:
    """A class, since the type checker does not see that a generator may swallow an exception."""

    def __init__(self, show: Callable[[str], None]) -> None:
        self._show = show

    def __enter__(self) -> None:
        pass

    def __exit__(self, kind: object, error: BaseException | None, traceback: object) -> bool:
        if isinstance(error, Refusal):
            self._show(str(error))
        return isinstance(error, Refusal)


def refusal_in_form(form: BaseForm, field: str | None = None) -> _Showing:
    return _Showing(lambda reason: form.add_error(field, reason))


def refusal_as_message(request: HttpRequest) -> _Showing:
    """For the page that a redirect leads to."""
    return _Showing(lambda reason: messages.error(request, reason))
