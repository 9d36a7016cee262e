from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.exceptions import PermissionDenied
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_http_methods, require_safe

from games.kit import counted
from portal.accounts.visitors import member, missing_or_private, visitor
from portal.clubs import listing
from portal.clubs.events import create_event, delete_event, describe, is_empty
from portal.clubs.forms import DescriptionForm, EventForm, RoundForm
from portal.clubs.models import Event
from portal.clubs.rounds import BadLines, open_round
from portal.clubs.standings import FULL_POINTS, standings_of
from portal.lobby.table_cards import page_of_cards
from portal.lobby.views.opening import chosen_game
from portal.play.offering import offered_games
from portal.site.refusals import Refusal
from portal.site.showing_refusals import refusal_as_message, refusal_in_form

_EVENTS_TO_A_PAGE = 20
_STANDINGS_TO_A_PAGE = 50

_shows_a_form = require_http_methods(["GET", "HEAD", "POST"])


@require_safe
def events(request: HttpRequest) -> HttpResponse:
    reader = visitor(request)
    lists = {"mine": listing.own_events(reader), "page": listing.other_public_events(reader)}
    pages = {
        key: Paginator(each, _EVENTS_TO_A_PAGE).get_page(request.GET.get(key)) for key, each in lists.items()
    }
    return render(request, "clubs/events.html", pages)


@require_safe
def event(request: HttpRequest, event_id: int) -> HttpResponse:
    reader = visitor(request)
    found = Event.objects.visible_to(reader).select_related("organiser").filter(pk=event_id).first()
    if found is None:
        return missing_or_private(request)
    page, cards = page_of_cards(listing.tables_of(found, reader), reader, request.GET.get("page"))
    standings = Paginator(standings_of(found), _STANDINGS_TO_A_PAGE).get_page(request.GET.get("standings"))
    context = {"event": found, "page": page, "cards": cards, "standings": standings, "full": FULL_POINTS}
    return render(request, "clubs/event.html", context)


@login_required
@_shows_a_form
def new_event(request: HttpRequest) -> HttpResponse:
    form = EventForm(request.POST or None)
    if form.is_valid():
        with refusal_in_form(form):
            return redirect(create_event(member(request), **form.cleaned_data))
    return render(request, "clubs/describe.html", {"form": form})


@login_required
@_shows_a_form
def edit_event(request: HttpRequest, event_id: int) -> HttpResponse:
    own = _own_event(request, event_id)
    if "delete" in request.POST:
        return _delete(request, own)
    form = DescriptionForm(request.POST or None, initial={"name": own.name, "description": own.description})
    if form.is_valid():
        with refusal_in_form(form):
            describe(own, member(request), **form.cleaned_data)
            return redirect(own)
    return render(request, "clubs/describe.html", {"form": form, "event": own, "is_empty": is_empty(own)})


@login_required
@_shows_a_form
def organise(request: HttpRequest, event_id: int | None = None) -> HttpResponse:
    own = None if event_id is None else _own_event(request, event_id)
    game = chosen_game(request)
    if game is None:
        return redirect(request.path)
    form = RoundForm(game, request.POST or None, own)
    if form.is_valid():
        try:
            tables = open_round(member(request), form.round())
        except BadLines as refusal:
            for problem in refusal.problems:
                form.add_error("lines", problem)
        except Refusal as refusal:
            form.add_error(None, str(refusal))
        else:
            opened = f"You have opened {counted(len(tables), 'table')}."
            messages.success(request, opened if tables else "Those tables were opened already.")
            return redirect(own or (tables[0] if len(tables) == 1 else "organised_tables"))
    context = {"form": form, "event": own, "game": game, "games": offered_games()}
    return render(request, "clubs/organise.html", context)


def _delete(request: HttpRequest, own: Event) -> HttpResponse:
    with refusal_as_message(request):
        delete_event(own, member(request))
        messages.success(request, "The event is deleted.")
        return redirect("events")
    return redirect(own)


def _own_event(request: HttpRequest, event_id: int) -> Event:
    found = get_object_or_404(Event.objects.visible_to(member(request)), pk=event_id)
    if found.organiser_id != request.user.pk:
        raise PermissionDenied
    return found
