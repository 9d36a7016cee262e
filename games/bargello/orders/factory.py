"""Orders for the Factory Outlet: what to drop, and what to pick."""

from games.bargello.orders.timing import player_of, unplaced
from games.bargello.orders.wishes import ColourOrder, gains_in_words
from games.bargello.rules.components import BOX, COLOURS, Colour
from games.bargello.rules.threads import COLOUR_NAMES, even_mix, in_colour_order, shown, written
from games.bargello.rules.view import Task, View
from games.bargello.rules.world import Area, Phase
from games.kit import Move
from games.kit.orders import Play, Stop


class DropOrder(ColourOrder, frozen=True, tag="drop"):
    verb = "drop"
    area = Area.FACTORY
    tasks = (Task.DROP,)
    title = "Drop into the tower"

    @classmethod
    def read_choice(cls, move: Move) -> str:
        return move.one_of(COLOUR_NAMES, "a colour").value

    @classmethod
    def has_use(cls, view: View) -> bool:
        return cls.is_awaited(view) or (unplaced(view) > 0 and f"{cls.area}1" not in view.workers)

    @classmethod
    def is_awaited(cls, view: View) -> bool:
        if view.phase is Phase.EXECUTION:
            return player_of(view).task is Task.DROP
        first = min(view.workers, default="")
        return first.startswith(cls.area) and view.workers[first] == view.seat

    @property
    def is_whole(self) -> bool:
        return True

    def describe(self, view: View) -> str:
        what = f"all you can of {self.in_words(self.choices)}, then " if self.choices else ""
        text = f"If you work the tower {self.when}, drop {what}an even mix."
        if self.covers(view) and self.has_use(view) and (threads := self._threads(view)):
            text += f" Now that is {shown(threads)}."
        return text

    def choose(self, view: View) -> Play[View]:
        threads = self._threads(view)
        then = self if self.round is None else None
        return Play(f"drop {written(threads)}", f"Dropped {shown(threads)}.", then)

    def _threads(self, view: View) -> list[Colour]:
        wanted = [wish.colour for wish in self.wishes for _ in range(view.waiting[wish.colour])]
        others = [colour for colour in even_mix(view.waiting) if colour not in wanted]
        return in_colour_order([*wanted, *others][: BOX.threads.factory_drop])


class PickOrder(ColourOrder, frozen=True, tag="pick"):
    verb = "pick"
    area = Area.FACTORY
    tasks = (Task.PICK,)
    title = "Pick at the factory"

    def describe(self, view: View) -> str:
        text = f"At the factory {self.when}, pick in this order: {self.in_words(self.choices)}."
        partial = " If none of these is left, you are asked." if len(self.choices) < len(COLOURS) else ""
        return text + self.end_rule + partial

    def choose(self, view: View) -> Play[View] | Stop | None:
        for wish in self.wishes:
            if view.outlet[wish.colour]:
                gain = wish.gain(player_of(view).tray)
                return Play(f"pick {gain}", f"Picked {gains_in_words([gain])}.", self)
        return None if self.round is None else Stop("The outlet has none of the colours that you ranked.")
