import pytest

from portal.chat.models import Message
from tests.portal.chat.stamps import stamp_seen_by
from tests.portal.listening import frames_during
from tests.portal.pages import words
from tests.portal.positions import everything_stored, play_on


def test_players_read_the_chat_and_spectators_do_not(trading, ann, bob, cat, visitor):
    ann.act(trading, "chat", text="Grüß dich 🧵")
    assert "Grüß dich 🧵" in words(bob.page(trading))
    for watcher in (cat, visitor):
        assert "Grüß" not in watcher.page(trading).text


def test_chat_changes_neither_the_version_nor_a_token(trading, ann):
    stored = everything_stored(trading)
    ann.act(trading, "chat", text="hello")
    assert everything_stored(trading) == stored


def test_markup_stays_text(trading, ann, bob):
    text = '<img src=x onerror="alert(1)"> {{ 1|add:1 }} [@0]'
    ann.act(trading, "chat", text=text)
    for page in (bob.page(trading), bob.page(trading, "chat/", htmx=True)):
        assert "<img src=x" not in page.text
        assert text in words(page)


@pytest.mark.parametrize("htmx", [False, True])
@pytest.mark.parametrize(
    "text", ["", " \r\n", "\0", "\N{ZERO WIDTH SPACE}", "x" * 1001], ids=lambda text: ascii(text[:3])
)
def test_an_empty_or_overlong_message_is_refused(trading, ann, text, htmx):
    assert ann.act(trading, "chat", text=text, htmx=htmx).status_code == 422
    assert not Message.objects.exists()


def test_a_message_of_the_longest_length_is_kept_without_control_characters(trading, ann):
    ann.act(trading, "chat", text="\0\x1b" + "é" * 1000)
    assert Message.objects.get().text == "é" * 1000


def test_messages_are_rate_limited_for_each_player(clock, trading, ann, bob):
    assert [ann.act(trading, "chat", text="hi").status_code for _ in range(31)] == [302] * 30 + [429]
    assert bob.act(trading, "chat", text="hush").status_code == 302
    clock.shift(60)
    assert ann.act(trading, "chat", text="sorry").status_code == 302


def test_unread_messages_are_counted_for_each_player_and_table(a_table, ann, bob, cat):
    table, other = a_table(ann, bob, cat), a_table(ann, bob)
    ann.act(table, "chat", text="one")
    ann.act(table, "chat", text="two")
    ann.act(other, "chat", text="elsewhere")
    assert "new message" not in words(ann.get("/"))
    assert "2 new" in words(bob.page(table))

    bob.act(table, "chat", htmx=True)

    assert "2 new" not in words(bob.get("/"))
    assert "1 new message" in words(bob.get("/"))
    assert "2 new messages" in words(cat.get("/"))


def test_chat_that_is_current_is_not_sent_again(trading, ann, bob):
    stamp = stamp_seen_by(bob, trading)
    assert bob.page(trading, "chat/", htmx=True, stamp=stamp).status_code == 204
    ann.act(trading, "chat", text="hello")
    assert "hello" in words(bob.page(trading, "chat/", htmx=True, stamp=stamp))


def test_players_may_talk_after_the_game(stocking, ann, bob):
    play_on(stocking, 100)
    ann.act(stocking, "chat", text="good game")
    assert "good game" in words(bob.page(stocking))


def test_a_nudge_says_that_there_is_chat_and_not_what(commits, stocking, ann, bob):
    frames = frames_during(lambda: ann.act(stocking, "chat", text="hello"), stocking, bob)
    assert frames == [{"changed": "chat"}]
