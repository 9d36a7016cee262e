from datetime import timedelta

import pytest

from portal.chat.models import Message
from portal.clubs.models import Event
from portal.lobby.arranging import open_organised
from portal.lobby.models import Invitation
from portal.lobby.terms import Terms
from portal.play.models import Absence, Seat
from portal.site.refusals import Refusal
from tests.portal.moderation.people.acting import do
from tests.portal.pages import words


@pytest.fixture
def muted(clock, mod, ann):
    do(mod, "mute", ann, length="1")
    return ann


def test_they_play_on_but_chat_only_when_the_time_is_up(clock, trading, muted):
    assert "My two cents</textarea>" in muted.act(trading, "chat", text="My two cents").text
    refusal = muted.act(trading, "chat", htmx=True, text="My two cents")
    assert refusal.status_code == 409
    assert "muted you until Monday 7 January, 13:00" in words(refusal)
    assert not Message.objects.exists()
    assert muted.press(trading, move="draw").status_code == 302

    clock.shift(timedelta(hours=1))
    muted.act(trading, "chat", text="Back again")
    assert Message.objects.get().text == "Back again"


def test_they_invite_but_without_a_greeting(a_table, muted, bob, cat):
    table = a_table(muted, players=3)
    refusal = muted.act(table, "seats", guests="bob", greeting="Hello fool")
    assert "without a greeting" in words(refusal)
    assert "Hello fool" in refusal.text
    with pytest.raises(Refusal, match="muted"):
        open_organised(muted.user, Terms("bazaar", 2), [bob.user, cat.user], "Hello fools")
    assert not Invitation.objects.exists()
    muted.act(table, "seats", guests="bob")
    assert Invitation.objects.get().guest == bob.user


def test_they_name_neither_an_event_nor_themselves(muted):
    event = Event.objects.create(organiser=muted.user, name="Cup")
    for address, field in (
        ("/events/new/", "name"),
        (f"/events/{event.pk}/edit/", "name"),
        ("/accounts/name/", "username"),
    ):
        page = muted.post(address, **{field: "Fools"})
        assert "muted you" in words(page)
        assert 'value="Fools"' in page.text
    muted.user.refresh_from_db()
    assert (Event.objects.get().name, muted.user.username) == ("Cup", "ann")


def test_a_player_who_was_removed_cannot_write_at_that_table(trading, ann):
    Seat.objects.filter(user=ann.user).update(absence=Absence.REMOVED, bot="standard")
    assert "taken off this table" in words(ann.act(trading, "chat", text="Unfair"))
    assert not Message.objects.exists()
