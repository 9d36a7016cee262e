"""The statement of who may use each route is complete, and names nothing that is gone."""

from collections import Counter

import pytest
from django.urls import include, path
from ninja import NinjaAPI

from portal import urls
from portal.operations.views import health
from portal.sockets.consumers import Nudges, router
from tests.portal.access.routes import api_operations, page_routes, socket_routes
from tests.portal.access.who_may import PAGES, SOCKETS


def mismatches():
    operations = api_operations()
    routes = {route for route, _ in page_routes()}
    real = {*routes, *(f"socket {route}" for route in socket_routes()), *map(" ".join, operations)}
    stated = {*PAGES, *(f"socket {route}" for route in SOCKETS)}
    stated |= {f"{route} {visit.method}" for route, _ in operations for visit in PAGES.get(route, [])}
    return [
        *(f"Nobody has stated who may use {route}" for route in sorted(real - stated)),
        *(f"There is no {route}" for route in sorted(stated - real)),
    ]


@pytest.fixture
def route_anew(settings):
    def use(*patterns):
        settings.ROOT_URLCONF = patterns

    return use


def test_every_route_is_stated_and_every_stated_route_exists():
    assert mismatches() == []
    assert all(PAGES.values())


def test_routes_that_are_written_alike_are_ours_in_front_of_allauths():
    """The walk reaches only the first of them."""
    seen = Counter()
    for route, view in page_routes():
        seen[route] += 1
        assert seen[route] == 1 or view.__module__.startswith(("allauth.", "ninja.")), route


def test_no_link_is_excused_for_changing_a_game():
    links = [visit for visits in PAGES.values() for visit in visits if visit.method == "GET"]
    excused = {table for visit in links for table in visit.stores or ()}
    assert excused == {"accounts_user", "lobby_invitation", "mfa_authenticator", "operations_installation"}


@pytest.mark.parametrize("folder", ["", "moderation/", "admin/", "accounts/"])
def test_a_new_page_fails(route_anew, folder):
    route_anew(path(folder, include([path("prizes/<int:year>/", health)])), *urls.urlpatterns)
    assert mismatches() == [f"Nobody has stated who may use /{folder}prizes/<year>/"]


def test_a_new_operation_at_an_old_address_of_the_api_fails(route_anew):
    api = NinjaAPI(urls_namespace="more", docs_url=None, openapi_url=None)
    api.delete("/turns")(lambda request: None)
    route_anew(*urls.urlpatterns, path("api/v1/", api.urls))
    assert mismatches() == ["Nobody has stated who may use /api/v1/turns DELETE"]


def test_a_new_socket_fails(monkeypatch):
    monkeypatch.setattr(router, "routes", [path("ws/moderation/", Nudges.as_asgi()), *router.routes])
    assert mismatches() == ["Nobody has stated who may use socket /ws/moderation/"]


def test_a_page_that_is_gone_fails(route_anew):
    route_anew(*(each for each in urls.urlpatterns if str(each.pattern) != "healthz"))
    assert mismatches() == ["There is no /healthz"]
