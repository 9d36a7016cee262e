"""What each player has."""

from collections.abc import Iterator

from games.florence.board.desk import Desk
from games.florence.board.estates import cards_held, scores_of
from games.florence.briefing import drawings, phrases
from games.florence.rules.components import PROFESSIONS, RECRUITING, Action
from games.florence.rules.view import Task
from games.florence.rules.wording import points
from games.florence.rules.world import Phase, Player
from games.kit import Section, counted, who

_BRACKETS = "A square in brackets is free for a landscape, but not for a building."


def own_sections(desk: Desk) -> list[Section]:
    me = desk.me
    if desk.view.phase is Phase.SETUP:
        title, cards = ("Your deal", me.drawn) if desk.task is Task.CHOOSE else ("Your hand", me.hand)
        return [Section(title, [phrases.wishes(card) for card in cards], secret=True)]

    hand = Section("Your purse and hand", list(_hand(desk)), secret=True)
    is_drawn = desk.view.phase is not Phase.OVER and desk.task is not Task.KEEP
    legend = [_BRACKETS] if is_drawn and drawings.kept_clear(me) else []
    lines = [*legend, *_estate(me, scores_of(desk)[desk.seat])]
    land = Section("Your principality", lines, drawings.principality(me) if is_drawn else ())
    return [land, hand] if desk.task is Task.PLACE else [hand, land]


def rival_sections(desk: Desk) -> list[Section]:
    view, scores = desk.view, scores_of(desk)
    if view.phase is Phase.SETUP:
        return []
    rivals = (seat for seat in desk.world.clockwise(view.first) if seat != view.seat)
    return [Section(who(seat), list(_rival(desk, seat, scores[seat]))) for seat in rivals]


def _hand(desk: Desk) -> Iterator[str]:
    me = desk.me
    yield f"{me.florins} florins"
    if desk.view.phase is not Phase.OVER:
        for card in me.hand:
            yield f"{PROFESSIONS[card].name}: {phrases.worth(card, me)}"
        for card, value in desk.bonuses.items():
            yield f"Bonus card “{card}”: {phrases.bonus(card, value)}"
        if me.recruiting:
            yield counted(me.recruiting, "recruiting card")
    for card in me.prestige:
        yield phrases.prestige(desk, card)
    if desk.task is Task.ACT:
        yield from (desk.barred[action] for action in (Action.WORK, Action.BUILD) if action in desk.barred)


def _estate(player: Player, score: int) -> Iterator[str]:
    works = [counted(len(player.works), "work")] if player.works else []
    yield ", ".join([points(score), *works, *phrases.court(player)])
    if player.tiles:
        yield f"{', '.join(phrases.tiles(player))}; {counted(player.empty_squares, 'empty square')}"


def _rival(desk: Desk, seat: int, score: int) -> Iterator[str]:
    player = desk.world.players[seat]
    yield from _estate(player, score)
    if desk.view.phase is Phase.OVER:
        return
    held = cards_held(desk.view.players[seat])
    holds = f"holds {', '.join(held)}" if held else ""
    table = [PROFESSIONS[card].name for card in player.works if card != RECRUITING]
    shows = f"on the table: {', '.join(table)}" if table and "recruit" not in desk.offered else ""
    if line := phrases.sentences(holds, shows):
        yield line
