"""Positions set up directly. Threads are letters: a tray is `r g g`, and any other place is `r1 g2`."""

import pytest

from games.bargello.rules.bargello import Bargello
from games.bargello.rules.components import COLOURS, Colour
from games.bargello.rules.setup import new_world
from games.bargello.rules.steps.rounds import Execution, Selection
from games.bargello.rules.threads import heap
from games.bargello.rules.world import Slot
from games.kit import Agenda, Dice, IllegalMove, Move, State
from games.kit.running.snapshots import Snapshots

ANN, BEN, CAT, DAN, EVE = range(5)
RULES = Bargello()
ROW = "T05, T09, T18, T25, T33, T12"

_SNAPSHOTS = Snapshots(RULES)
_BY_LETTER = {colour[0]: colour for colour in COLOURS}
_HEAPS = ("bag", "shop", "waiting", "lodged", "outlet")


def threads(text) -> list[Colour]:
    return [_BY_LETTER[word[0]] for word in text.split() for _ in range(int(word[1:] or 1))]


def counts(text):
    return heap(threads(text))


def row(text):
    """`T05 o1 p1, T09` is two slots, the first with two threads on it."""
    slots = (each.strip().partition(" ") for each in text.split(",") if each)
    return [Slot(card, threads(lying)) for card, _, lying in slots]


class ScriptedTower(Dice):
    """Gives exactly the rolls in its script, and fails if asked for another."""

    script: list[int] = []

    def roll(self, sides):
        assert sides == 3
        return self.script.pop(0)


class Position:
    def __init__(self, state):
        self.state = state
        self.world = state.world
        self.events = RULES.settle(state)

    def play(self, seat, text):
        """Make a move, and return its canonical form."""
        move = Move(text)
        self.events = RULES.apply(self.state, seat, move)
        return str(move)

    def refuses(self, seat, text, because=None):
        before = _SNAPSHOTS.dump(self.state)
        with pytest.raises(IllegalMove, match=because):
            self.play(seat, text)
        assert _SNAPSHOTS.dump(self.state) == before

    def player(self, seat=ANN):
        return self.world.players[seat]

    def tray(self, seat=ANN):
        return " ".join(colour[0] for colour in self.player(seat).tray)

    def view(self, seat):
        return RULES.view(self.state, seat)

    def decision(self, seat=ANN):
        return RULES.decision(self.state, seat)

    def offers(self, seat=ANN):
        return {offer.verb: offer for offer in self.decision(seat).offers}

    def waiting_for(self):
        return [seat for seat in range(len(self.world.players)) if self.decision(seat)]

    def kinds(self):
        return [event.kind for event in self.events]

    def result(self):
        return RULES.result(self.state)


def starting(*trays):
    """A new game in which the players have drawn these threads."""
    state = RULES.lay_out(len(trays), {}, "cases", 1)
    state.world.first = ANN
    for player, tray in zip(state.world.players, trays, strict=True):
        player.tray = threads(tray)
    return Position(state)


def selecting(players=2, **parts):
    """An empty board, with Ann to place."""
    return Position(State(_world(players, **parts), Agenda.of(players, Selection())))


def executing(workers, players=2, *, last=False, **parts):
    """The workers are about to act. Unless they are the `last`, Ben's worker on E6 holds the round open."""
    world = _world(players, **parts)
    world.workers = workers if last else {**workers, "E6": BEN}
    return Position(State(world, Agenda.of(players, Execution())))


def in_workshop(tray, hand="", equipment="", **parts):
    return executing({"E1": ANN}, ann={"tray": tray, "hand": hand, "equipment": equipment}, **parts)


def drafting(workers, outlet, players=2, **parts):
    """The threads of `outlet` have just fallen."""
    dice = ScriptedTower("cases", script=[0] * len(threads(outlet)))
    return executing(workers, players, waiting=outlet, dice=dice, **parts)


def _world(players, ann=None, ben=None, cat=None, **parts):
    world = new_world(players, Dice("cases"), 1)
    for player in world.players:
        player.tray, player.commissions = [], []
    for player, own in zip(world.players, (ann, ben, cat), strict=False):
        for name, text in (own or {}).items():
            setattr(player, name, threads(text) if name == "tray" else text.split())
    defaults = {"first": ANN, "bag": "", "lodged": "", "row": ROW, "tapestry_deck": ["T40", "T39", "T38"]}
    for name, value in (defaults | parts).items():
        setattr(world, name, counts(value) if name in _HEAPS else row(value) if name == "row" else value)
    return world
