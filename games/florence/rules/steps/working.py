"""Completing a work."""

from collections.abc import Iterator

from games.florence.rules.acting import within_reach
from games.florence.rules.components import CARD_NAMES, RECRUITING, Deck
from games.florence.rules.wording import card_name, card_names, florins, points
from games.florence.rules.works import bonus_values, income, most_points, terms_of, work_move
from games.florence.rules.world import Source, World
from games.kit import Event, Facts, IllegalMove, Move, who

SYNTAX = "work PROFESSION POINTS [with BONUS …]"
_NAMES = CARD_NAMES[Deck.PROFESSION]


def sample_works(world: World, seat: int) -> Iterator[str]:
    """Each work in reach, with the fewest bonus cards that will do and with all. The extreme payouts lead."""
    player, bonuses = world.players[seat], bonus_values(world, seat)
    best_first = sorted(bonuses, key=lambda card: -bonuses[card])
    works = []
    for card in within_reach(world, seat):
        value, used = sum(terms_of(player, card)), 0
        while value < world.minimum:
            value, used = value + bonuses[best_first[used]], used + 1
        works.append((card, most_points(value), best_first[:used]))
        if spare := best_first[used:]:
            works.append((card, most_points(value + sum(bonuses[each] for each in spare)), best_first))

    for card, most, bonus in works:
        yield from (work_move(card, taken, bonus) for taken in (most, 0))
    for card, most, bonus in works:
        yield from (work_move(card, taken, bonus) for taken in range(1, most))


def complete(world: World, seat: int, move: Move) -> Event:
    player = world.players[seat]
    card, taken, bonus = _read(world, seat, move)
    bonuses = bonus_values(world, seat)
    value = sum(terms_of(player, card)) + sum(bonuses[each] for each in bonus)
    if value < world.minimum:
        raise IllegalMove(
            f"The {_NAMES[card]}’s work is worth {value}, and this round needs {world.minimum}."
        )
    if taken > most_points(value):
        raise IllegalMove(f"A work worth {value} pays at most {points(most_points(value))}, not {taken}.")

    move.restate(work_move(card, taken, bonus))
    paid = income(value, taken)
    player.hand.remove(card)
    player.works.append(card)
    player.bonus = [each for each in player.bonus if each not in bonus]
    world.spent_bonus += bonus
    player.florins += paid
    player.score(Source.WORKS, taken)
    player.best_work = max(player.best_work, value)

    helped = f" with {card_names(Deck.BONUS, bonus)}" if bonus else ""
    gains = " and ".join([*[points(taken)] * bool(taken), *[florins(paid)] * bool(paid)])
    text = (
        f"{who(seat)} completed a work by {card_name(Deck.PROFESSION, card)}{helped}, worth {value}: {gains}."
    )
    facts: Facts = {"card": card, "value": value, "points": taken, "florins": paid, "bonus": tuple(bonus)}
    return Event("worked", text, facts, spot=f"works-{seat}")


def _read(world: World, seat: int, move: Move) -> tuple[str, int, list[str]]:
    """The profession, the points to take, and the bonus cards in the order that the player holds them."""
    player = world.players[seat]
    move.skip("the")
    if move.peek() == RECRUITING:
        raise IllegalMove("A recruiting card cannot be played as a work.")
    card = move.one_of(_NAMES, "a profession")
    if card not in player.hand:
        raise IllegalMove(f"The {_NAMES[card]} is not in your hand.")
    move.skip("for")
    taken = move.number("the points to take, or 0 for florins alone")
    move.skip("prestige", "point", "points", "pp")
    if not move.keyword("with"):
        move.end()
        return card, taken, []

    if not player.bonus:
        raise IllegalMove("You have no bonus card.")
    held = {each: CARD_NAMES[Deck.BONUS][each] for each in player.bonus}
    named = move.each_once(held, "one of your bonus cards")
    return card, taken, [each for each in held if each in named]
