import re

from portal.chat.models import Message
from tests.portal.pages import words
from tests.portal.positions import play_on


def numbers_on(page):
    return [int(number) for number in re.findall(r"remark (\d+)", page.text)]


def test_the_players_of_a_finished_game_can_read_every_message(stocking, ann, bob):
    remarks = (Message(table=stocking, author=ann.user, text=f"remark {number}") for number in range(205))
    Message.objects.bulk_create(remarks)
    play_on(stocking, 100)

    panel = bob.page(stocking)
    assert sorted(numbers_on(panel)) == list(range(5, 205))
    assert "Read 5 earlier messages" in words(panel)
    assert f'href="/tables/{stocking.pk}/chat/all/"' in panel.text
    first, second = bob.page(stocking, "chat/all/"), bob.page(stocking, "chat/all/", page=2)
    assert numbers_on(first) + numbers_on(second) == list(range(205))
    assert 'href="?page=2"' in first.text


def test_any_page_number_gives_a_page_in_which_markup_stays_text(stocking, ann, bob):
    ann.act(stocking, "chat", text="<b>hello</b>")
    for number in ("0", "-1", "²", "\0", "9" * 30, "9" * 5000):
        assert "ann: <b>hello</b>" in words(bob.page(stocking, "chat/all/", page=number))


def test_spectators_cannot_read_it(stocking, cat, visitor):
    assert cat.page(stocking, "chat/all/").status_code == 404
    assert "/accounts/login/" in visitor.page(stocking, "chat/all/")["Location"]
