import pytest

from portal.clocks.absence import resign
from portal.lobby.models import Invitation
from portal.play.models import Table
from portal.site.limits import Limit
from tests.portal.history.endings import ONE_ROUND, play_out
from tests.portal.lobby.rooms import ended
from tests.portal.moderation.desk.working import logged, switch
from tests.portal.pages import words

TABLE = {"game": "bazaar", "players": 2}
TERMS = {"players": 2, "bots": 0, "option_rounds": "1", "move_seconds": 86400, "key": "once"}


def use_up(limit, person):
    for _ in range(limit.most):
        limit.spend(person.user.pk)


def test_a_changed_limit_holds_at_once_unless_limits_are_lifted(clock, settings, mod, ann):
    settings.MEMO_SECONDS = 5
    assert "New tables: 60 in 10 minutes" in words(mod.get("/moderation/site/"))
    assert "New tables: 5 in 10 minutes" in words(switch(mod, "tables", most=5))
    assert [ann.api("POST", "/tables", TABLE).status_code for _ in range(6)] == [201] * 5 + [429]
    assert "is 5 already" in words(switch(mod, "tables", most=5))
    assert logged() == [("limit", "From 60 to 5 new tables in 10 minutes.", "As agreed")]

    settings.RATE_LIMITS = False
    assert ann.api("POST", "/tables", TABLE).status_code == 201
    assert "None of these holds" in words(mod.get("/moderation/site/"))


@pytest.mark.parametrize("most", ["2", "121", "", "ten", "3.5", "9" * 5000], ids=lambda each: each[:5])
def test_a_limit_stays_within_its_bounds(mod, most):
    assert "Give a whole number from 3 to 120." in words(switch(mod, "messages", most=most))
    assert logged() == []


def test_other_limits_cannot_be_changed(mod):
    assert (switch(mod, "deletions", most=50).status_code, logged()) == (404, [])


def test_chat_and_reports_obey_theirs(trading, mod, ann):
    switch(mod, "messages", most=3)
    switch(mod, "reports", most=2)
    said = [ann.act(trading, "chat", text=f"Hello {each}", follow=True) for each in range(4)]
    assert ["The limit is 3 messages in a minute" in words(each) for each in said] == [False] * 3 + [True]
    sent = [
        ann.post("/report/?player=bob", ground=ground, text="Look", follow=True)
        for ground in ("abuse", "cheating", "stalling")
    ]
    assert ["The limit is 2 reports" in words(each) for each in sent] == [False, False, True]


def test_every_way_to_open_a_table_spends_the_limit(clock, a_table, mod, ann, bob):
    finished = play_out(a_table(bob, ann, options=ONE_ROUND))
    switch(mod, "tables", most=5)
    use_up(Limit.TABLES, ann)
    answers = [
        ann.post("/tables/new/?game=bazaar", follow=True, **TERMS),
        ann.post("/tables/practice/", follow=True, game="bazaar"),
        ann.post("/tables/organise/?game=bazaar", follow=True, lines="ann, bob", **TERMS),
        ann.act(finished, "rematch", follow=True),
        ann.act(finished, "play-on", follow=True, move=1),
        ann.api("POST", "/tables", TABLE),
    ]
    assert ["The limit is 5 new tables" in each.text for each in answers] == [True] * 6
    assert Table.objects.count() == 1


def test_every_way_to_invite_spends_the_limit(clock, a_table, mod, ann, bob, cat):
    unfilled, vacant, over = a_table(ann, players=2), a_table(ann, bob), ended(a_table(ann, bob))
    resign(vacant.pk, bob.user)
    switch(mod, "invitations", most=5)
    use_up(Limit.INVITATIONS, ann)
    answers = [
        ann.act(unfilled, "seats", follow=True, guests="cat"),
        ann.post("/tables/new/?game=bazaar", follow=True, guests="cat", **TERMS),
        ann.act(vacant, "seats/1/substitute", follow=True, guest="cat"),
        ann.act(over, "rematch", follow=True),
    ]
    assert ["The limit is 5 invitations" in each.text for each in answers] == [True] * 4

    use_up(Limit.HELD_SEATS, ann)
    organised = ann.post("/tables/organise/?game=bazaar", follow=True, lines="bob, cat", **TERMS)
    assert "The limit is 40 invitations to fixed seats" in organised.text
    assert not Invitation.objects.exists()
