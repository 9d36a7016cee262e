from games.florence.rules.view import View
from games.kit import Decision, Dice


def standard(view: View, decision: Decision, dice: Dice, /) -> str:
    return decision.random_move(dice)
