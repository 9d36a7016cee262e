from tests.portal.clocks.waiting import DAY, HOUR, SECOND, agree_on, lines, listen, take_turn, told, wait


def test_one_comes_with_a_quarter_left_one_when_the_bank_begins_and_then_the_caretaker(clock, banked):
    listen()
    for delay, reminders in [
        (18 * HOUR - SECOND, 0),
        (SECOND, 1),
        (6 * HOUR - SECOND, 1),
        (SECOND, 2),
        (2 * DAY - SECOND, 2),
    ]:
        wait(clock, delay)
        assert (told(banked, "reminder"), lines(banked, "caretaker")) == (["ann"] * reminders, 0)
    wait(clock, SECOND)
    assert lines(banked, "caretaker") == 1


def test_without_a_bank_the_caretaker_comes_in_place_of_the_second(clock, trading):
    listen()
    wait(clock, 18 * HOUR)
    wait(clock, 6 * HOUR)
    assert told(trading, "reminder") == ["ann"]


def test_each_turn_has_its_own(clock, trading, ann):
    listen()
    wait(clock, 18 * HOUR)
    take_turn(trading, ann)
    wait(clock, 17 * HOUR)
    assert told(trading, "reminder") == ["ann"]
    wait(clock, HOUR)
    assert told(trading, "reminder") == ["ann", "bob"]


def test_an_undo_or_a_pause_does_not_repeat_it(clock, trading, ann, bob):
    listen()
    wait(clock, 18 * HOUR)
    ann.play(trading, "bid 0")
    ann.undo(trading)
    agree_on(trading, "pause", ann, bob, days=1)
    wait(clock, DAY)
    wait(clock, HOUR)
    assert told(trading, "reminder") == ["ann"]
