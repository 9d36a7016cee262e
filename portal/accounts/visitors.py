"""Who is asking."""

from django.http import HttpRequest

from portal.accounts.models import User


def visitor(request: HttpRequest) -> User | None:
    return request.user if isinstance(request.user, User) else None


def member(request: HttpRequest) -> User:
    """For views that require a login."""
    assert isinstance(request.user, User)
    return request.user
