"""Who is asking."""

from allauth.account.internal.flows.reauthentication import raise_if_reauthentication_required
from django.contrib.auth.views import redirect_to_login
from django.http import Http404, HttpRequest, HttpResponse

from portal.accounts.models import User


def visitor(request: HttpRequest) -> User | None:
    return request.user if isinstance(request.user, User) else None


def member(request: HttpRequest) -> User:
    """For views that require a login."""
    assert isinstance(request.user, User)
    return request.user


def require_recent_login(request: HttpRequest) -> None:
    """Otherwise django-allauth asks for the password, and then sends the same form again."""
    raise_if_reauthentication_required(request, app="allauth.account")


def missing_or_private(request: HttpRequest) -> HttpResponse:
    """Something private and something missing get the same answer."""
    if visitor(request):
        raise Http404
    return redirect_to_login(request.path)
