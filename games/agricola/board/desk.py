"""What every part of the board is drawn from: one reader's view, and what they have picked."""

from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from itertools import chain

from games.agricola.rules.actions import Job
from games.agricola.rules.agricola import Agricola
from games.agricola.rules.farmer import Farmer
from games.agricola.rules.goods import ANIMALS, Goods, goods_in, read_goods, spoken
from games.agricola.rules.hunger import faces_harvest, shortfall
from games.agricola.rules.imagining import imagined_agenda, imagined_world
from games.agricola.rules.prospects import at_will
from games.agricola.rules.steps.tasks import Begin, jobs_of, open_jobs
from games.agricola.rules.view import Asked, View
from games.agricola.rules.world import Task, World
from games.kit import Event, IllegalMove, Move, Press, Scene, State, Step, counted

_RULES = Agricola()


@dataclass(frozen=True)
class Trial:
    """What the rules make of a move, up to the end of the turn."""

    move: str = ""
    """In canonical form. Empty if it is refused."""
    refusal: str = ""
    after: Farmer | None = None
    events: tuple[Event, ...] = ()
    short: int = 0
    """The food that the player could not raise, if this is their last move before a harvest."""
    to_come: tuple[Step[World], ...] = ()
    """The question that the player would be asked next, if any, and the tasks that wait behind it."""

    @property
    def caution(self) -> str:
        """What it costs that the player did not ask for in so many words."""
        costs = [f"leaves you {self.short} food short for this harvest"] if self.short else []
        verb = self.move.partition(" ")[0]
        for event in self.events:
            goods = goods_in(event)
            if event.kind == "fed" and isinstance(begged := event.facts["begged"], int) and begged:
                costs.append(f"takes {counted(begged, 'begging card')}")
            elif event.kind == "forfeited":
                costs.append(f"loses {spoken(goods)}")
            elif event.kind == "released" and verb not in ("keep", "release"):
                costs.append(f"{spoken(goods)} would run off")
            elif event.kind == "converted" and verb not in ("keep", "convert", "feed"):
                del goods["food"]
                costs.append(f"would {'cook' if set(goods) <= set(ANIMALS) else 'eat'} {spoken(goods)}")
        return "; ".join(costs)


@dataclass(frozen=True)
class Desk:
    view: View
    world: World
    """Imagined, so that the rules' own functions can do the sums. Only what the view holds is true."""
    asked: Asked | None
    offered: dict[str, str]
    """Each verb, with the label of an offer."""
    draft: str
    """Empty unless it begins with a verb that is on offer."""
    verb: str

    @classmethod
    def of(cls, scene: Scene[View]) -> "Desk":
        view, decision = scene.view, scene.decision
        offered = {offer.verb: offer.label for offer in decision.offers} if decision else {}
        draft = verb = ""
        with suppress(IllegalMove):
            if (opening := _read(scene.draft).verb) in offered:
                draft, verb = scene.draft, opening
        asked = view.farms[view.seat].asked if decision and view.seat is not None else None
        return cls(view, imagined_world(view, "board"), asked, offered, draft, verb)

    @cached_property
    def me(self) -> Farmer:
        assert self.view.seat is not None
        return Farmer(self.world, self.view.seat)

    @cached_property
    def at_will(self) -> dict[str, list[Job]]:
        """What the player's cards let them do now without a person, by verb."""
        found: dict[str, list[Job]] = {}
        asked = {job.action.verb for job in jobs_of(self.me, *self.tasks)} if self.offered else set()
        for job in at_will(self.me) if self.offered else ():
            if job.action.verb in self.offered and job.action.verb not in asked:
                found.setdefault(job.action.verb, []).append(job)
        return found

    @cached_property
    def jobs(self) -> list[Job]:
        """All that the player could do now, whether asked or at will."""
        return [*open_jobs(self.me, *self.tasks), *chain(*self.at_will.values())]

    def reading(self) -> Move:
        """The draft, read as far as its verb."""
        return _read(self.draft or "nothing")

    @property
    def goods(self) -> Goods:
        """Those that the draft names."""
        try:
            return read_goods(self.reading())
        except IllegalMove:
            return {}

    def trial(self, text: str) -> Trial:
        state = State(self.world.copy(), imagined_agenda(self.view))
        # The oldest step carries the game on past this turn.
        del state.agenda.stack[:1]
        try:
            move = Move(text)
            events = _RULES.apply(state, self.me.seat, move)
        except IllegalMove as refusal:
            return Trial(refusal=str(refusal))
        after = Farmer(state.world, self.me.seat)
        question, stack = state.agenda.question(after.seat), state.agenda.stack
        short = shortfall(state.world, after.seat) if not (stack or question) and faces_harvest(after) else 0
        waiting = [step for step in reversed(stack) if isinstance(step, Begin)]
        return Trial(str(move), "", after, tuple(events), short, (question, *waiting) if question else ())

    @cached_property
    def drafted(self) -> Trial:
        """A verb alone only opens its controls, so the rules' refusal of it is no news."""
        trial = self.trial(self.draft) if self.draft else Trial()
        return trial if trial.move or self.reading().peek() else Trial()

    def toggle(self, move: str, otherwise: str = "", whole: bool = True) -> Press:
        """Picks a canonical move, or puts it back if it is picked."""
        return (
            Press(otherwise, picked=True) if self.drafted.move == move else Press(move, whole, picked=False)
        )

    @property
    def tasks(self) -> tuple[Task, ...]:
        return self.view.farms[self.me.seat].tasks if self.asked else ()

    @property
    def is_one_of(self) -> bool:
        """Doing one part of what is asked rules out the rest."""
        first, *others = self.tasks
        return not others and (first.one_only or len(first.parts) == 1)

    @property
    def is_last_part(self) -> bool:
        """Nothing more of the space follows the part in hand."""
        return self.is_one_of and not any(isinstance(step, Begin) for step in self.view.agenda.stack)


def _read(text: str) -> Move:
    return _RULES.understood(Move(text))
