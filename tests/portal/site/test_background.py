from threading import Event

from django.db import transaction

from portal.site import background


def test_a_call_waits_for_the_commit_and_survives_an_earlier_failure(commits):
    made = []
    with transaction.atomic():
        background.after_commit(lambda: 1 / 0)
        background.after_commit(lambda: made.append("call"))
        background.wait_until_done()
        assert made == []
    background.wait_until_done()
    assert made == ["call"]


def test_a_move_is_answered_while_delivery_is_frozen(commits, stocking, ann):
    thaw = Event()
    background.after_commit(thaw.wait)
    try:
        ann.press(stocking, move="choose silk tea")
        assert stocking.moves.count() == 1
    finally:
        thaw.set()


def test_a_call_for_many_commits_waits_only_once_and_never_misses_the_last(commits):
    begun, thaw, made = Event(), Event(), []

    def call():
        made.append("call")
        begun.set()
        thaw.wait()

    background.soon_after_commit(call)
    begun.wait()
    for _ in range(5):
        background.soon_after_commit(call)
    thaw.set()
    background.wait_until_done()

    assert made == ["call", "call"]
