"""Questions that hold nobody up until their seat's next turn, or a barrier."""

from games.kit import Agenda, Automatic, Barrier, Event, Move, Offer, Question, Rules, State


class Ask(Question, tag="ask"):
    word: str

    def prompt(self, world):
        return self.word

    def offers(self, world):
        yield Offer("answer", "Answer")

    def play(self, world, move, flow):
        flow.say(Event(self.word, "Answered."))


class Leave(Automatic, tag="leave"):
    seat: int
    words: tuple[str, ...]

    def run(self, world, flow):
        for word in self.words:
            flow.leave(Ask(self.seat, word))


class Turn(Automatic, tag="turn"):
    seat: int

    def run(self, world, flow):
        flow.new_turn(Ask(self.seat, f"turn of {self.seat}"))


class End(Barrier, tag="end"):
    def run(self, world, flow):
        flow.say(Event("ended", "Ended."))


class Asking(Rules):
    lay_out = view = imagine = result = stage = None

    def any_time_offers(self, state, seat):
        yield Offer("wonder", "Wonder")

    def play_any_time(self, state, seat, move, flow):
        flow.then(Ask(seat, "wondering"))


RULES = Asking()


def begun(*steps):
    state = State(None, Agenda.of(3, *steps))
    RULES.settle(state)
    return state


def play(state, seat, text="answer"):
    return [event.kind for event in RULES.apply(state, seat, Move(text))]


def owing(state):
    return [seat for seat in range(3) if RULES.decision(state, seat).owed]


def test_a_loose_end_may_be_answered_while_others_play():
    state = begun(Leave(2, ("loose",)), Turn(0), Turn(1), End())
    decision = RULES.decision(state, 2)
    assert (decision.prompt, decision.can_wait, owing(state)) == ("loose", True, [0])
    assert (play(state, 0), owing(state)) == (["turn of 0"], [1])
    assert (play(state, 2), owing(state)) == (["loose"], [1])
    assert not RULES.decision(state, 2).can_wait


def test_loose_ends_come_first_in_their_seats_turn_and_in_the_order_left():
    state = begun(Leave(1, ("first", "second")), Turn(0), Turn(1), End())
    step = RULES.decision(state, 1).step
    play(state, 0)
    assert RULES.decision(state, 1).step == step
    turns = set()
    for word in ("first", "second"):
        turns.add(RULES.decision(state, 1).turn)
        assert play(state, 1) == [word]
    assert turns == {RULES.decision(state, 1).turn}
    assert play(state, 1) == ["turn of 1", "ended"]


def test_a_barrier_waits_for_all_loose_ends_at_once():
    state = begun(Leave(1, ("one",)), Leave(2, ("two",)), Turn(0), End())
    assert (play(state, 0), owing(state)) == (["turn of 0"], [1, 2])
    assert RULES.decision(state, 1).together
    assert play(state, 2) == ["two"]
    assert play(state, 1) == ["one", "ended"]


def test_what_an_any_time_move_asks_is_a_loose_end():
    state = begun(Turn(0), End())
    turn = RULES.decision(state, 0).turn
    play(state, 1, "wonder")
    play(state, 0, "wonder")
    assert (owing(state), RULES.decision(state, 0).turn) == ([0], turn)
    assert play(state, 0) + play(state, 0) + play(state, 1) == [
        "wondering",
        "turn of 0",
        "wondering",
        "ended",
    ]
