import asyncio
from functools import partial

import pytest
from allauth.account.models import EmailAddress
from asgiref.sync import async_to_sync
from asgiref.testing import ApplicationCommunicator
from django.contrib.sessions.models import Session

from portal.accounts.models import User
from portal.history.models import Part, Rating
from portal.notices import outbox
from portal.notices.models import Notice
from portal.notices.tasks import deliver
from portal.personal import deletion, mentions
from portal.site import background
from portal.sockets.consumers import router
from tests.portal.commands import manage
from tests.portal.dumping import everything
from tests.portal.pages import words
from tests.portal.personal.asking import column, delete, download
from tests.portal.persons import PASSWORD, Person, Visitor
from tests.portal.races import at_once


def dump():
    """Sessions are stored compressed, and so are added in plain."""
    sessions = [repr(session.get_decoded()) for session in Session.objects.all()]
    rows = [f"{table} {row}" for table, found in everything().items() for row in found]
    return "\n".join([*rows, *sessions]).lower()


def is_there(person):
    return User.objects.get(pk=person.user.pk).is_active


def test_afterwards_the_database_holds_nothing_that_names_or_describes_me(zelda):
    traces = [
        "zelda",
        "z.second",
        "zeruiah",
        "chatham",
        "her-hook",
        "kettle",
        "corner the",
        "come along",
        "-key",
    ]
    traces.append(zelda.user.password.lower())
    before = dump()
    assert [trace for trace in traces if trace not in before] == []

    assert "Your account is deleted" in words(delete(zelda, follow=True))

    after = dump()
    assert [trace for trace in traces if trace in after] == []
    assert "buy another" in after
    assert "winter league" in after
    row = User.objects.get(pk=zelda.user.pk)
    assert row.username == f"Former player {row.pk}"
    assert not any([row.is_active, row.is_staff, row.is_moderator, row.has_usable_password(), row.away_from])


def test_other_peoples_games_and_ratings_stay_whole(zelda, ann):
    def figures():
        ratings = Rating.objects.order_by("user").values_list("user", "mu", "sigma", "games")
        return list(Part.objects.values()), list(ratings)

    before, log, former = figures(), ann.log(zelda.finished), f"Former player {zelda.user.pk}"
    delete(zelda)

    assert figures() == before
    manage("rebuildratings")
    assert figures() == before
    assert ann.log(zelda.finished) == [line.replace("Zelda", former) for line in log]
    for table in (zelda.finished, zelda.running, zelda.lost):
        assert former in words(ann.page(table, "log/"))
        assert ann.page(table).status_code == 200
    assert [ann.get(address).status_code for address in ("/", "/accounts/people/", "/archive/")] == [200] * 3


def test_every_way_in_is_shut_and_a_namesake_inherits_nothing(zelda):
    other_browser = Person(zelda.user)
    other_browser.get("/")

    delete(zelda)

    assert "/accounts/login/" in other_browser.get("/accounts/data/")["Location"]
    assert zelda.api("GET", "/turns").status_code == 401
    assert Visitor().post("/accounts/login/", login="Zelda", password=PASSWORD).status_code == 200

    Visitor().post("/accounts/signup/", username="Zelda", email="zelda@example.org", password1=PASSWORD)
    files = download(Person(User.objects.get(username="Zelda")))
    for sheet in ("seats", "people", "chat", "results", "ratings", "invitations", "notices", "moves"):
        assert column(files, sheet, "anything") == []


def test_letters_to_an_address_that_i_only_claimed_stay_its_owners(ann, bob):
    EmailAddress.objects.create(user=ann.user, email=bob.user.email)
    outbox.write_to(bob.user, "Your password", "A link")
    delete(ann)
    assert Notice.objects.get().to == "bob@example.org"


def test_my_sockets_are_closed_and_my_mail_leaves_the_data_directory(commits, settings, tmp_path, ann, bob):
    settings.DATA_DIRECTORY, settings.EMAIL_BACKEND = tmp_path, "portal.notices.mail_folder.Backend"
    for person in (ann, bob):
        outbox.write_to(person.user, "Hello", "A word")
    background.wait_until_done()
    deliver("mail")
    headers = [(b"host", b"testserver"), (b"origin", b"http://testserver")]

    async def listen():
        scope = {"type": "websocket", "path": "/ws/", "headers": headers, "user": ann.user}
        socket = ApplicationCommunicator(router, scope)
        await socket.send_input({"type": "websocket.connect"})
        heard = [(await socket.receive_output(30))["type"]]
        await asyncio.to_thread(at_once, partial(delete, ann))
        while heard[-1] != "websocket.close":
            heard.append((await socket.receive_output(30))["type"])
        await socket.send_input({"type": "websocket.disconnect", "code": 1000})
        await socket.wait(30)
        return heard

    assert async_to_sync(listen)()[0] == "websocket.accept"
    background.wait_until_done()
    (mail,) = (tmp_path / "mail").iterdir()
    assert "To: bob@example.org" in mail.read_text()


def test_it_takes_the_password_and_five_tries_in_a_quarter_of_an_hour(clock, ann):
    assert "required" in words(ann.post("/accounts/delete/"))
    assert delete(ann, "\0").status_code == 200
    for guess in ("ann", PASSWORD + " ", PASSWORD.upper(), "é" * 5000, "x"):
        assert "not your password" in words(delete(ann, guess))
    assert delete(ann).status_code == 429
    assert is_there(ann)

    clock.shift(900)
    delete(ann)
    assert not is_there(ann)


def test_an_account_without_a_password_types_its_name(ann):
    ann.prefer(password="!none")
    assert "Type your name" in words(ann.get("/accounts/delete/"))
    assert "not your name" in words(delete(ann, "bob"))
    assert is_there(ann)
    delete(ann, " Ann ")
    assert not is_there(ann)


def test_the_last_administrator_must_stay(ann, bob, cat):
    for person in (ann, bob, cat):
        person.prefer(is_superuser=True, is_active=person is not cat)
    delete(bob)
    assert not is_there(bob)

    assert "only administrator" in words(ann.get("/accounts/delete/"))
    assert delete(ann).status_code == 403
    assert is_there(ann)


def test_of_two_administrators_who_leave_at_once_one_stays(commits, ann, bob):
    User.objects.update(is_superuser=True)
    at_once(*(partial(deletion.delete_account, person.user.pk) for person in (ann, ann, bob, bob)))
    assert User.objects.filter(is_superuser=True, is_active=True).count() == 1


def test_a_failure_half_way_deletes_nothing(monkeypatch, trading, ann):
    ann.act(trading, "chat", text="still here")
    before = dump()
    monkeypatch.setattr(mentions, "erase", lambda *_: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        deletion.delete_account(ann.user.pk)
    assert dump() == before
