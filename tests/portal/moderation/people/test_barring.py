import asyncio
from datetime import timedelta

import pytest
from asgiref.testing import ApplicationCommunicator
from django.contrib.sessions.models import Session

from portal.accounts import sign_up_links
from portal.accounts.admission import voucher_of_link
from portal.accounts.models import User
from portal.accounts.restraints import Barred
from portal.accounts.tokens import issue_token
from portal.chat import talk
from portal.clocks.tasks import sweep
from portal.history.figures.leaderboard import leaderboard_of
from portal.history.models import Rating
from portal.lobby import seating
from portal.lobby.invitations import invite
from portal.lobby.models import Invitation
from portal.moderation.people import sanctions
from portal.moderation.tables import endings
from portal.notices.models import Slip
from portal.notices.slips import reply_address
from portal.notices.unsubscribing import unsubscribe_url
from portal.play.models import Absence, Status
from portal.replies.receiving import receive
from portal.sockets.consumers import router
from tests.portal.accounts.browsers import logging_in, set_up
from tests.portal.mail import recipients
from tests.portal.moderation.people.acting import OWN_PAGE, do, letters_to, lift, log_in_again
from tests.portal.pages import words
from tests.portal.personal.asking import download
from tests.portal.races import at_once

either = pytest.mark.parametrize("deed", ["suspend", "ban"])


@either
def test_every_way_in_closes_and_the_games_go_on(trading, a_table, mod, ann, bob, cat, deed):
    ann.get("/")
    assert ann.api("GET", "/turns").status_code == 200
    own, asked_to = a_table(ann, players=3), a_table(cat, players=3)
    invite(asked_to.pk, cat.user, [ann.user])
    sign_up_links.make_link(ann.user)

    do(mod, deed, ann, length="24")

    assert not Session.objects.filter(pk=ann.browser.cookies["sessionid"].value).exists()
    assert ann.api("GET", "/turns").status_code == {"suspend": 403, "ban": 401}[deed]
    assert ann.seat(trading).absence == Absence.BARRED
    own.refresh_from_db()
    assert own.status == Status.ABANDONED
    assert not Invitation.objects.exists()
    assert "ann cannot be invited" in words(cat.act(asked_to, "seats", guests="ann"))
    assert not voucher_of_link(ann.user.sign_up_links.get().key).is_good()


def test_a_suspension_ends_by_itself(clock, trading, mod, ann):
    assert ann.api_token
    do(mod, "suspend", ann, length="1")
    log_in_again(ann)
    clock.shift(timedelta(hours=1))
    assert ann.api("GET", "/turns").status_code == 200
    ann.act(trading, "join")
    assert ann.seat(trading).is_present


def test_after_a_suspension_one_button_takes_back_every_seat(clock, settings, a_table, mod, ann, bob):
    tables, button = [a_table(ann, bob) for _ in range(11)], "Come back to all my games"
    settings.RATE_LIMITS = True
    do(mod, "suspend", ann, length="1")
    log_in_again(ann)
    assert button in letters_to(ann)[-1]
    assert "Suspended until" in words(mod.get(f"/moderation/tables/{tables[0].pk}/"))
    assert f"{button}</button>" not in ann.get(OWN_PAGE).text
    assert ann.post(f"{OWN_PAGE}?deed=come-back").status_code == 403

    clock.shift(timedelta(hours=1))
    assert f"{button}</button>" in ann.get(OWN_PAGE).text
    assert [ann.post(f"{OWN_PAGE}?deed=come-back").status_code for _ in range(2)] == [302, 409]
    assert all(ann.seat(table).is_present for table in tables)
    assert bob.log(tables[-1])[-1] == "ann came back."


def test_lifting_the_last_bar_gives_back_the_seats_that_it_took(trading, a_table, mod, ann, bob):
    shared, resigned = a_table(ann, mod), a_table(ann, bob)
    ann.act(resigned, "resign")
    do(mod, "suspend", ann, length="24")
    suspension = ann.user.sanctions.get()
    do(mod, "ban", ann)
    lift(mod, ann)
    assert not ann.seat(trading).is_present

    lift(mod, ann, suspension)
    assert [ann.seat(table).absence for table in (trading, shared, resigned)] == ["", "", "resigned"]
    assert bob.log(trading)[-1] == mod.log(shared)[-1] == "A moderator gave the seat back to ann."
    assert shared.caveats.count() == 2
    assert "is yours again" in letters_to(ann)[-1]


def test_they_hear_of_the_ban_and_no_more_of_their_games(trading, mod, ann, bob, mailoutbox):
    do(mod, "ban", ann)
    endings.end(mod.user, trading.pk, "It cannot go on")
    sweep()
    assert "bob" in recipients(mailoutbox)
    subjects = [mail.subject for mail in mailoutbox if mail.to == ["ann@example.org"]]
    assert subjects == ["[Turnpost] A moderator has banned your account"]


def test_a_move_by_mail_is_refused(settings, trading, mod, ann):
    settings.REPLY_ADDRESS = "moves+{key}@example.org"
    address, moves = reply_address(ann.seat(trading), []), trading.moves.count()
    do(mod, "ban", ann)
    assert not Slip.objects.exists()
    receive(f"From: ann@example.org\nTo: {address}\n\ndraw\n".encode())
    assert trading.moves.count() == moves
    assert "Nothing was played. Your account is banned." in letters_to(ann)[-1]


def test_a_request_that_began_before_the_ban_stores_nothing(trading, a_table, mod, ann, bob):
    earlier, seat, table = User.objects.get(pk=ann.user.pk), ann.seat(trading), a_table(bob, players=2)
    seat.user = earlier
    do(mod, "ban", ann)
    for attempt in (
        lambda: seating.join(table.pk, earlier),
        lambda: seating.open_table(earlier, seating.Terms("bazaar", 2)),
        lambda: talk.say(seat, [], "A last word"),
        lambda: issue_token(earlier),
    ):
        with pytest.raises(Barred):
            attempt()


@either
def test_a_new_session_is_confined(trading, mod, ann, deed):
    do(mod, deed, ann, length="24")
    log_in_again(ann)
    for address in ("/", "/accounts/", "/admin/", "/accounts/name/", trading.get_absolute_url(), "/nowhere/"):
        assert ann.get(address).url == ann.post(address).url == OWN_PAGE
    assert ann.page(trading, htmx=True)["HX-Redirect"] == OWN_PAGE
    for address in (
        OWN_PAGE,
        "/accounts/delete/",
        "/accounts/password/reset/",
        unsubscribe_url(ann.user, None),
    ):
        assert ann.get(address).status_code == 200
    assert "For being rude" in download(ann)["sanctions.json"]
    ann.post("/accounts/logout/")
    assert ann.get("/").status_code == 200


def test_they_log_in_with_their_second_factor(clock, mod, ann):
    phone = set_up(ann)
    do(mod, "ban", ann)
    clock.shift(timedelta(minutes=1))
    page = logging_in("ann").post("/accounts/2fa/authenticate/", code=phone.code(), follow=True)
    assert "Your account is banned." in words(page)


def test_only_the_banned_leave_the_leaderboards(mod, ann, bob):
    for person in (ann, bob):
        Rating.objects.create(user=person.user, slug="bazaar", mu=25, sigma=5, games=9)
    do(mod, "suspend", bob, length="24")
    do(mod, "ban", ann)
    assert [entry.name for entry in leaderboard_of("bazaar")] == ["bob"]
    lift(mod, ann)
    assert len(leaderboard_of("bazaar")) == 2


def heard_on_a_socket(user, action):
    """What an open socket is sent last, and then the answer to connecting again."""
    headers = [(b"host", b"testserver"), (b"origin", b"http://testserver")]
    scope = {"type": "websocket", "path": "/ws/", "headers": headers, "user": user}

    async def connect():
        socket = ApplicationCommunicator(router, scope)
        await socket.send_input({"type": "websocket.connect"})
        return socket, (await socket.receive_output(10))["type"]

    async def listen():
        first, _ = await connect()
        await asyncio.to_thread(at_once, action)
        while (heard := (await first.receive_output(10))["type"]) == "websocket.send":
            pass
        second, answer = await connect()
        for socket in (first, second):
            await socket.send_input({"type": "websocket.disconnect", "code": 1000})
            await socket.wait(10)
        return heard, answer

    return asyncio.run(listen())


def test_sockets_are_hung_up_when_a_session_ends_and_refused_after_a_ban(commits, mod, ann):
    logging_in("ann")
    ending = f"/accounts/sessions/{ann.user.logins.get().pk}/end/"
    assert heard_on_a_socket(ann.user, lambda: ann.post(ending)) == ("websocket.close", "websocket.accept")
    heard = heard_on_a_socket(ann.user, lambda: sanctions.ban(mod.user, ann.user, "Rude"))
    assert heard == ("websocket.close", "websocket.close")
