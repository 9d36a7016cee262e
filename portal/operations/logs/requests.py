"""What may be told of a request. A path can hold a key, so only the pattern of its route is."""

from django.conf import settings
from django.http import HttpRequest
from django.urls import Resolver404, resolve
from django.utils.functional import SimpleLazyObject

_METHODS = frozenset({"GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS"})


def method_of(request: HttpRequest) -> str:
    return request.method if request.method and request.method in _METHODS else "OTHER"


def route_of(request: HttpRequest) -> str:
    if request.path_info.startswith(settings.STATIC_URL):
        return "(static)"
    try:
        # A middleware may have answered before the route was looked for.
        return f"/{(request.resolver_match or resolve(request.path_info)).route}"
    except Resolver404:
        return "(no route)"


def user_of(request: HttpRequest) -> int | None:
    """Only one who is known already: finding out takes a query."""
    user = vars(request).get("user")
    if type(user) is SimpleLazyObject:
        user = vars(request).get("_cached_user")
    return getattr(user, "pk", None)
