from dataclasses import replace

import pytest

from games.kit import Agenda, Automatic, Event, Flow, IllegalMove, Offer, Question, State
from games.kit.running.match import Match
from tests.bazaar.game import BAZAAR
from tests.bazaar.rules import Bazaar
from tests.games.kit.bazaars import stocking, trading


class Note(Automatic, tag="note"):
    word: str
    follow_ups: tuple[str, ...] = ()

    def run(self, world, flow):
        flow.say(Event(self.word, "Noted."))
        flow.then(*map(Note, self.follow_ups))


class Nod(Question, tag="nod"):
    unasked: str | None = None

    def offers(self, world):
        yield Offer("nod", "Nod")

    def forced(self, world):
        return self.unasked

    def play(self, world, move, flow):
        move.end()
        flow.say(Event("nodded", "Nodded."))


class Explaining(Bazaar):
    def any_time_barred(self, state, seat):
        return {"sell": "You have no point to sell.", "borrow": "Nobody lends."}


def explaining():
    return Match.load(replace(BAZAAR, rules=Explaining()), trading().snapshot())


def settled(agenda):
    return [event.kind for event in BAZAAR.rules.settle(State(None, agenda))]


def numbers(match, seat):
    return match.decision(seat).turn, match.decision(seat).step


def test_new_steps_run_in_order_ahead_of_those_waiting():
    assert settled(Agenda.of(1, Note("a", ("b", "c")), Note("d"))) == ["a", "b", "c", "d"]


def test_forced_moves_are_made_until_somebody_must_think():
    agenda = Agenda.of(2, Nod(0, "nod"), Note("a"), Nod(1), Note("b"))
    assert settled(agenda) == ["nodded", "a"]
    assert (agenda.question(0), agenda.question(1).seat) == (None, 1)


def test_a_waiting_lane_does_not_hold_up_a_forced_move_in_another():
    agenda = Agenda.of(2, Note("after"))
    agenda.together(Nod(0), Nod(1, "nod"))
    assert settled(agenda) == ["nodded"]


def test_a_refused_forced_move_is_a_fault_of_the_rules_and_not_of_the_player():
    with pytest.raises(RuntimeError, match="their own forced move"):
        settled(Agenda.of(1, Nod(0, "nod twice")))


def test_then_keeps_the_turn_and_new_turn_opens_one():
    agenda = Agenda.of(2, Note("first turn"))
    steps = [Nod(0), Nod(1), Nod(0)]
    flow = Flow(agenda, agenda.stack, turn=1)
    flow.then(steps[0])
    flow.new_turn(steps[1])
    flow.then(steps[2])
    flow.commit()
    assert [(step.turn, step.serial) for step in steps] == [(1, 1), (2, 1), (1, 2)]


def test_the_steps_that_an_agenda_begins_with_share_a_turn():
    steps = [Nod(0), Note("between"), Nod(0)]
    agenda = Agenda.of(1, *steps)
    assert ([step.turn for step in steps], steps[0].serial, steps[2].serial) == ([1, 1, 1], 1, 2)
    agenda.together(Nod(0))
    assert agenda.question(0).turn == 2


def test_seats_deciding_together_each_have_a_turn():
    match = stocking()
    assert match.owing() == [0, 1, 2]
    assert len({match.decision(seat).turn for seat in range(3)}) == 3
    assert all(match.decision(seat).together for seat in range(3))


def test_a_follow_up_is_a_new_step_of_the_same_turn_and_lane():
    match = stocking()
    turn, step = numbers(match, 1)
    match.play(1, "choose silk tea")
    assert numbers(match, 1) == (turn, step + 1)
    assert match.decision(1).together
    assert match.owing() == [0, 1, 2]


def test_the_numbers_of_a_seat_do_not_depend_on_other_lanes():
    alone, overtaken = stocking(), stocking()
    overtaken.play(2, "choose silk tea")
    overtaken.play(2, "stack silk tea")
    assert numbers(overtaken, 0) == numbers(alone, 0)
    for match in (alone, overtaken):
        match.play(0, "choose salt tea")
    assert numbers(overtaken, 0) == numbers(alone, 0)


def test_the_stack_waits_for_every_lane():
    match = stocking(2)
    match.play(0, "choose silk tea")
    match.play(0, "stack silk tea")
    match.play(1, "choose silk tea")
    assert match.owing() == [1]
    assert [event.kind for event in match.play(1, "stack silk tea").events] == ["stacked", "shown", "shown"]
    assert match.owing() == [0]
    assert not match.decision(0).together


def test_an_interrupted_turn_is_resumed():
    match = trading()
    turn, step = numbers(match, 0)
    match.play(0, "draw")
    assert match.owing() == [1]
    with pytest.raises(IllegalMove, match="not your turn"):
        match.play(0, "done")
    toll = numbers(match, 1)
    match.play(1, "toll pay")
    assert (match.owing(), numbers(match, 0)) == ([0], (turn, step + 1))
    match.play(0, "done")
    assert match.decision(1).turn > toll[0]
    assert match.decision(1).step > toll[1]


def test_an_any_time_move_is_open_but_not_owed():
    decision = trading().decision(1)
    assert (decision.examples(), decision.owed, decision.step) == (["sell"], False, None)


@pytest.mark.parametrize("seller", [0, 1])
def test_an_any_time_move_changes_no_turn_or_step(seller):
    match = trading()
    before = [numbers(match, seat) for seat in range(3)]
    match.play(seller, "sell")
    assert [numbers(match, seat) for seat in range(3)] == before
    assert ("bid 3" in match.decision(0).examples()) == (seller == 0)


def test_a_seat_with_no_move_has_no_decision():
    match = trading()
    for _ in range(3):
        match.play(1, "sell")
    assert match.decision(1) is None
    with pytest.raises(IllegalMove):
        match.play(1, "sell")


@pytest.mark.parametrize("seat", [0, 1])
def test_a_barred_any_time_move_is_explained_in_and_out_of_turn(seat):
    match = explaining()
    for _ in range(3):
        match.play(seat, "sell")
    with pytest.raises(IllegalMove, match="no point to sell"):
        match.play(seat, "sell")


def test_a_decision_gives_the_reasons_only_for_verbs_not_on_offer():
    match = explaining()
    assert match.decision(1).barred == {"borrow": "Nobody lends."}
    assert match.decision(0).barred == trading().decision(0).barred | {"borrow": "Nobody lends."}


@pytest.mark.parametrize(
    ("text", "reason"), [("pass", "bid 0 instead"), ("jump", "with “bid”, “plant” or “draw”, not “jump”")]
)
def test_a_verb_not_on_offer_is_explained(text, reason):
    with pytest.raises(IllegalMove, match=reason):
        trading().play(0, text)
