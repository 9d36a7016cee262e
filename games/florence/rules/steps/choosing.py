"""Setup: everyone keeps three professions, in secret and at once."""

from collections.abc import Iterator

from games.florence.rules.components import BOX, CARD_NAMES, Deck
from games.florence.rules.steps.rounds import begin_round
from games.florence.rules.wording import card_names
from games.florence.rules.world import World
from games.kit import Automatic, Choice, Event, Flow, IllegalMove, Move, Offer, Question, SomeOf, who

_KEPT = BOX.game.professions_kept
_NAMES = CARD_NAMES[Deck.PROFESSION]


class Deal(Automatic[World], tag="deal"):
    def run(self, world: World, flow: Flow[World]) -> None:
        text = f"{who(world.first)} became the start player."
        flow.say(Event("began", text, {"seat": world.first}, spot=f"seat-{world.first}"))
        flow.together(*(Choose(seat) for seat in range(len(world.players))))
        flow.then(ShuffleBack())


class Choose(Question[World], tag="choose"):
    def prompt(self, world: World) -> str:
        return f"Keep {_KEPT} of these {BOX.game.professions_dealt} professions."

    def offers(self, world: World) -> Iterator[Offer]:
        dealt = tuple(Choice(card, _NAMES[card]) for card in world.players[self.seat].drawn)
        yield Offer("keep", "Keep", (SomeOf("Professions", dealt, _KEPT, _KEPT),))

    def play(self, world: World, move: Move, flow: Flow[World]) -> None:
        player = world.players[self.seat]
        named = move.each_once({card: _NAMES[card] for card in player.drawn}, "a profession you were dealt")
        if len(named) != _KEPT:
            raise IllegalMove(f"Keep exactly {_KEPT} professions, not {len(named)}.")

        player.hand = [card for card in player.drawn if card in named]
        player.drawn = [card for card in player.drawn if card not in named]
        move.restate(" ".join(["keep", *player.hand]))
        flow.say(Event("chose", f"{who(self.seat)} chose {_KEPT} professions.", spot=f"seat-{self.seat}"))
        kept, returned = (card_names(Deck.PROFESSION, cards) for cards in (player.hand, player.drawn))
        text = f"{who(self.seat)} kept {kept}, and gave back {returned}."
        flow.say(Event("kept", text, {"cards": tuple(player.hand)}, audience=(self.seat,)))


class ShuffleBack(Automatic[World], tag="shuffle_back"):
    def run(self, world: World, flow: Flow[World]) -> None:
        cards = world.decks[Deck.PROFESSION]
        for player in world.players:
            cards += player.drawn
            player.drawn = []
        world.decks[Deck.PROFESSION] = world.dice.shuffled(cards)
        begin_round(world, flow)
