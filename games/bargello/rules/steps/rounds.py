"""The order of a round: selection, execution, the end check, restocking."""

from games.bargello.rules.components import BOX
from games.bargello.rules.restocking import restock
from games.bargello.rules.steps.commissions import Draw
from games.bargello.rules.steps.factory import Drop
from games.bargello.rules.steps.selection import Place
from games.bargello.rules.steps.shop import Shop
from games.bargello.rules.steps.upgrades import Upgrade
from games.bargello.rules.steps.workshop import Workshop
from games.bargello.rules.threads import total
from games.bargello.rules.wording import ENDINGS
from games.bargello.rules.world import Area, Ending, Phase, World, area_of, workers_in_play
from games.kit import Automatic, Event, Flow, Question, who

_ACTIONS: dict[Area, type[Question[World]]] = {
    Area.FACTORY: Drop,
    Area.COMMISSIONS: Draw,
    Area.SHOP: Shop,
    Area.UPGRADES: Upgrade,
    Area.WORKSHOP: Workshop,
}


class Selection(Automatic[World], tag="selection"):
    """Asks for the next worker, until all are placed."""

    def run(self, world: World, flow: Flow[World]) -> None:
        world.phase = Phase.SELECTION
        players, placed = len(world.players), len(world.workers)
        if placed < workers_in_play(players):
            flow.new_turn(Place((world.first + placed) % players))
            flow.then(Selection())
        else:
            flow.then(Execution())


class Execution(Automatic[World], tag="execution"):
    """Lets the next worker act, until all have."""

    def run(self, world: World, flow: Flow[World]) -> None:
        world.phase = Phase.EXECUTION
        if not world.still_to_act():
            flow.then(EndOfRound())
            return
        world.acting = world.still_to_act()[0]
        area = area_of(world.acting)
        if area is Area.FACTORY and not total(world.waiting):
            flow.say(Event("no_drop", "No threads were waiting, so nothing was dropped.", spot="A"))
            world.acting = world.occupied(area)[-1]
        else:
            flow.new_turn(_ACTIONS[area](world.workers[world.acting]))
        flow.then(Execution())


class EndOfRound(Automatic[World], tag="end_of_round"):
    def run(self, world: World, flow: Flow[World]) -> None:
        world.acting = None
        world.idle_rounds = world.idle_rounds + 1 if world.idle else 0
        world.ending = _ending(world)
        if world.ending:
            world.phase = Phase.OVER
            flow.say(Event("ended", f"The game is over. {ENDINGS[world.ending]}", revealed=True))
            return

        restock(world)
        world.round += 1
        world.idle = True
        text = f"Round {world.round} began, with {who(world.first)} as first player."
        flow.say(Event("round", text, {"round": world.round}, revealed=True, spot="round"))
        flow.then(Selection())


def _ending(world: World) -> Ending | None:
    if any(len(player.tapestries) >= BOX.end.tapestries for player in world.players):
        return Ending.SIXTH_TAPESTRY
    if world.idle_rounds >= BOX.end.idle_rounds:
        return Ending.STALL
    if world.round >= BOX.end.last_round:
        return Ending.ROUND_LIMIT
    return None
