"""Handing each task to the part of the bot that knows it."""

from collections.abc import Callable

from games.bargello.bot import commissions, equipment, gathering, placing, workshop
from games.bargello.bot.position import Position, position_of
from games.bargello.rules.view import Task, View
from games.kit import Decision, Dice

_CHOOSERS: dict[Task, Callable[[Position], str]] = {
    Task.ARRANGE: gathering.arrange,
    Task.DROP: gathering.drop,
    Task.PICK: gathering.pick,
    Task.DRAW: commissions.draw,
    Task.KEEP: commissions.keep,
    Task.SHOP: gathering.shop,
    Task.UPGRADE: equipment.upgrade,
    Task.WORKSHOP: workshop.work,
}


def standard(view: View, decision: Decision, dice: Dice, /) -> str:
    position = position_of(view)
    task = position.player.task
    assert task is not None
    if task is Task.PLACE:
        return placing.place(position, dice)
    return _CHOOSERS[task](position)
