"""Warnings that the game is near its end."""

from games.bargello.rules.components import BOX
from games.bargello.rules.view import View


def alerts_of(view: View) -> list[str]:
    if view.ending:
        return []
    alerts = []
    most = max(len(player.tapestries) for player in view.players)
    if most >= BOX.end.tapestries:
        alerts.append("A sixth tapestry is made. The game ends after this round.")
    elif view.round == BOX.end.last_round:
        alerts.append("This is the last round.")
    elif most == BOX.end.tapestries - 1:
        alerts.append("Somebody has five tapestries. A sixth ends the game after that round.")
    if view.idle_rounds and view.idle:
        left = BOX.end.idle_rounds - view.idle_rounds
        rounds = "This round ends" if left == 1 else f"{left} more idle rounds end"
        alerts.append(f"Nobody took a card last round. {rounds} the game unless somebody takes or makes one.")
    return alerts
