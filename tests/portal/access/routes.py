"""The routes that the site really has, written as "/tables/<table_id>/"."""

import re
from inspect import getclosurevars

from django.contrib.admindocs.utils import replace_named_groups
from django.urls import URLResolver, get_resolver

from portal.asgi import application


def page_routes():
    """Each with its view, in the order in which they are tried."""
    return list(_flattened(get_resolver().url_patterns))


def api_operations():
    return {
        (route, method)
        for route, view in page_routes()
        if view.__module__ == "ninja.operation"
        for operation in getclosurevars(view).nonlocals["self"].operations
        for method in operation.methods
    }


def socket_routes():
    router = application.application_mapping["websocket"]
    while not hasattr(router, "routes"):
        router = getattr(router, "inner", None) or getclosurevars(router).nonlocals["application"]
    return [route for route, _ in _flattened(router.routes)]


def written(pattern):
    return re.sub(r"<\w+:", "<", re.sub(r"[$^]", "", replace_named_groups(pattern)))


def _flattened(patterns, prefix="/"):
    for each in patterns:
        route = prefix + written(str(each.pattern))
        if isinstance(each, URLResolver):
            yield from _flattened(each.url_patterns, route)
        elif hasattr(each.callback, "routes"):
            yield from _flattened(each.callback.routes, route)
        else:
            yield route, each.callback
