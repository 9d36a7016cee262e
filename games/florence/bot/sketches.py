"""The bot's side of the table as it would be after a move."""

from typing import NamedTuple

from msgspec.structs import replace

from games.florence.bot.placing import snug_place
from games.florence.rules import purse
from games.florence.rules.acting import DECKS, price_of
from games.florence.rules.components import (
    LANDSCAPES,
    PRESTIGE,
    Action,
    Deck,
)
from games.florence.rules.works import income, most_points
from games.florence.rules.world import Player, World


class Deed(NamedTuple):
    """One action."""

    action: Action
    thing: str
    """The building, freedom or profession. For a draw, the card that stands in for the one to be kept."""
    value: int = 0
    bonus: tuple[str, ...] = ()
    """These two are for a work."""


class Sketch(NamedTuple):
    world: World
    seat: int
    unsplit: int = 0
    """Works are sketched as paid in florins. This many points could be taken instead."""

    @property
    def player(self) -> Player:
        return self.world.players[self.seat]

    def after(self, deed: Deed) -> "Sketch":
        sketch = self._copy()
        player = sketch.player
        sketch.world.taken = [*self.world.taken, deed.action]
        purse.pay(sketch.world, self.seat, price_of(player, deed.action))
        match deed.action:
            case Action.WORK:
                _complete(player, deed)
                return sketch._replace(unsplit=self.unsplit + most_points(deed.value))
            case Action.BUILD:
                player.lay(snug_place(player, deed.thing))
            case Action.FREEDOM:
                player.freedoms.append(deed.thing)
            case Action.PROFESSION | Action.BONUS:
                player.cards_from(DECKS[deed.action]).append(deed.thing)
        return sketch

    def holding(self, deck: Deck, card: str) -> "Sketch":
        sketch = self._copy()
        sketch.player.cards_from(deck).append(card)
        return sketch

    def given(self, stack: str) -> "Sketch":
        """With an object from the auction, not yet paid for. A prestige card is unknown, so is left out."""
        sketch = self._copy()
        player = sketch.player
        if stack in LANDSCAPES:
            player.lay(snug_place(player, stack))
        elif stack != PRESTIGE:
            player.take_on(stack)
        return sketch

    def _copy(self) -> "Sketch":
        player, players = self.player, list(self.world.players)
        players[self.seat] = replace(
            player,
            earned=dict(player.earned),
            tiles=list(player.tiles),
            freedoms=list(player.freedoms),
            hand=list(player.hand),
            bonus=list(player.bonus),
            prestige=list(player.prestige),
            works=list(player.works),
        )
        return Sketch(replace(self.world, players=players), self.seat, self.unsplit)


def _complete(player: Player, work: Deed) -> None:
    if work.thing in player.hand:
        player.hand.remove(work.thing)
    else:
        player.recruiting -= 1
    player.works.append(work.thing)
    player.bonus = [card for card in player.bonus if card not in work.bonus]
    player.florins += income(work.value, 0)
    player.best_work = max(player.best_work, work.value)
