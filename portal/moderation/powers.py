"""Who may moderate, and where they must stand aside."""

from collections.abc import Callable
from functools import wraps
from typing import Concatenate, ParamSpec

from django.db.models import Q
from django.http import HttpRequest, HttpResponse

from portal.accounts.models import User
from portal.accounts.visitors import missing_or_private, visitor
from portal.play.models import Table
from portal.site.refusals import NotAllowed

Parts = ParamSpec("Parts")

OWN_TABLE = "You have played at this table, so it is for another moderator, or for all its players together."


def moderators_only(
    view: Callable[Concatenate[HttpRequest, Parts], HttpResponse],
) -> Callable[Concatenate[HttpRequest, Parts], HttpResponse]:
    @wraps(view)
    def guarded(request: HttpRequest, /, *args: Parts.args, **kwargs: Parts.kwargs) -> HttpResponse:
        user = visitor(request)
        return view(request, *args, **kwargs) if user and user.can_moderate else missing_or_private(request)

    return guarded


def moderators() -> list[User]:
    appointed = User.objects.filter(Q(is_moderator=True) | Q(is_superuser=True))
    return [user for user in appointed if user.can_moderate]


def check_moderator(user: User) -> None:
    if not user.can_moderate:
        raise NotAllowed("Only a moderator can do that.")


def is_impartial(moderator: User, table: Table) -> bool:
    return not Table.objects.played_by(moderator).filter(pk=table.pk).exists()


def check_impartial(moderator: User, table: Table) -> None:
    """With the table locked, or they could be taking a seat at the same moment."""
    check_moderator(moderator)
    if not is_impartial(moderator, table):
        raise NotAllowed(OWN_TABLE)
