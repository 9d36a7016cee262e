import pytest

from portal.accounts.models import User
from portal.clubs import rounds
from portal.lobby.models import Hold, Invitation
from portal.play.models import Table
from portal.site.limits import Limit
from tests.portal.lobby.rooms import block, seated
from tests.portal.pages import words
from tests.portal.persons import Person


def held():
    return [[hold.guest.username for hold in table.holds.all()] for table in Table.objects.order_by("pk")]


@pytest.mark.parametrize(
    "lines",
    [
        "ann, bob\ncat, ann, bob",
        "\r\n ANN;@bob;\r\n;;\r\ncat ann bob\r\n",
        "ann\tbob\t\rcat\tann\tbob",
        '\N{ZERO WIDTH NO-BREAK SPACE}"ann","bob",""\n"cat","ann","bob"',
        "Table 1: ann, bob\n2. cat,\N{NO-BREAK SPACE}ann, bob",
    ],
    ids=ascii,
)
def test_each_line_is_a_table_however_it_was_typed_or_pasted(send_round, ann, bob, cat, lines):
    assert "opened 2 tables" in words(send_round(lines))
    assert held() == [["ann", "bob"], ["cat", "ann", "bob"]]


def test_a_seat_is_for_a_name_anyone_a_bot_or_the_organiser(send_round):
    Person.named("dan")
    send_round("@dan, Anyone, BOT, olga", private="on", greeting="Round 1")

    table = Table.objects.get()
    assert (table.players, table.private, table.organised) == (4, True, True)
    assert (held(), [seat.index for seat in table.seats.all()]) == ([["dan"]], [2, 3])
    assert (seated(table), Invitation.objects.get().greeting) == (["bot", "olga"], "Round 1")


def test_every_wrong_line_is_named_and_nothing_is_opened(send_round, olga, ann, bob, cat):
    block(cat, ann)
    block(Person.named("dan"), olga)
    lines = "\nann bob\nann bbo\nann ANN\nann bot bot bot bot bot\nbot bot\nann cat\ndan bob"

    page = send_round(lines)

    for told in (
        "Line 3: Nobody here is called “bbo”",
        "Line 4: ann is named twice",
        "Line 5: Bazaar is for 2 to 5 players",
        "Line 6: A table needs at least one person",
        "Line 7: cat cannot be invited",
        "Line 8: dan cannot be invited",
    ):
        assert told in words(page)
    assert "Line 2" not in words(page)
    assert lines in page.text
    assert not Table.objects.exists()


@pytest.mark.parametrize("lines", [" \n,", "anyone anyone\n" * 31, "ann\0 bob", "x" * 10_001], ids=len)
def test_a_list_that_is_empty_or_too_long_is_refused(send_round, lines):
    assert send_round(lines).context["form"].errors["lines"]
    assert not Table.objects.exists()


def test_sending_the_form_twice_opens_its_tables_once(send_round, league):
    send_round("anyone anyone", league)
    assert "opened already" in words(send_round("anyone anyone", league))
    send_round("anyone anyone", league, key="again")
    assert league.entries.count() == 2


def test_a_club_night_of_40_is_within_the_limits(clock, send_round, league):
    names = [User.objects.create(username=f"p{number}").username for number in range(40)]
    lines = "\n".join(", ".join(names[first : first + 4]) for first in range(0, 40, 4))
    assert "opened 10 tables" in words(send_round(lines, league))
    assert Hold.objects.count() == Invitation.objects.count() == 40


def test_a_round_that_meets_a_limit_opens_nothing(clock, monkeypatch, send_round, olga, league, ann, bob):
    monkeypatch.setattr(rounds, "MOST_IN_AN_EVENT", 1)
    assert "An event has at most" in words(send_round("ann bob\nbob ann", league))
    for _ in range(237):
        Limit.HELD_SEATS.spend(olga.user.pk)
    assert "The limit is 240" in words(send_round("ann bob\nbob ann"))
    assert not Table.objects.exists()
