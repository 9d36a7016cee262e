"""A, the Factory Outlet: one drop, then a draft of what fell."""

from collections.abc import Iterator

from games.bargello.rules import tower
from games.bargello.rules.components import BOX, Colour
from games.bargello.rules.foresight import may_end_round
from games.bargello.rules.threads import (
    COLOUR_NAMES,
    End,
    add,
    in_colour_order,
    present,
    read_gains,
    remove,
    require,
    shown,
    spread,
    threads_counted,
    total,
    with_gains,
    written,
)
from games.bargello.rules.world import Area, World
from games.kit import Choice, Event, Flow, IllegalMove, Move, Offer, OneOf, Question, SomeOf, who

_ENDS = OneOf("End of your tray", tuple(Choice(end, end) for end in End))


def only_drop(world: World) -> list[Colour] | None:
    """The threads to drop, if there is no choice."""
    if total(world.waiting) <= BOX.threads.factory_drop or len(present(world.waiting)) == 1:
        return spread(world.waiting)[: BOX.threads.factory_drop]
    return None


def picks_in_a_row(workers: dict[str, int], acting: str, fallen: int) -> int:
    """How many picks the acting worker's owner has before somebody else picks."""
    spaces = sorted(space for space in workers if space[0] == Area.FACTORY)
    start = spaces.index(acting)
    owners = (workers[spaces[(start + pick) % len(spaces)]] for pick in range(fallen))
    return next((pick for pick, owner in enumerate(owners) if owner != workers[acting]), fallen)


class Drop(Question[World], tag="drop"):
    def prompt(self, world: World) -> str:
        return f"Choose {BOX.threads.factory_drop} waiting threads to drop into the tower."

    def offers(self, world: World) -> Iterator[Offer]:
        waiting = tuple(Choice(colour, colour) for colour in spread(world.waiting))
        size = min(BOX.threads.factory_drop, len(waiting))
        yield Offer("drop", "Drop into the tower", (SomeOf("Threads", waiting, size, size),), reveals=True)

    def barred(self, world: World) -> dict[str, str]:
        return {"decline": "The Factory Outlet cannot be declined."}

    def forced(self, world: World) -> str | None:
        threads = only_drop(world)
        return None if threads is None else f"drop {written(threads)}"

    def play(self, world: World, move: Move, flow: Flow[World]) -> None:
        threads = in_colour_order(move.several(COLOUR_NAMES, "a colour"))
        size = min(BOX.threads.factory_drop, total(world.waiting))
        if len(threads) != size:
            raise IllegalMove(f"Drop exactly {threads_counted(size)}; you chose {len(threads)}.")
        require(world.waiting, threads, "The waiting area")
        move.restate(f"drop {written(threads)}")

        remove(world.waiting, threads)
        fallen = tower.drop(world.lodged, threads, world.dice)
        add(world.outlet, fallen)
        outcome = f"Out fell {shown(fallen)}." if fallen else "Nothing fell out."
        text = f"{who(self.seat)} dropped {shown(threads)} into the tower. {outcome}"
        flow.say(Event("dropped", text, {"dropped": threads, "fell": fallen}, revealed=True, spot="A"))
        _next_pick(world, self.seat, flow)


class Pick(Question[World], tag="pick"):
    """One pick of the draft. A player with several in a row may send them as one move."""

    def prompt(self, world: World) -> str:
        picks = _run(world)
        if picks == 1:
            return "Take a thread from the outlet."
        return f"Take {picks} threads from the outlet."

    def offers(self, world: World) -> Iterator[Offer]:
        colours = OneOf("Thread", tuple(Choice(colour, colour) for colour in present(world.outlet)))
        yield Offer("pick", "Take a thread", (colours, _ENDS), reveals=may_end_round(world))

    def barred(self, world: World) -> dict[str, str]:
        return dict.fromkeys(("pass", "decline"), "Every fallen thread must be claimed; nobody may pass.")

    def forced(self, world: World) -> str | None:
        colours = {*present(world.outlet), *world.players[self.seat].tray}
        return f"pick {colours.pop()} right" if len(colours) == 1 else None

    def play(self, world: World, move: Move, flow: Flow[World]) -> None:
        gains = read_gains(move)
        if not gains:
            raise IllegalMove(f"Name a colour and an end, like “pick {present(world.outlet)[0]} left”.")
        if len(gains) > _run(world):
            raise IllegalMove(f"You may take only {threads_counted(_run(world))} now.")
        threads = [gain.colour for gain in gains]
        require(world.outlet, threads, "The outlet")

        player = world.players[self.seat]
        remove(world.outlet, threads)
        player.tray = with_gains(player.tray, gains)
        text = f"{who(self.seat)} took {shown(threads)} from the outlet."
        flow.say(Event("picked", text, {"threads": threads}, spot=f"picked-{self.seat}"))

        spaces = world.occupied(Area.FACTORY)
        world.acting = spaces[(spaces.index(world.acting or "") + len(gains)) % len(spaces)]
        _next_pick(world, self.seat, flow)


def _run(world: World) -> int:
    return picks_in_a_row(world.workers, world.acting or "", total(world.outlet))


def _next_pick(world: World, last_seat: int, flow: Flow[World]) -> None:
    if not total(world.outlet):
        world.acting = world.occupied(Area.FACTORY)[-1]
    elif (seat := world.workers[world.acting or ""]) == last_seat:
        flow.then(Pick(seat))
    else:
        flow.new_turn(Pick(seat))
