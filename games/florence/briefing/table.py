"""The middle of the table: the round, the auction and the supply."""

from collections.abc import Iterable, Iterator

from games.florence.board.desk import Desk
from games.florence.board.market import building_price
from games.florence.board.stage import EFFECTS, Stage, stage_of
from games.florence.briefing import drawings, phrases
from games.florence.rules.acting import why_not_build
from games.florence.rules.components import ACTIONS, BOX, BUILDINGS, FREEDOMS, LANDSCAPES, Action, Deck
from games.florence.rules.principality import places
from games.florence.rules.view import Task
from games.florence.rules.wording import STACK_NAMES
from games.florence.rules.world import Phase
from games.kit import Section, counted, who


def round_sections(desk: Desk) -> list[Section]:
    if desk.view.phase is Phase.OVER:
        return []
    stage = stage_of(desk)
    return [Section(stage.title, list(_round(desk, stage)))]


def supply_sections(desk: Desk) -> list[Section]:
    if desk.view.phase in (Phase.SETUP, Phase.OVER):
        return []
    supply = Section("The supply", list(_supply(desk)))
    if kinds := _tiles_in_question(desk):
        return [Section("Tiles, to turn or flip as you like", drawing=drawings.outlines(kinds)), supply]
    return [supply]


def _round(desk: Desk, stage: Stage) -> Iterator[str]:
    view, world = desk.view, desk.world
    if view.auction:
        stack = view.auction.stack
        yield f"{stage.headline.title}, at {view.auction.price}. {EFFECTS[stack]}"
    later = ", ".join(str(each.min_wv) for each in BOX.rounds[view.round :])
    outlook = f"(later rounds: {later})" if later else "in this last round"
    yield f"A work needs a value of {world.minimum} {outlook}"
    if view.phase is Phase.ACTIONS:
        yield f"{stage.headline.title}. {stage.headline.text}"
    yield _standings(desk, stage)


def _standings(desk: Desk, stage: Stage) -> str:
    view = desk.view
    if view.phase is Phase.SETUP:
        return f"Order of play: {', '.join(who(each.seat) for each in stage.standings)}"
    words = {each.seat: each.words for each in stage.standings}
    if view.phase is Phase.AUCTION:
        words |= {
            sale.seat: f"bought a {STACK_NAMES[stack]} for {sale.price}" for stack, sale in view.sales.items()
        }
    return "; ".join(f"{who(seat)}: {each}" for seat, each in words.items())


def _tiles_in_question(desk: Desk) -> list[str]:
    view = desk.view
    if "build" in desk.offered:
        return [kind for kind in BUILDINGS if not why_not_build(desk.world, desk.seat, kind)]
    if desk.task is Task.PLACE and view.unplaced:
        return [view.unplaced]
    if desk.task is Task.BID and view.auction:
        return [kind for kind in LANDSCAPES if kind == view.auction.stack]
    if desk.task is Task.OPEN:
        return [kind for kind in LANDSCAPES if kind not in view.sales and view.supply[kind]]
    return []


def _supply(desk: Desk) -> Iterator[str]:
    view, world = desk.view, desk.world
    if view.phase is Phase.AUCTION and desk.task is not Task.OPEN:
        running = view.auction and view.auction.stack
        stacks = (stack for stack in BOX.auction.stacks if stack not in view.sales and stack != running)
        if unsold := _stocks((STACK_NAMES[stack], world.left_in(stack)) for stack in stacks):
            yield f"Still for sale: {unsold}"

    me = None if view.seat is None else desk.me
    lacked = [kind for kind in BUILDINGS if not (me and me.owns(kind))]
    cramped = [kind for kind in lacked if me and view.supply[kind] and not places(me, kind)]
    fitting = _stocks((BUILDINGS[kind].name, view.supply[kind]) for kind in lacked if kind not in cramped)
    no_room = f"no room for {', '.join(BUILDINGS[kind].name for kind in cramped)}" if cramped else ""
    if fitting or no_room:
        yield phrases.sentences(fitting and f"Buildings left: {fitting}", no_room)
    freedoms = ((freedom.name, view.supply[kind]) for kind, freedom in FREEDOMS.items())
    professions, bonus = view.decks[Deck.PROFESSION], view.decks[Deck.BONUS]
    yield f"Freedoms left: {_stocks(freedoms)}"
    yield f"In the decks: {counted(professions, 'profession')}, {counted(bonus, 'bonus card')}"
    if view.phase is Phase.AUCTION:
        yield f"{building_price(desk)}; a freedom or a card costs {ACTIONS[Action.FREEDOM].cost}"


def _stocks(counts: Iterable[tuple[str, int]]) -> str:
    return ", ".join(f"{name} {count or 'none'}" for name, count in counts)
