import pytest

from portal.people.tying import block
from tests.portal.chat.stamps import stamp_seen_by
from tests.portal.pages import words


@pytest.fixture
def quarrel(a_table, ann, bob, cat):
    table = a_table(ann, bob, cat)
    ann.act(table, "chat", text="good morning")
    bob.act(table, "chat", text="hurry up")
    cat.act(table, "chat", text="peace, please")
    return table


def test_a_block_hides_the_chat_of_the_blocked_and_says_so(quarrel, ann, bob):
    block(ann.user, bob.user)
    for page in (ann.page(quarrel), ann.page(quarrel, "chat/", htmx=True), ann.page(quarrel, "chat/all/")):
        assert "hurry up" not in page.text
        assert "peace, please" in words(page)
        assert "Messages from bob are hidden" in words(page)


def test_the_blocked_and_the_others_see_the_chat_as_before(quarrel, ann, bob, cat):
    def panels():
        return [person.page(quarrel, "chat/", htmx=True).text for person in (bob, cat)]

    before = panels()
    block(ann.user, bob.user)
    assert panels() == before


def test_hidden_messages_are_not_unread(quarrel, ann, bob):
    assert "2 new messages" in words(ann.get("/"))
    block(ann.user, bob.user)
    assert "1 new message" in words(ann.get("/"))
    assert "Chat 1 new" in words(ann.page(quarrel))


def test_unblocking_shows_them_again_even_on_an_open_page(quarrel, ann, bob):
    ann.act(quarrel, "chat")
    block(ann.user, bob.user)
    stamp = stamp_seen_by(ann, quarrel)

    ann.post("/accounts/people/", action="unblock", name="bob")

    panel = words(ann.page(quarrel, "chat/", htmx=True, stamp=stamp))
    assert "hurry up" in panel
    assert "hidden" not in panel
