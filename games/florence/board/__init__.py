"""Turns a view, and what the player has picked so far, into what the templates draw."""

from dataclasses import dataclass

from games.florence.board.choosing import Choosing, choosing_of
from games.florence.board.desk import GO_BACK, Desk, Proposal
from games.florence.board.estates import Estate, estates_of
from games.florence.board.hand import Hand, hand_of
from games.florence.board.hints import hint_for
from games.florence.board.market import Market, market_of
from games.florence.board.ordering import Ordering, ordering_of
from games.florence.board.placing import Placing, placing_of
from games.florence.board.plans import Ghost, ghosts_of
from games.florence.board.stage import Stage, stage_of
from games.florence.rules.components import BOX, Round
from games.florence.rules.view import Task, View
from games.florence.rules.world import Phase
from games.kit import Aside, Board, Scene


@dataclass(frozen=True)
class Drawing:
    view: View
    task: Task | None
    minimum: int
    stage: Stage
    market: Market
    estates: list[Estate]
    mine: Estate | None
    hand: Hand | None
    choosing: Choosing | None
    placing: Placing | None
    ordering: Ordering | None
    ghosts: list[Ghost]
    rounds: tuple[Round, ...] = BOX.rounds


def draw_board(scene: Scene[View]) -> Board:
    desk, view = Desk.of(scene), scene.view
    estates = estates_of(desk)
    mine = None if view.seat is None else estates[view.seat]
    hand = hand_of(desk) if mine else None
    placing = placing_of(desk) if mine and view.phase is not Phase.OVER else None
    ordering, ghosts = ordering_of(desk), ghosts_of(desk)
    stage, market, choosing = stage_of(desk, ordering), market_of(desk, placing), choosing_of(desk)
    drawing = Drawing(
        view,
        desk.task,
        desk.world.minimum,
        stage,
        market,
        estates,
        mine,
        hand,
        choosing,
        placing,
        ordering,
        ghosts,
    )
    if desk.order:
        return Board(drawing, label="Set order", asides=(GO_BACK,))

    parts = (hand, stage, market, placing, choosing)
    proposal = next((part.proposal for part in parts if part and part.proposal), None)
    stepping_aside, if_confirmed = _stepping_aside(desk)
    if stepping_aside and desk.verb == stepping_aside.move:
        proposal = Proposal(if_confirmed, stepping_aside.move)

    asides = [each for each in (stepping_aside, ordering and ordering.aside) if each]
    if proposal and desk.verb not in ("", "keep", "place"):
        asides = [GO_BACK]
    proposal = proposal or _unpicked(desk)
    return Board(drawing, proposal.move, proposal.label, tuple(asides), proposal.caution, hint_for(desk))


def _stepping_aside(desk: Desk) -> tuple[Aside | None, str]:
    """The way to do nothing more, and how the red button confirms it."""
    match desk.task:
        case Task.OPEN:
            return Aside("Decline", "decline"), "Buy nothing this round"
        case Task.BID:
            return Aside("Pass", "pass"), "Pass on this one"
        case Task.ACT:
            return Aside("End turn", "done"), "End the turn" if desk.view.taken else "Take no action"
    return None, ""


def _unpicked(desk: Desk) -> Proposal:
    if desk.task is Task.BID and desk.view.auction:
        price = desk.view.auction.next_price
        return Proposal(f"Bid {price}", f"bid {price}", desk.caution(price))
    return Proposal({Task.OPEN: "Pick a stack", Task.ACT: "Pick an action"}[desk.task] if desk.task else "")
