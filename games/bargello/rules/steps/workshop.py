"""E, the Workshop: take a tapestry, construct one, or both."""

from collections.abc import Iterator
from itertools import islice

from msgspec.structs import replace

from games.bargello.rules.components import BOX, TAPESTRIES
from games.bargello.rules.foresight import may_end_round
from games.bargello.rules.planning import affordable, constructions, plain_take
from games.bargello.rules.plans import Bench, Outcome, Plan, read_plan
from games.bargello.rules.steps.action import Action
from games.bargello.rules.threads import add, in_colour_order, shown, threads_counted
from games.bargello.rules.toolkit import toolkit_of
from games.bargello.rules.world import Slot, World
from games.kit import Event, Flow, Move, Offer, who

_SAMPLES_PER_CARD = 3
_REMOVAL = "left N right N [tweeze POSITION …]"


class Workshop(Action, tag="workshop"):
    def prompt(self, world: World) -> str:
        if not world.row:
            return "Construct a tapestry from your hand."
        return "Take a tapestry, construct one, or do both."

    def possible(self, world: World) -> bool:
        return bool(world.row) or any(_from_hand(self._bench(world)))

    def actions(self, world: World) -> Iterator[Offer]:
        bench = self._bench(world)
        ends_round = may_end_round(world)
        turns_card = ends_round or bool(world.tapestry_deck)
        if world.row:
            syntax = f"take CARD [pay END …] [gain COLOUR END …] [construct {_REMOVAL}]"
            yield Offer("take", "Take a tapestry", (), turns_card, syntax, lambda: map(str, _takes(bench)))
        if any(_from_hand(_unshuttled(bench))):
            yield Offer(
                "construct",
                "Construct from your hand",
                reveals=ends_round,
                syntax=f"construct CARD {_REMOVAL}",
                samples=lambda: map(str, _from_hand(_unshuttled(bench))),
            )
        if bench.tools.shuttles and any(_shuttled(bench)):
            syntax = "shuttle END N take …, or shuttle END N construct …"
            yield Offer(
                "shuttle", "Shuttle first", (), turns_card, syntax, lambda: map(str, _shuttled(bench))
            )

    def barred(self, world: World) -> dict[str, str]:
        bench = self._bench(world)
        return {
            "take": "The tapestry row is empty.",
            "construct": (
                "The ends of your tray fit no card in your hand." if bench.hand else "Your hand is empty."
            ),
            "shuttle": "Shuttling would not help." if bench.tools.shuttles else "You have no shuttle.",
        }

    def act(self, world: World, move: Move, flow: Flow[World]) -> None:
        bench = self._bench(world)
        plan = read_plan(move, bench)
        outcome = bench.work_out(plan)
        move.restate(str(plan))

        world.players[self.seat].tray = outcome.tray
        world.idle = False
        if plan.shuttle:
            end = "right" if plan.shuttle > 0 else "left"
            text = f"{who(self.seat)} shuttled {threads_counted(abs(plan.shuttle))} to the {end} end."
            flow.say(Event("shuttled", text, spot=f"tray-{self.seat}"))
        if plan.from_row:
            self._take(world, plan, outcome, flow)
        if plan.removal is not None:
            self._construct(world, plan, outcome, flow)

    def _bench(self, world: World) -> Bench:
        player = world.players[self.seat]
        return Bench(player.tray, player.hand, world.row, toolkit_of(player.equipment))

    def _take(self, world: World, plan: Plan, outcome: Outcome, flow: Flow[World]) -> None:
        for slot, colour in zip(world.row, outcome.paid, strict=False):
            slot.threads = in_colour_order([*slot.threads, colour])
        taken = world.row.pop(len(outcome.paid))
        world.players[self.seat].hand.append(taken.card)

        text = f"{who(self.seat)} took {TAPESTRIES[taken.card].name}"
        text += f" with {shown(taken.threads)} on it" if taken.threads else ""
        text += f", paying {shown(outcome.paid)}." if outcome.paid else "."
        turned = world.tapestry_deck.pop(0) if world.tapestry_deck else ""
        if turned:
            world.row.append(Slot(turned))
            text += f" {TAPESTRIES[turned].name} joined the row."
        # A card that is constructed at once gets its pin from that line.
        spot = turned if turned and plan.removal is not None else plan.card
        flow.say(Event("took", text, {"card": plan.card}, revealed=bool(turned), spot=spot))

    def _construct(self, world: World, plan: Plan, outcome: Outcome, flow: Flow[World]) -> None:
        player = world.players[self.seat]
        player.hand.remove(plan.card)
        player.tapestries.append(plan.card)
        add(world.bag, outcome.used)
        made = f"{len(player.tapestries)} of {BOX.end.tapestries}"
        text = (
            f"{who(self.seat)} constructed {TAPESTRIES[plan.card].name} from {shown(outcome.used)} ({made})."
        )
        flow.say(Event("constructed", text, {"card": plan.card}, spot=plan.card))


def _unshuttled(bench: Bench) -> Bench:
    return bench._replace(tools=bench.tools._replace(shuttles=0))


def _from_hand(bench: Bench) -> Iterator[Plan]:
    for card in bench.hand:
        yield from islice(constructions(bench, card), _SAMPLES_PER_CARD)


def _takes(bench: Bench) -> Iterator[Plan]:
    for card in affordable(bench):
        yield from islice(constructions(_unshuttled(bench), card), _SAMPLES_PER_CARD)
        yield plain_take(bench, card)


def _shuttled(bench: Bench) -> Iterator[Plan]:
    if bench.row:
        yield replace(plain_take(bench, bench.row[0].card), shuttle=1)
    for card in bench.hand:
        yield from islice((plan for plan in constructions(bench, card) if plan.shuttle), _SAMPLES_PER_CARD)
