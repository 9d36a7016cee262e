"""The easy bot stitches whatever comes to hand, with no thought for its commissions."""

from msgspec.structs import replace

from games.bargello.bot import equipment, gathering, placing, workshop
from games.bargello.bot.choosing import standard
from games.bargello.bot.position import position_of
from games.bargello.rules.view import Task, View
from games.kit import Decision, Dice

WHIM = 70


def easy(view: View, decision: Decision, dice: Dice, /) -> str:
    position = position_of(view)
    heedless = position._replace(secrets=replace(position.secrets, commissions=[]))
    match position.player.task:
        case Task.PLACE:
            return placing.place(heedless, dice, WHIM)
        case Task.PICK:
            return gathering.pick(heedless)
        case Task.SHOP:
            return gathering.shop(heedless)
        case Task.WORKSHOP:
            return workshop.work(heedless)
        case Task.UPGRADE if cards := list(equipment.equipment_values(position)):
            return f"upgrade {dice.pick(cards).lower()}"
        case Task.KEEP:
            return f"keep {dice.pick(position.secrets.drawn).lower()}"
        case _:
            return standard(view, decision, dice)
