"""Draw five, keep one, and put the rest under the deck."""

from collections.abc import Iterator

from games.florence.rules.components import BOX, CARD_NAMES, Deck
from games.florence.rules.wording import card_name, card_names
from games.florence.rules.world import Player, World
from games.kit import Choice, Event, Flow, IllegalMove, Move, Offer, OneOf, Question, counted, who


def draw(world: World, seat: int, deck: Deck) -> Event:
    """`Keep` must follow."""
    player, cards = world.players[seat], world.decks[deck]
    player.drawing, player.drawn = deck, cards[: BOX.game.cards_drawn]
    del cards[: BOX.game.cards_drawn]
    text = f"{who(seat)} looked at {counted(len(player.drawn), f'{deck} card')}, to keep one."
    return Event(
        "drew", text, {"deck": deck.value, "cards": len(player.drawn)}, revealed=True, spot=f"cards-{seat}"
    )


def keep_move(drawn: list[str], order: list[str]) -> str:
    """`order` is the card to keep and then all the rest. They go unsaid if they stay in the order drawn."""
    as_drawn = order[1:] == [card for card in drawn if card != order[0]]
    return " ".join(["keep", *(order[:1] if as_drawn else order)])


class Keep(Question[World], tag="keep"):
    def prompt(self, world: World) -> str:
        player = world.players[self.seat]
        return f"Keep one of these {len(player.drawn)} {_deck(player)} cards."

    def offers(self, world: World) -> Iterator[Offer]:
        player = world.players[self.seat]
        drawn = tuple(Choice(card, CARD_NAMES[_deck(player)][card]) for card in player.drawn)
        ends_game = world.is_last_turn and not world.actions_left
        yield Offer("keep", "Keep", (OneOf("Card", drawn),), reveals=ends_game)

    def barred(self, world: World) -> dict[str, str]:
        return dict.fromkeys(("done", "pass"), "You have drawn, so you must keep one of the cards.")

    def forced(self, world: World) -> str | None:
        drawn = world.players[self.seat].drawn
        return f"keep {drawn[0]}" if len(drawn) == 1 else None

    def play(self, world: World, move: Move, flow: Flow[World]) -> None:
        player = world.players[self.seat]
        deck, drawn = _deck(player), player.drawn
        named = move.each_once({card: CARD_NAMES[deck][card] for card in drawn}, "a card that you drew")
        if len(named) not in (1, len(drawn)):
            raise IllegalMove(
                f"Name the one card to keep. To order the rest, name all {len(drawn)}, the one to keep first."
            )

        kept, *returned = order = named + [card for card in drawn if card not in named]
        move.restate(keep_move(drawn, order))
        player.cards_from(deck).append(kept)
        world.decks[deck] += returned
        player.drawing, player.drawn = None, []
        rest = f", and put back {card_names(deck, returned)}" if returned else ""
        text = f"{who(self.seat)} kept {card_name(deck, kept)}{rest}."
        flow.say(Event("kept", text, {"card": kept, "returned": tuple(returned)}, audience=(self.seat,)))


def _deck(player: Player) -> Deck:
    assert player.drawing is not None
    return player.drawing
