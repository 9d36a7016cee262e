"""The actions that are worth trying. All of them are legal."""

from collections.abc import Iterator

from games.florence.bot.best_work import value_to_match
from games.florence.bot.position import Position
from games.florence.bot.sketches import Deed, Sketch
from games.florence.rules import acting
from games.florence.rules.components import BUILDINGS, FREEDOMS, PROFESSIONS, Action
from games.florence.rules.works import bonus_values, terms_of

RECRUITS_TRIED = 2


def deeds(position: Position, sketch: Sketch) -> Iterator[Deed]:
    world, seat, player = sketch.world, sketch.seat, sketch.player
    allowed = [action for action in Action if not acting.why_not_take(world, seat, action)]
    recruits = [card for card in position.recruits if player.recruiting and card not in player.works]
    professions = player.hand + recruits[:RECRUITS_TRIED]
    if Action.WORK in allowed:
        yield from _works(position, sketch, professions)
    if Action.BUILD in allowed:
        yield from (Deed(Action.BUILD, kind) for kind in _buildings(sketch, professions))
    if Action.FREEDOM in allowed:
        freedoms = (kind for kind in FREEDOMS if not acting.why_not_introduce(world, seat, kind))
        yield from (Deed(Action.FREEDOM, kind) for kind in freedoms)
    for action, likely in ((Action.PROFESSION, position.professions), (Action.BONUS, position.bonus)):
        fresh = [card for card in likely if card not in player.cards_from(acting.DECKS[action])]
        if action in allowed and fresh:
            yield Deed(action, fresh[0])


def _buildings(sketch: Sketch, professions: list[str]) -> Iterator[str]:
    """Those that the professions prefer, and one other of each size."""
    preferred, sizes = [PROFESSIONS[card].building for card in professions], set()
    for kind, building in BUILDINGS.items():
        if (kind in preferred or building.size not in sizes) and not acting.why_not_build(
            sketch.world, sketch.seat, kind
        ):
            yield kind
            if kind not in preferred:
                sizes.add(building.size)


def _works(position: Position, sketch: Sketch, professions: list[str]) -> Iterator[Deed]:
    """Each work with just enough bonus cards for the minimum, for the best work so far, and with all."""
    additions, minimum = _additions(sketch), sketch.world.minimum
    for card in professions:
        plain = sum(terms_of(sketch.player, card))
        values = sorted(plain + added for added in additions if plain + added >= minimum)
        leading = [value for value in values if value >= value_to_match(position)]
        for value in dict.fromkeys(values[:1] + leading[:1] + values[-1:]):
            yield Deed(Action.WORK, card, value, additions[value - plain])


def _additions(sketch: Sketch) -> dict[int, tuple[str, ...]]:
    """Each sum that the bonus cards can make, with the fewest cards that make it."""
    found: dict[int, tuple[str, ...]] = {0: ()}
    for card, value in bonus_values(sketch.world, sketch.seat).items():
        for total, cards in list(found.items()):
            if total + value not in found or len(cards) + 1 < len(found[total + value]):
                found[total + value] = (*cards, card)
    return found
