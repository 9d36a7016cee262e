"""The player's own cards and purse: works, bonus cards, recruiting and selling points."""

from dataclasses import dataclass
from typing import NamedTuple

from games.florence.board.cards import (
    ProfessionFace,
    Shown,
    TextFace,
    bonus_face,
    prestige_face,
    valued_profession,
)
from games.florence.board.desk import Desk, Proposal
from games.florence.rules.acting import within_reach
from games.florence.rules.any_time import recruitable
from games.florence.rules.components import PROFESSIONS, Deck
from games.florence.rules.purse import POINT_PRICE
from games.florence.rules.scoring import prestige_line
from games.florence.rules.wording import card_names, points
from games.florence.rules.works import income, most_points, work_move
from games.florence.rules.world import Phase, Player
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


class Selling(NamedTuple):
    points: int
    florins: int
    fewer: Press | None
    more: Press | None


@dataclass(frozen=True)
class Hand:
    professions: list[Shown]
    payout: Payout | None
    bonus: list[Shown]
    prestige: list[TextFace]
    recruits: list[Shown]
    why_no_recruit: str
    sell: Press | None
    selling: Selling | None
    proposal: Proposal | None


def hand_of(desk: Desk) -> Hand:
    world, me = desk.world, desk.me
    playable = within_reach(world, desk.seat) if "work" in desk.offered else []
    faces = {card: profession_for(desk, card, me) for card in me.hand}
    professions = [
        Shown(face, desk.toggle("work", card) if card in playable else None, "Complete")
        for card, face in faces.items()
    ]
    payout = _payout(desk, faces[desk.named("work")]) if desk.named("work") in playable else None

    targets = recruitable(world, desk.seat) if "recruit" in desk.offered else {}
    recruits = {card: profession_for(desk, card, me) for card in targets}
    selling = _selling(desk) if desk.verb == "sell" else None

    proposal = None
    if payout:
        proposal = _work_proposal(desk, payout)
    elif recruit := recruits.get(desk.named("recruit")):
        proposal = Proposal(f"Recruit the {recruit.name}", f"recruit {recruit.id}")
    elif desk.named("recruit") in PROFESSIONS and me.recruiting:
        proposal = Proposal(f"The {PROFESSIONS[desk.named('recruit')].name} cannot be recruited now")
    elif selling:
        proposal = Proposal(f"Sell {points(selling.points)} for {selling.florins}", f"sell {selling.points}")

    return Hand(
        professions=professions,
        payout=payout,
        bonus=[
            Shown(bonus_face(card, value), None if world.phase is Phase.OVER else desk.tick(card))
            for card, value in desk.bonuses.items()
        ],
        prestige=[prestige_for(desk, card) for card in me.prestige],
        recruits=[
            Shown(face, desk.toggle("recruit", card), "Recruit", targets[card])
            for card, face in recruits.items()
        ],
        why_no_recruit=desk.barred.get("recruit", ""),
        sell=desk.toggle("sell") if "sell" in desk.offered else None,
        selling=selling,
        proposal=proposal,
    )


def profession_for(desk: Desk, card: str, player: Player) -> ProfessionFace:
    bonus = sum(desk.bonuses[each] for each in desk.ticked) if desk.bonuses else None
    return valued_profession(card, player, desk.world.minimum, bonus)


def prestige_for(desk: Desk, card: str) -> TextFace:
    line = prestige_line(desk.world, desk.seat, card)
    return prestige_face(card, line.detail, f"{line.points}{'' if desk.view.phase is Phase.OVER else ' now'}")


def _payout(desk: Desk, face: ProfessionFace) -> Payout:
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


def _work_proposal(desk: Desk, payout: Payout) -> Proposal:
    face = payout.face
    if face.short:
        return Proposal(f"The {face.name} is {face.short} short")
    for taken, florins, press in payout.splits:
        if press.picked:
            label = f"Take {points(taken)}, {florins} florins"
            caution = f"uses up {counted(len(desk.ticked), 'bonus card')}" if desk.ticked else ""
            return Proposal(label, work_move(face.id, taken, desk.ticked), caution)
    return Proposal("Choose points or florins")


def _selling(desk: Desk) -> Selling:
    amounts = {str(count): count for count in range(1, desk.me.points + 1)}
    count = amounts.get(desk.named("sell"), 1)
    fewer, more = (
        desk.pick("sell", other) if other in amounts else None for other in (str(count - 1), str(count + 1))
    )
    return Selling(count, count * POINT_PRICE, fewer, more)
