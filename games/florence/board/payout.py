"""A work that is picked: the ways to take its value as points and florins."""

from typing import NamedTuple

from games.florence.board.cards import ProfessionFace
from games.florence.board.desk import Desk, Proposal
from games.florence.rules.components import Deck
from games.florence.rules.wording import card_names, points
from games.florence.rules.works import income, most_points, work_move
from games.kit import Press, counted


class Split(NamedTuple):
    points: int
    florins: int
    press: Press


class Payout(NamedTuple):
    """A work that is picked. It has no splits while it falls short of the minimum."""

    face: ProfessionFace
    splits: list[Split]
    spent: str
    """The bonus cards that it uses up."""
    best_so_far: int


def payout_of(desk: Desk, face: ProfessionFace) -> Payout:
    choices = [] if face.short else range(most_points(face.value) + 1)
    splits = [
        Split(
            taken,
            income(face.value, taken),
            desk.pick("work", face.id, str(taken), picked=desk.words[1:] == [str(taken)]),
        )
        for taken in choices
    ]
    spent = card_names(Deck.BONUS, desk.ticked) if desk.ticked else ""
    return Payout(face, splits, spent, desk.world.best_work)


def work_proposal(desk: Desk, payout: Payout) -> Proposal:
    face = payout.face
    if face.short:
        return Proposal(f"The {face.name} is {face.short} short")
    for taken, florins, press in payout.splits:
        if press.picked:
            label = f"Take {points(taken)}, {florins} florins"
            caution = f"uses up {counted(len(desk.ticked), 'bonus card')}" if desk.ticked else ""
            return Proposal(label, work_move(face.id, taken, desk.ticked), caution)
    return Proposal("Pick a split")
