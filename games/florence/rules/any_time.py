"""Selling points and recruiting, which are open in and out of turn."""

from collections.abc import Iterator

from games.florence.rules import purse
from games.florence.rules.components import CARD_NAMES, RECRUITING, Deck
from games.florence.rules.steps.landscapes import Place
from games.florence.rules.wording import card_name, points
from games.florence.rules.world import Phase, World
from games.kit import Choice, Event, IllegalMove, Move, Number, Offer, OneOf, State, who

VERBS = ("sell", "recruit")
_NAMES = CARD_NAMES[Deck.PROFESSION]


def recruitable(world: World, seat: int) -> dict[str, int]:
    """Each profession on another player's table, with that player's seat."""
    rivals = world.clockwise(seat)[1:]
    return {card: rival for rival in rivals for card in world.players[rival].works if card != RECRUITING}


def barred(state: State[World], seat: int) -> dict[str, str]:
    world = state.world
    if world.phase is Phase.OVER:
        return dict.fromkeys(VERBS, "The game is over.")
    player, reasons = world.players[seat], {}
    if not player.points:
        reasons["sell"] = "You have no points to sell."
    if not player.recruiting:
        reasons["recruit"] = "You have no recruiting card."
    elif player.drawing:
        reasons["recruit"] = "Choose your card first; then you can recruit."
    elif isinstance(state.agenda.question(seat), Place):
        reasons["recruit"] = "Place your landscape first; then you can recruit."
    elif not recruitable(world, seat):
        reasons["recruit"] = "No other player has a profession on their table. You keep your recruiting card."
    return reasons


def offers(state: State[World], seat: int) -> Iterator[Offer]:
    world, closed = state.world, barred(state, seat)
    if "recruit" not in closed:
        cards = tuple(Choice(card, _NAMES[card]) for card in recruitable(world, seat))
        yield Offer("recruit", "Recruit", (OneOf("Profession", cards),))
    if "sell" not in closed:
        yield Offer("sell", "Sell points", (Number("Points", 1, world.players[seat].points),))


def play(world: World, seat: int, move: Move) -> Event:
    return _sell(world, seat, move) if move.verb == "sell" else _recruit(world, seat, move)


def _sell(world: World, seat: int, move: Move) -> Event:
    count = move.number("a number of points", least=1)
    move.skip("prestige", "point", "points", "pp")
    move.end()
    held = world.players[seat].points
    if count > held:
        raise IllegalMove(f"You cannot sell {points(count)}: you have {held}.")
    return purse.sell(world, seat, count)


def _recruit(world: World, seat: int, move: Move) -> Event:
    move.skip("the")
    if move.peek() == RECRUITING:
        raise IllegalMove("A recruiting card cannot be recruited. Name a profession.")
    card = move.one_of(_NAMES, "a profession")
    move.end()
    player, owner = world.players[seat], recruitable(world, seat).get(card)
    if owner is None:
        where = "is on your own table" if card in player.works else "is not on another player’s table"
        raise IllegalMove(f"The {_NAMES[card]} {where}. You keep your recruiting card.")

    table = world.players[owner].works
    table[table.index(card)] = RECRUITING
    player.recruiting -= 1
    player.hand.append(card)
    text = f"{who(seat)} recruited {card_name(Deck.PROFESSION, card)} from {who(owner)}."
    return Event("recruited", text, {"card": card, "from": owner}, spot=f"works-{owner}")
