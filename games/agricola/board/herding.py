"""Choosing which animals stay, and which are born."""

from collections.abc import Iterator

from games.agricola.board.desk import Desk, Trial
from games.agricola.board.errands import Errand, Note, Pick, verdict
from games.agricola.board.pots import steppers_for
from games.agricola.rules import food
from games.agricola.rules.farmer import Farmer
from games.agricola.rules.goods import beyond, spoken, written
from games.agricola.rules.housing import Herd, largest_herds
from games.agricola.rules.scoring import tallies
from games.agricola.rules.steps.animals import keeping_move, parted_with
from games.kit import Press, listed


def housing(desk: Desk) -> Errand:
    me, held = desk.me, desk.me.herd.goods
    herds = largest_herds(me.pens, me.herd)
    kept = max(herds, key=lambda herd: _points_with(me, herd))
    if desk.verb == "keep" and not beyond(desk.goods, held):
        kept = Herd.of(desk.goods)
    trial = desk.trial(keeping_move(kept))
    return Errand(
        label=listed(fates(me, kept)).capitalize() if trial.move else "Keep fewer",
        trial=trial,
        title="Too many animals",
        picks=tuple(
            Pick(spoken(herd.goods), Press(keeping_move(herd), picked=herd == kept), goods=herd.goods)
            for herd in (herds if herds[1:] else ())
        ),
        steppers=tuple(
            steppers_for(
                me,
                held,
                kept.goods,
                lambda good: (f"Keep {good}", ""),
                lambda goods: keeping_move(Herd.of(goods)),
            )
        ),
        notes=(Note("good", "They fit.", f"You keep {spoken(kept.goods)}."),)
        if trial.move
        else verdict(trial, ""),
    )


def fates(me: Farmer, kept: Herd) -> Iterator[str]:
    """Of the animals that are not kept."""
    cooked, released = parted_with(me, kept)
    if cooked:
        yield f"cook {spoken(cooked)} for {food.food_from(food.any_time_rates(me), cooked)} food"
    if released:
        yield f"let {spoken(released)} go"


def breeding(desk: Desk) -> Errand:
    trial = desk.drafted if desk.verb == "breed" else Trial()
    return Errand(
        label=f"Breed {spoken(desk.goods)}" if trial.move else "Pick the young",
        trial=trial,
        title="Breeding",
        picks=tuple(
            Pick(spoken(young), desk.toggle(f"breed {written(young)}"), goods=young)
            for young in (litter.goods for litter in desk.me.litters())
        ),
    )


def _points_with(me: Farmer, herd: Herd) -> int:
    return sum(line.points for line in tallies(me.supposing(me.herd.less(herd).goods)).values())
