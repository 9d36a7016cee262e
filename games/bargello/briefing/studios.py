"""What each player has in front of them."""

from collections.abc import Iterator

from games.bargello.board.alerts import alerts_of
from games.bargello.board.studios import studio_of
from games.bargello.briefing import phrases
from games.bargello.rules.components import BOX, COMMISSIONS, EQUIPMENT, TAPESTRIES
from games.bargello.rules.scoring import thread_points
from games.bargello.rules.threads import shown, threads_counted
from games.bargello.rules.toolkit import toolkit_of
from games.bargello.rules.view import PlayerView, View
from games.bargello.rules.world import Phase
from games.kit import Section, counted, who


def alert_sections(view: View) -> list[Section]:
    alerts = alerts_of(view)
    return [Section("The end is near", alerts)] if alerts else []


def own_sections(view: View, seat: int) -> list[Section]:
    player = view.players[seat]
    assert player.secrets is not None
    arranged = player.secrets.arranged
    return [
        Section("Your studio", list(_studio(view, seat)), secret=arranged is not None),
        Section("Your commissions", list(_commissions(view, player)), secret=True),
    ]


def rival_sections(view: View) -> list[Section]:
    rivals = (seat for seat in _in_order_of_play(view) if seat != view.seat)
    return [Section(who(seat), list(_rival(view, seat))) for seat in rivals]


def _in_order_of_play(view: View) -> list[int]:
    return [(view.first + step) % len(view.players) for step in range(len(view.players))]


def _studio(view: View, seat: int) -> Iterator[str]:
    player, studio = view.players[seat], studio_of(view, seat)
    if toolkit_of(player.equipment).tweezers and studio.tray:
        places = (f"{place}:{shown([colour])}" for place, colour in enumerate(studio.tray, 1))
        yield f"Tray: (left) {' '.join(places)} (right)"
    else:
        yield f"Tray: {phrases.line_up(studio.tray)}"
    for card in player.hand:
        yield f"In hand: {card.lower()} {phrases.tapestry(card)}"
    if player.tapestries:
        yield f"{_made(player)}: {', '.join(map(phrases.tapestry, player.tapestries))}"
    if player.equipment:
        yield f"Equipment: {', '.join(map(phrases.equipment, player.equipment))}"
    if view.phase is Phase.SELECTION and studio.workers_left:
        order = ", ".join(map(who, _in_order_of_play(view)))
        yield f"{counted(studio.workers_left, 'worker')} to place. The order is {order}"


def _commissions(view: View, player: PlayerView) -> Iterator[str]:
    assert player.secrets is not None
    for card in player.secrets.commissions:
        yield phrases.commission(card, player.tapestries, is_final=bool(view.ending))
    in_sight = [] if view.ending else [*player.hand, *(slot.card for slot in view.row)]
    added = {card: phrases.points_added(player, card) for card in in_sight}
    best_first = sorted(filter(added.__getitem__, added), key=lambda card: -added[card])
    if best_first:
        gains = (f"{TAPESTRIES[card].name} +{added[card]}" for card in best_first)
        yield f"Points if made next: {', '.join(gains)}"
    tray = f"{thread_points(len(player.tray))} for the {threads_counted(len(player.tray))} in your tray"
    yield f"Score: {player.secrets.score}, counting {tray}"


def _rival(view: View, seat: int) -> Iterator[str]:
    player = view.players[seat]
    yield f"Tray: {phrases.line_up(player.tray)}"
    patterns = [TAPESTRIES[card].pattern for card in player.tapestries]
    made = f"{_made(player)} ({', '.join(sorted(patterns))})" if patterns else "Nothing made"
    if player.secrets:
        held = ", ".join(COMMISSIONS[card].name for card in player.secrets.commissions)
        yield made
        yield f"Scored {player.secrets.score}, with {held}"
        return
    tools = (EQUIPMENT[card].name for card in player.equipment)
    yield f"{made}; {', '.join([counted(player.commissions_held, 'commission'), *tools])}"
    if player.hand:
        yield f"In hand: {', '.join(map(phrases.tapestry, player.hand))}"


def _made(player: PlayerView) -> str:
    return f"Made {len(player.tapestries)} of {BOX.end.tapestries}"
