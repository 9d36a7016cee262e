"""What every part of the board is drawn from: one reader's view, and what they have picked."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from games.florence.orders.drafts import Draft, draft_in
from games.florence.orders.editing import up_to_date
from games.florence.orders.prospect import Prospect
from games.florence.rules.imagining import imagined_world
from games.florence.rules.purse import points_to_sell
from games.florence.rules.view import Task, View
from games.florence.rules.wording import points
from games.florence.rules.works import bonus_values
from games.florence.rules.world import Player, World
from games.kit import Aside, Press, Scene
from games.kit.orders import StandingOrder

# Trying a tile is no move. A recruit that somebody else was quicker to must say so, and not just vanish.
_NEVER_DROPPED = ("try", "recruit")

GO_BACK = Aside("Go back", "")


@dataclass(frozen=True)
class Proposal:
    """What the red button says and sends. Without a move it is greyed out."""

    label: str = ""
    move: str = ""
    caution: str = ""


@dataclass(frozen=True)
class Desk:
    view: View
    world: World
    """Imagined, so that the rules' own functions can do the sums. Only what the view holds is true."""
    task: Task | None
    offered: dict[str, bool]
    """Each verb on offer, and whether it reveals something."""
    barred: dict[str, str]
    verb: str
    words: list[str]
    """The move so far, after its verb."""
    ticked: list[str]
    """Bonus cards. Any draft may end in `with` and these, so they stay ticked whatever else is picked."""
    prospect: Prospect | None
    order: Draft | None
    """A standing order that is being drafted. There is then no verb."""
    standing: Sequence[StandingOrder[View]]

    @classmethod
    def of(cls, scene: Scene[View]) -> "Desk":
        view, decision = scene.view, scene.decision
        own = None if view.seat is None else view.players[view.seat]
        offered = {offer.verb: offer.reveals for offer in decision.offers} if decision else {}
        words = [*scene.draft.lower().split(), "with"]
        move, ticks = words[: words.index("with")], words[words.index("with") :]
        verb, *rest = move if move and (move[0] in offered or move[0] in _NEVER_DROPPED) else [""]
        prospect = Prospect.of(view) if own else None
        order = draft_in(scene.draft, prospect) if prospect and scene.draft else None
        return cls(
            view=view,
            world=imagined_world(view, "board"),
            task=own.task if own and decision else None,
            offered=offered,
            barred=decision.barred if decision else {},
            verb=verb,
            words=rest,
            ticked=[card for card in (own and own.bonus) or () if card in ticks],
            prospect=prospect,
            order=up_to_date(order, prospect) if prospect and order else None,
            standing=scene.orders,
        )

    @property
    def seat(self) -> int:
        assert self.view.seat is not None
        return self.view.seat

    @property
    def me(self) -> Player:
        return self.world.players[self.seat]

    @cached_property
    def bonuses(self) -> dict[str, int]:
        """What each of the reader's bonus cards would add to a work."""
        return bonus_values(self.world, self.seat)

    def named(self, verb: str) -> str:
        """The word after the verb, if the draft begins with this one."""
        return self.words[0] if self.verb == verb and self.words else ""

    def pick(self, *words: str, picked: bool | None = None) -> Press:
        return Press(_draft(list(words), self.ticked), picked=picked)

    def toggle(self, *words: str) -> Press:
        """Picks this, or puts it back if it is picked."""
        picked = (self.verb, *self.words)[: len(words)] == words
        return self.pick(*(() if picked else words), picked=picked)

    def tick(self, card: str) -> Press:
        ticked = [each for each in self.me.bonus if (each in self.ticked) != (each == card)]
        return Press(_draft([self.verb, *self.words], ticked), picked=card in self.ticked)

    def caution(self, price: int) -> str:
        sold = points_to_sell(self.me, price)
        return f"would sell {points(sold)}" if sold else ""


def _draft(move: list[str], ticked: list[str]) -> str:
    return " ".join(filter(None, [*move, *(["with", *ticked] if ticked else [])]))
