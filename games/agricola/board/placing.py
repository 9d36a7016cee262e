"""Picking a space for a person."""

from games.agricola.board.desk import Desk
from games.agricola.board.errands import Errand
from games.agricola.board.signs import title_of
from games.agricola.rules.components import SPACES, Space
from games.agricola.rules.goods import beyond, goods_in, spoken, total
from games.agricola.rules.spaces import fee_for, tasks_of
from games.agricola.rules.steps.tasks import apparent_jobs


def placing(desk: Desk) -> Errand:
    trial = desk.drafted
    if desk.verb != "place" or not trial.after:
        return Errand("Pick a space")
    space, farm = SPACES[trial.move.split()[1]], desk.me.farm
    goods = total(goods_in(event) for event in trial.events if event.kind in ("collect", "take"))
    paying = f" for {spoken(fee)}" if (fee := fee_for(desk.me, space)) else ""
    if _asks_first(desk, space):
        return Errand(f"Go to {title_of(space)}{paying}", trial)
    if space.actions[0].do == "renovate":
        price = spoken(beyond(farm.stock, trial.after.farm.stock))
        return Errand(f"Renovate to {trial.after.farm.house} for {price}", trial)
    if trial.after.farm.people > farm.people:
        return Errand("Grow your family", trial)
    if any(part.do == "start_player" for part in space.actions):
        return Errand(f"Go first and take {spoken(goods)}" if goods else "Go first", trial)
    return Errand(f"Take {spoken(goods)}{paying}", trial)


def _asks_first(desk: Desk, space: Space) -> bool:
    """Going there does nothing until the player has chosen how."""
    first, *others = apparent_jobs(desk.me, tasks_of(space, desk.me.seat)[0])
    return bool(others) or first.action.only_move(first) is None
