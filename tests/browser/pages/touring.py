"""A tour of the club that meets every kind of page: full, empty, and with a form that was refused."""

from dataclasses import replace

from django.core import mail
from django.template.loader import render_to_string
from django.test import override_settings

from portal.clocks.tasks import sweep
from portal.history.models import CardUse, Part
from portal.notices.digests import digest_mail
from portal.notices.models import Notice
from tests.portal.access import states
from tests.portal.access.roles import BANNED, MODERATOR, OUTSIDER, PLAYER, VISITOR
from tests.portal.access.steps import send, undone
from tests.portal.access.visits import get, make, post
from tests.portal.access.who_may import PAGES
from tests.portal.mail import html_of
from tests.portal.persons import Person
from tests.portal.site.test_next_steps import EMPTY_LISTS
from tests.portal.stock import add_games

_READERS = ("player", "moderator", "administrator", "visitor", "outsider")
_KEPT_IN_A_REFUSED_FORM = ("action", "action_add", "_selected_action", "token", "before", "stamp", "key")
_BY_INVITATION = {"SIGNUP": "invitation"}

# What the statement of who may use each route does not lead to: a variant's name, a route and a visit.
_DETOURS = [
    ("", "/nowhere/", get(VISITOR)),
    ("", "/events/<event_id>/edit/", get(OUTSIDER)),
    ("", "/tables/<table_id>/join/", get(OUTSIDER)),
    ("", "/admin/login/", get(MODERATOR)),
    ("", "/accounts/signup/", get(VISITOR, settings=_BY_INVITATION)),
    ("", "/accounts/welcome/used/", get(VISITOR, settings=_BY_INVITATION)),
    ("", "/tables/<table_id>/export.json", get(PLAYER)),
    ("", "/tables/<table_id>/chat/", post(PLAYER, {"text": "Too long. " * 300})),
    ("", "/moderation/messages/{unreported.pk}/", get(MODERATOR)),
    ("dead", "/accounts/confirm-email/used/", get(VISITOR)),
    ("dead", "/accounts/password/reset/key/1-used/", get(VISITOR)),
    ("visitor", "/accounts/first-admin/{first_admin_key}/", get(VISITOR, given=states.no_administrator)),
    ("made", "/accounts/sign-up-links/", get(PLAYER, given=states.link_made, settings=_BY_INVITATION)),
    ("on", "/accounts/2fa/", get(PLAYER, given=states.two_factor_on)),
    ("invited", "/", get(OUTSIDER)),
    ("invited", "/tables/<table_id>/seats/", get(OUTSIDER, given=states.outsider_invited)),
    ("host", "/tables/<table_id>/seats/", get(PLAYER, given=states.not_started)),
    ("visitor", "/tables/<table_id>/seats/", get(VISITOR, given=states.not_started)),
    ("visitor", "/tables/", get(VISITOR)),
    ("banned", "/accounts/sanctions/", get(BANNED)),
    ("finished", "/tables/<table_id>/", get(PLAYER, given=states.finished)),
    ("finished", "/tables/<table_id>/replay/", get(PLAYER, given=states.finished, query="move=5")),
    ("other", "/players/sam/", get(PLAYER)),
    ("maintenance", "/", get(PLAYER, given=states.clocks_stopped)),
]


def tour_empty_site(album):
    with undone():
        newcomer = Person.named("newt", moderator=True)
        for address in EMPTY_LISTS:
            album.forget_drawing()
            album.keep(newcomer.get(address).text, "empty")


def tour(club, album):
    _fill_lists(club)
    for route, visits in PAGES.items():
        if not route.startswith("/api/"):
            _see_route(club, album, route, visits)
    for variant, route, visit in _DETOURS:
        _see(club, album, route, visit, variant)
    _see_failures(album)
    _read_mail(club, album)


def _fill_lists(club):
    add_games(12, club.sides[False].event, club.player.user, club.guest.user)
    CardUse.objects.bulk_create(
        CardUse(part=part, kind=kind, name="Wholesale Spice Merchant", played=part.won)
        for part in Part.objects.all()
        for kind in ("occupations", "minor improvements")
    )
    for action, name in (("befriend", "otto"), ("befriend", "sam"), ("block", "whistler")):
        send(club.player, "/accounts/people/", action=action, name=name)
    club.player.get("/accounts/sanctions/")
    send(club.judge, "/moderation/site/?deed=take-down", reason="It is over.")


def _see_route(club, album, route, visits):
    for visit in visits:
        if visit.method == "GET" and visit.may:
            _see(club, album, route, visit)
            if route in ("/", "/join/<key>/"):
                _see(club, album, route, replace(visit, may=VISITOR))
    if visit := next((each for each in visits if each.method == "POST" and each.form and each.may), None):
        form = {name: text if name in _KEPT_IN_A_REFUSED_FORM else "" for name, text in visit.form.items()}
        _see(club, album, route, replace(visit, form=form), "refused")


def _see(club, album, route, visit, variant=""):
    with visit.staged(club, False) as scene:
        role = next((each for each in _READERS if each in visit.may), min(visit.may))
        album.forget_drawing()
        album.keep(make(visit, route, scene, role).text, variant)


def _see_failures(album):
    for name in ("400", "403_csrf", "429", "500", "503"):
        album.keep(render_to_string(f"{name}.html"))


def _read_mail(club, album):
    club.forget(club.sessions)
    with override_settings(REPLY_ADDRESS="turn+{key}@example.org"):
        mail.outbox = []
        sweep()
        letters = [html_of(each) for each in mail.outbox if getattr(each, "alternatives", None)]
        album.keep(max(letters, key=len))
        album.keep(html_of(digest_mail(Notice.objects.first(), club.player.user)))
