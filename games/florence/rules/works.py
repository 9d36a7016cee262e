"""What a work is worth, and what it pays."""

from typing import NamedTuple

from games.florence.rules.components import BONUS_CARDS, BOX, PROFESSIONS, Counter
from games.florence.rules.counters import Counts, counts_of
from games.florence.rules.world import Player, World


class Terms(NamedTuple):
    """A work's value before bonus cards is their sum."""

    building: int
    landscape: int
    freedom: int
    jesters: int
    cards: int


def cards_counted(player: Player) -> int:
    return len(player.hand) + player.recruiting + len(player.works)


def terms_of(player: Player, profession: str) -> Terms:
    card, figures = PROFESSIONS[profession], BOX.work_value
    return Terms(
        building=figures.building * player.owns(card.building),
        landscape=figures.landscape * player.owns(card.landscape),
        freedom=figures.freedom * (card.freedom in player.freedoms),
        jesters=figures.per_jester * player.jesters,
        cards=figures.per_card * cards_counted(player),
    )


def counts_at_work(world: World, seat: int) -> Counts:
    """As a bonus card reads them: after the profession has moved from the hand to the table."""
    counts = counts_of(world, seat)
    counts[Counter.WORKS] += 1
    counts[Counter.HAND_CARDS] = max(0, counts[Counter.HAND_CARDS] - 1)
    return counts


def bonus_value(card: str, counts: Counts) -> int:
    return BONUS_CARDS[card].each * sum(counts[counter] for counter in BONUS_CARDS[card].counts)


def bonus_values(world: World, seat: int) -> dict[str, int]:
    """What each of the player's bonus cards would add to a work completed now."""
    held = world.players[seat].bonus
    counts = counts_at_work(world, seat) if held else {}
    return {card: bonus_value(card, counts) for card in held}


def most_points(value: int) -> int:
    return value // BOX.exchange.wv_per_pp


def income(value: int, points: int) -> int:
    """The florins that are left of a work once these points are taken."""
    return BOX.exchange.florins_per_wv * (value - BOX.exchange.wv_per_pp * points)


def work_move(profession: str, points: int, bonus: list[str]) -> str:
    return " ".join(["work", profession, str(points), *(["with", *bonus] if bonus else [])])
