"""The order of play: auctions until nobody is in, one turn each, the best work, and the next round."""

from games.florence.rules.bidding import still_in
from games.florence.rules.components import BOX, Deck
from games.florence.rules.scoring import prestige_line
from games.florence.rules.steps.actions import Act
from games.florence.rules.steps.auction import Open
from games.florence.rules.wording import card_name, points
from games.florence.rules.world import Phase, Source, World
from games.kit import Automatic, Event, Flow, who


def begin_round(world: World, flow: Flow[World]) -> None:
    world.phase, world.sales = Phase.AUCTION, {}
    for player in world.players:
        player.out = False
    text = f"Round {world.round} began. A work needs a value of {world.minimum}."
    flow.say(Event("round", text, {"round": world.round}, spot="round"))
    flow.then(NextAuction())


class NextAuction(Automatic[World], tag="next_auction"):
    def run(self, world: World, flow: Flow[World]) -> None:
        if seats := still_in(world):
            flow.new_turn(Open(seats[0]))
            flow.then(NextAuction())
        else:
            world.phase = Phase.ACTIONS
            _begin_turn(world, world.first, flow)


class NextTurn(Automatic[World], tag="next_turn"):
    def run(self, world: World, flow: Flow[World]) -> None:
        assert world.acting is not None
        following = world.clockwise(world.acting)[1]
        world.acting, world.taken = None, []
        if following != world.first:
            _begin_turn(world, following, flow)
            return

        _reward_best_work(world, flow)
        if world.round == BOX.game.rounds:
            _end_game(world, flow)
        else:
            world.round += 1
            world.first = world.clockwise(world.first)[1]
            begin_round(world, flow)


def _begin_turn(world: World, seat: int, flow: Flow[World]) -> None:
    world.acting = seat
    flow.new_turn(Act(seat))
    flow.then(NextTurn())


def _reward_best_work(world: World, flow: Flow[World]) -> None:
    best, reward = world.best_work, BOX.points.best_work
    for seat, player in enumerate(world.players):
        if best and player.best_work == best:
            player.score(Source.BEST_WORK, reward)
            text = f"{who(seat)} scored {points(reward)} for the best work of the round, worth {best}."
            flow.say(Event("best_work", text, {"value": best}, spot=f"points-{seat}"))
        player.best_work = 0


def _end_game(world: World, flow: Flow[World]) -> None:
    world.phase = Phase.OVER
    flow.say(Event("ended", "The last round ended, and the prestige cards were shown.", revealed=True))
    for seat, player in enumerate(world.players):
        for card in player.prestige:
            scored = prestige_line(world, seat, card).points
            text = f"{who(seat)} scored {points(scored)} for {card_name(Deck.PRESTIGE, card)}."
            flow.say(Event("prestige", text, {"card": card, "points": scored}, spot=f"points-{seat}"))
