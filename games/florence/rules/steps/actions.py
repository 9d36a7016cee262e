"""A turn of the action phase: up to two actions, one at a time."""

from collections.abc import Iterator
from functools import partial

from games.florence.rules import acting
from games.florence.rules.components import BOX, BUILDINGS, FREEDOMS, Action
from games.florence.rules.principality import places, read_place
from games.florence.rules.purse import pay
from games.florence.rules.steps import working
from games.florence.rules.steps.drawing import Keep, draw
from games.florence.rules.wording import florins, points
from games.florence.rules.world import World
from games.kit import Choice, Event, Facts, Flow, IllegalMove, Move, Offer, OneOf, Question, Squares, who

_BUILDING_NAMES = {kind: building.name for kind, building in BUILDINGS.items()}
_FREEDOM_NAMES = {kind: freedom.name for kind, freedom in FREEDOMS.items()}


class Act(Question[World], tag="act"):
    """Never forced, even with nothing to do: that would show the hand, and a recruit could change it."""

    def prompt(self, world: World) -> str:
        if world.taken:
            return "Take another action, or end your turn."
        return f"Take up to {BOX.game.actions_per_turn} actions."

    def offers(self, world: World) -> Iterator[Offer]:
        seat, ends_game = self.seat, world.is_last_turn and world.actions_left == 1
        allowed = {action for action in Action if not acting.why_not_take(world, seat, action)}
        if Action.WORK in allowed and acting.within_reach(world, seat):
            samples = partial(working.sample_works, world, seat)
            yield Offer("work", "Complete a work", reveals=ends_game, syntax=working.SYNTAX, samples=samples)
        if Action.BUILD in allowed:
            yield from self._building_offers(world, ends_game)
        if Action.PROFESSION in allowed:
            yield Offer("profession", "Take a profession", reveals=True)
        if Action.FREEDOM in allowed and (freedoms := self._freedoms(world)):
            yield Offer("freedom", "Introduce a freedom", (OneOf("Freedom", freedoms),), reveals=ends_game)
        if Action.BONUS in allowed:
            yield Offer("bonus", "Take a bonus card", reveals=True)
        yield Offer("done", "End the turn", reveals=world.is_last_turn)

    def offers_verb(self, world: World, verb: str) -> bool:
        return verb == "done" or super().offers_verb(world, verb)

    def barred(self, world: World) -> dict[str, str]:
        no_work = f"No profession in your hand reaches this round’s work value of {world.minimum}."
        otherwise = {
            Action.WORK: no_work if world.players[self.seat].hand else "You have no profession in your hand.",
            Action.BUILD: "No building that you lack is both in supply and has room in your principality.",
            Action.FREEDOM: "No freedom that you lack is left.",
        }
        return {
            action.value: acting.why_not_take(world, self.seat, action) or otherwise.get(action, "")
            for action in Action
        }

    def play(self, world: World, move: Move, flow: Flow[World]) -> None:
        if move.verb == "done":
            move.end()
            text = "ended the turn" if world.taken else "took no action"
            flow.say(Event("done", f"{who(self.seat)} {text}.", spot=f"seat-{self.seat}"))
            return

        action = Action(move.verb)
        if action is Action.WORK:
            flow.say(working.complete(world, self.seat, move))
        elif action is Action.BUILD:
            self._build(world, move, flow)
        elif action is Action.FREEDOM:
            self._introduce(world, move, flow)
        else:
            self._draw(world, action, move, flow)
        world.taken.append(action)
        if world.actions_left:
            flow.then(Act(self.seat))

    def _building_offers(self, world: World, ends_game: bool) -> Iterator[Offer]:
        for kind, name in _BUILDING_NAMES.items():
            if not acting.why_not_build(world, self.seat, kind):
                which = OneOf("Building", (Choice(kind, name),))
                where = Squares("Squares", places(world.players[self.seat], kind))
                yield Offer("build", f"Build the {name}", (which, where), reveals=ends_game)

    def _freedoms(self, world: World) -> tuple[Choice, ...]:
        kinds = (kind for kind in FREEDOMS if not acting.why_not_introduce(world, self.seat, kind))
        return tuple(Choice(kind, _FREEDOM_NAMES[kind]) for kind in kinds)

    def _build(self, world: World, move: Move, flow: Flow[World]) -> None:
        player = world.players[self.seat]
        move.skip("a", "an", "the")
        kind = "theater" if move.keyword("theatre") else move.one_of(_BUILDING_NAMES, "a building")
        if reason := acting.why_not_build(world, self.seat, kind):
            raise IllegalMove(reason)
        tile = read_place(player, kind, move)

        move.restate(" ".join(["build", kind, *tile.squares]))
        price = self._pay_for(world, Action.BUILD, flow)
        world.supply[kind] -= 1
        reward = player.lay(tile)
        text = (
            f"{who(self.seat)} built the {_BUILDING_NAMES[kind]} on {' '.join(tile.squares)} "
            f"for {florins(price) if price else 'nothing'}, and scored {points(reward)}."
        )
        facts: Facts = {"tile": kind, "squares": tile.squares, "price": price}
        flow.say(Event("built", text, facts, spot=f"tile-{self.seat}-{tile.squares[0]}"))

    def _introduce(self, world: World, move: Move, flow: Flow[World]) -> None:
        move.skip("of")
        kind = move.one_of(_FREEDOM_NAMES, "a freedom")
        move.end()
        if reason := acting.why_not_introduce(world, self.seat, kind):
            raise IllegalMove(reason)

        price = self._pay_for(world, Action.FREEDOM, flow)
        world.supply[kind] -= 1
        world.players[self.seat].freedoms.append(kind)
        text = f"{who(self.seat)} introduced freedom of {_FREEDOM_NAMES[kind]} for {florins(price)}."
        flow.say(Event("introduced", text, {"freedom": kind, "price": price}, spot=f"freedoms-{self.seat}"))

    def _draw(self, world: World, action: Action, move: Move, flow: Flow[World]) -> None:
        move.skip("card")
        move.end()
        deck, price = acting.DECKS[action], self._pay_for(world, action, flow)
        text = f"{who(self.seat)} bought a {deck} card for {florins(price)}."
        flow.say(Event("bought", text, {"deck": deck.value, "price": price}, spot=f"cards-{self.seat}"))
        flow.say(draw(world, self.seat, deck))
        flow.then(Keep(self.seat))

    def _pay_for(self, world: World, action: Action, flow: Flow[World]) -> int:
        price = acting.price_of(world.players[self.seat], action)
        flow.say(*pay(world, self.seat, price))
        return price
