import re

import pytest

from portal.clubs.events import delete_event, describe
from portal.clubs.models import Event
from portal.clubs.rounds import Round, open_round
from portal.lobby.terms import Terms
from portal.lobby.withdrawing import withdraw_from_lobby
from portal.play.models import Table
from portal.site.refusals import Refusal
from tests.portal.lobby.rooms import block, tables_on
from tests.portal.pages import without_csrf, words
from tests.portal.persons import Person
from tests.portal.positions import play_on


def test_any_member_makes_an_event_and_renames_it(ann, visitor):
    page = ann.post("/events/new/", name=" <b>Cup</b>\n2030 ", description="<i>Tea</i>\r\nCake", follow=True)
    event = Event.objects.get()
    assert (event.name, event.organiser) == ("<b>Cup</b> 2030", ann.user)
    assert "&lt;i&gt;Tea&lt;/i&gt;<br>Cake" in page.text
    assert "<b>Cup" not in page.text + visitor.get("/events/").text

    ann.post(f"/events/{event.pk}/edit/", name="Shield", private="on")
    assert "Shield" in words(visitor.get("/events/"))


def test_an_event_needs_a_name_of_its_own(olga, league):
    for name in ("", "\N{ZERO WIDTH SPACE}", "a\0", "x" * 81, "Winter league"):
        page = olga.post("/events/new/", name=name, description="Kept")
        assert page.context["form"].errors
        assert "Kept" in page.text
    assert "at most 2000" in words(olga.post("/events/new/", name="Cup", description="x" * 2001))
    assert Event.objects.count() == 1


def test_ten_events_an_hour(clock, ann):
    pages = [ann.post("/events/new/", name=f"Cup {number}") for number in range(11)]
    assert "The limit is 10 new events" in words(pages[-1])
    assert Event.objects.count() == 10


def test_only_the_organiser_changes_an_event(send_round, league, ann, visitor):
    assert ann.post(f"/events/{league.pk}/edit/", name="Mine").status_code == 403
    assert send_round("anyone anyone", league, sender=ann).status_code == 403
    for address in ("/events/new/", f"/events/{league.pk}/edit/", "/tables/organise/", "/tables/organised/"):
        assert visitor.get(address).url.startswith("/accounts/login/")
    assert (Event.objects.get().name, Table.objects.count()) == ("Winter league", 0)


def test_tables_follow_their_events_privacy_and_say_that_they_count(send_round, league, secret, ann, bob):
    send_round("ann bob", league, private="on")
    send_round("ann bob", secret)
    public, private = Table.objects.order_by("pk")

    assert (public.private, private.private) == (False, True)
    assert "part of Winter league . Its result counts in the standings" in words(ann.page(public, "seats/"))
    assert "everyone in the event can see" in words(ann.page(private, "seats/"))
    assert "counts in the standings of Family cup" in words(ann.get("/"))


def test_a_guest_can_follow_the_events_link_to_their_table(send_round, secret, ann, bob):
    send_round("ann bob", secret)
    link = re.search(r'id="table-\d+" href="([^"]+)"', ann.get(secret.get_absolute_url()).text)[1]
    assert "Join" in words(ann.get(link))


def test_a_private_event_looks_like_a_missing_one(send_round, secret, ann, bob, cat, visitor):
    send_round("ann bob", secret)
    for part in ("", "edit/", "organise/"):
        hidden, missing = (cat.get(f"/events/{number}/{part}") for number in (secret.pk, 10**30))
        assert (hidden.status_code, without_csrf(hidden)) == (404, without_csrf(missing))
    assert visitor.get(secret.get_absolute_url()).url.startswith("/accounts/login/")
    assert ["Family cup" in words(each.get("/events/")) for each in (ann, cat, visitor)] == [
        True,
        False,
        False,
    ]


def test_a_private_event_shares_its_standings_and_links_only_ones_own_tables(
    send_round, olga, secret, ann, bob, cat
):
    send_round("ann bob\ncat anyone", secret)
    played, waiting = Table.objects.order_by("pk")
    for person in (ann, bob):
        person.act(played, "join")
    play_on(played, 100)

    pages = [person.get(secret.get_absolute_url()) for person in (olga, ann, cat)]

    assert [tables_on(page) for page in pages] == [[waiting.pk, played.pk], [played.pk], [waiting.pk]]
    standings = pages[2].context["standings"]
    assert ({each.name for each in standings}, sum(each.exact_points for each in standings)) == (
        {"ann", "bob"},
        12,
    )


def test_an_event_lists_my_tables_first_and_no_open_table_of_someone_blocked(send_round, league, ann, bob):
    block(ann, Person.named("dan"))
    send_round("ann anyone\nbob anyone\ndan anyone", league)
    own, other, _ = Table.objects.order_by("pk")
    assert tables_on(ann.get(league.get_absolute_url())) == [own.pk, other.pk]


def test_an_event_and_its_games_outlive_their_organiser(send_round, olga, league, ann, bob, visitor):
    send_round("ann bot\nbob ann", league)
    table = Table.objects.earliest("pk")
    ann.act(table, "join")
    withdraw_from_lobby(olga.user)
    olga.prefer(is_active=False, username="Former player 1")
    play_on(table, 100)

    page = visitor.get(league.get_absolute_url())
    assert "organised by Former player 1" in words(page)
    assert "/players/Former" not in page.text
    assert (tables_on(page), [each.name for each in page.context["standings"]]) == ([table.pk], ["ann"])


def test_an_organiser_deletes_an_event_while_it_has_no_tables(send_round, league, olga, ann):
    edit = f"/events/{league.pk}/edit/"
    assert ann.post(edit, delete="").status_code == 403
    send_round("anyone anyone", league)
    assert "Delete the event" not in olga.get(edit).text
    assert "cannot be deleted" in words(olga.post(edit, delete="", follow=True))

    olga.act(Table.objects.get(), "cancel")
    assert "Delete the event" in olga.get(edit).text
    assert "The event is deleted" in words(olga.post(edit, delete="", follow=True))
    assert not Event.objects.exists()


def test_a_request_that_began_before_an_event_was_deleted_does_not_bring_it_back(league, olga):
    delete_event(Event.objects.get(), olga.user)
    with pytest.raises(Refusal, match="has been deleted"):
        describe(league, olga.user, "Spring league", "")
    with pytest.raises(Refusal, match="has been deleted"):
        open_round(olga.user, Round(Terms("bazaar", 2), "anyone anyone", event=league))
    assert (Event.objects.count(), Table.objects.count()) == (0, 0)
