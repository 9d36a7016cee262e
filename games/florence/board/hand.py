"""The player's own cards and purse, and what can be done with them."""

from dataclasses import dataclass

from games.florence.board.cards import (
    ProfessionFace,
    Shown,
    TextFace,
    bonus_face,
    prestige_face,
    valued_profession,
)
from games.florence.board.desk import Desk, Proposal
from games.florence.board.payout import Payout, payout_of, work_proposal
from games.florence.board.selling import Selling, selling_of
from games.florence.rules.acting import within_reach
from games.florence.rules.any_time import recruitable
from games.florence.rules.components import PROFESSIONS
from games.florence.rules.scoring import prestige_line
from games.florence.rules.wording import points
from games.florence.rules.world import Phase, Player
from games.kit import Press


@dataclass(frozen=True)
class Hand:
    professions: list[Shown]
    ready: int
    """How many of them can be completed now."""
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
    payout = payout_of(desk, faces[desk.named("work")]) if desk.named("work") in playable else None

    targets = recruitable(world, desk.seat) if "recruit" in desk.offered else {}
    recruits = {card: profession_for(desk, card, me) for card in targets}
    selling = selling_of(desk) if desk.verb == "sell" else None

    proposal = None
    if payout:
        proposal = work_proposal(desk, payout)
    elif recruit := recruits.get(desk.named("recruit")):
        proposal = Proposal(f"Recruit the {recruit.name}", f"recruit {recruit.id}")
    elif desk.named("recruit") in PROFESSIONS and me.recruiting:
        proposal = Proposal(f"The {PROFESSIONS[desk.named('recruit')].name} cannot be recruited now")
    elif selling:
        proposal = Proposal(f"Sell {points(selling.points)} for {selling.florins}", f"sell {selling.points}")

    return Hand(
        professions=professions,
        ready=len(playable),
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
