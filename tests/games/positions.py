"""What the positions of several games' tests have in common."""

import pytest

from games.kit import IllegalMove
from games.kit.events import plain_text
from games.kit.running.match import Match

NAMES = ("Ann", "Ben", "Cat", "Dan", "Eve")


class AnyPosition:
    game = None

    def __init__(self, state):
        self.state = state
        self.world = state.world
        self.match = Match(self.game, state)
        self.events = self.game.rules.settle(state)

    def check_refused(self, seat, text, because):
        """The move changes nothing at all, and the reason given contains `because`."""
        before = self.match.snapshot()
        with pytest.raises(IllegalMove) as refusal:
            self.match.play(seat, text)
        assert because in str(refusal.value), refusal.value
        assert self.match.snapshot() == before, "A refused move changed the game."

    def view(self, seat=0):
        return self.match.sight(seat).view

    def decision(self, seat=0):
        return self.match.decision(seat)

    def offers(self, seat=0):
        """By verb. Of several offers with one verb, this has the last."""
        decision = self.decision(seat)
        return {offer.verb: offer for offer in decision.offers} if decision else {}

    def waiting_for(self):
        return self.match.owing()

    def log(self, seat=None):
        """What this seat, or a spectator, read of the last move."""
        return [plain_text(event.text, NAMES) for event in self.events if event.reaches(seat)]

    def result(self):
        return self.match.result()
