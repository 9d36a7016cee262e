"""The tasks that a deed sets, for its doer and for the other players."""

from functools import cache

from games.agricola.rules.cards import CARDS
from games.agricola.rules.farmer import Farmer
from games.agricola.rules.powers.power import Power
from games.agricola.rules.terms import Deed
from games.agricola.rules.world import Task


def on_play(me: Farmer, deed: Deed) -> tuple[Task, ...]:
    powers = CARDS[deed.played.id].powers if deed.played else ()
    return tuple(task for power in powers for task in power.on_play(me))


def reactions(player: Farmer, deed: Deed) -> tuple[Task, ...]:
    """Of one player's cards in play, and of those that the others think might be in their hand."""
    tasks = [task for power in player.powers for task in power.after_deed(player, deed)]
    if player.seat != deed.seat:
        for power in _acting_from_a_hand():
            tasks += power.from_hand(player, deed)
    return tuple(tasks)


def another_card(me: Farmer, deed: Deed) -> tuple[Task, ...]:
    powers = me.powers if deed.played and deed.by_person else ()
    return tuple(task for power in powers for task in power.another_card(me, deed))


@cache
def _acting_from_a_hand() -> list[Power]:
    powers = (power for card in CARDS.values() for power in card.powers)
    return [power for power in powers if power.answers("from_hand")]
