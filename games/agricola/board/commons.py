"""The shared board: the round track and the action spaces."""

from dataclasses import dataclass
from typing import NamedTuple

from games.agricola.board.desk import Desk
from games.agricola.board.extras import Extra, extras_on
from games.agricola.board.ordering import NO_ORDERS, Ordering
from games.agricola.board.signs import caption_of, icons_of, only_part, title_of, why_not
from games.agricola.rules.components import BOX, SPACES, Space
from games.agricola.rules.goods import RESOURCES, Good, spoken, total
from games.agricola.rules.spaces import GOODS_ONLY, is_free, obstacles
from games.agricola.rules.view import Asked
from games.agricola.rules.world import Phase, World, round_cards
from games.kit import Press, listed, who

_MOST_PILED = 6
_ORDER = (*RESOURCES, "food", "sheep", "boar", "cattle", "grain", "vegetable")


class Tile(NamedTuple):
    id: str
    title: str
    label: str
    """All of it in words, with marks for seats."""
    icons: tuple[str, ...]
    heap: tuple[tuple[Good, ...], ...]
    """The pile, row by row from the top."""
    piled: int
    caption: str
    extras: tuple[Extra, ...]
    workers: tuple[int, ...]
    is_mine: bool
    """The reader was the first to take it."""
    look: str
    press: Press | None
    rank: int = 0
    """Its place in the reader's standing order."""


class Round(NamedTuple):
    number: int
    is_harvest: bool
    promised: tuple[Good, ...]
    others: tuple[int, ...]
    """The other seats that are promised something."""


@dataclass(frozen=True)
class Commons:
    rounds: tuple[Round, ...]
    groups: list[tuple[str, list[Tile]]]
    to_come: str
    """What the next round may open."""


def commons_of(desk: Desk, ordering: Ordering = NO_ORDERS) -> Commons:
    view = desk.view
    promises = [] if view.seat is None else view.farms[view.seat].promises
    due = [
        (seat, {each.round for each in farm.promises})
        for seat, farm in enumerate(view.farms)
        if seat != view.seat and farm.promises
    ]
    rounds = tuple(
        Round(
            number,
            number in BOX.game.harvest_after_rounds,
            tuple(total(each.goods for each in promises if each.round == number)) if promises else (),
            tuple(seat for seat, numbers in due if number in numbers),
        )
        for number in range(1, BOX.game.rounds + 1)
    )
    stages = BOX.game.stage_of_round[len(view.opened) :]
    coming = (
        [title_of(SPACES[card]) for card in round_cards(stages[0]) if card not in view.opened]
        if stages
        else []
    )
    groups = [(name, [_tile(desk, space) for space in spaces]) for name, spaces in in_board_order(desk.world)]
    if ordering.is_drafting or ordering.space_ranks:
        groups = [(name, [_ranked(tile, ordering) for tile in tiles]) for name, tiles in groups]
    return Commons(rounds, groups, " · ".join(coming))


def in_board_order(world: World) -> list[tuple[str, list[Space]]]:
    """The spaces in play, in groups with headings."""
    goods = sorted((space for space in world.spaces if _gives_goods(space)), key=_place_among_goods)
    jobs = [space for space in world.spaces if not _gives_goods(space)]
    return [("Take goods", goods), ("Work the farm", jobs)]


def _tile(desk: Desk, space: Space) -> Tile:
    view, title = desk.view, title_of(space)
    workers, pile = view.workers.get(space.id, ()), view.piles.get(space.id, {})
    is_working = view.seat is not None and view.phase is Phase.WORK
    is_taken = bool(workers) and not (is_working and is_free(desk.me, space))
    stops = obstacles(desk.me, space) if is_working and not is_taken else []
    is_usable = desk.asked is Asked.PLACE and not (stops or is_taken)
    extras = extras_on(desk.me, space) if view.seat is not None and not is_taken else ()
    if stops:
        caption = why_not(stops)
    else:
        caption = (is_working and not is_taken and only_part(desk, space)) or caption_of(desk, space)
    is_here = desk.asked in (Asked.ACT, Asked.HOUSE) and any(task.source == space.id for task in desk.tasks)

    press = None
    if is_usable:
        # A renovation is paid for at once, so its price is seen on the red button first.
        press = desk.toggle(f"place {space.id}", whole=space.actions[0].do != "renovate")

    pieces = [good for good, count in pile.items() for _ in range(min(count, _MOST_PILED))]
    top = len(pieces) // 2 if len(pieces) > 3 else 0
    takers = ("you" if seat == view.seat else who(seat) for seat in workers)
    details = [stop.reason for stop in stops] or [f"Taken by {listed(takers)}" if workers else caption]
    details += [extra.spoken for extra in extras]
    if pile:
        details.insert(0, spoken(pile))
    return Tile(
        id=space.id,
        title=title,
        label=f"{space.name}: {'. '.join(detail.rstrip('.') for detail in details)}",
        icons=icons_of(space, bool(pile), view.variant),
        heap=tuple(row for row in (tuple(pieces[:top]), tuple(pieces[top:])) if row),
        piled=sum(pile.values()),
        caption="You are here" if is_here else "" if workers and not stops else caption,
        extras=extras,
        workers=workers,
        is_mine=workers[:1] == (view.seat,),
        look="picked" if is_here else "taken" if is_taken else "barred" if stops else "",
        press=press,
    )


def _ranked(tile: Tile, ordering: Ordering) -> Tile:
    if rank := ordering.space_ranks.get(tile.id):
        tile = tile._replace(rank=rank, label=f"{tile.label}. Choice {rank} in your order")
    if not ordering.is_drafting:
        return tile
    press = ordering.spaces.get(tile.id)
    # A space that is taken can be tapped only if it will be free again, so it must not look shut.
    return tile._replace(press=press, look="" if press and tile.look == "taken" else tile.look)


def _gives_goods(space: Space) -> bool:
    return all(part.do in ("collect", "take", "choose_resources") for part in space.actions)


def _place_among_goods(space: Space) -> tuple[bool, int]:
    first = next(iter(space.accumulate or space.actions[0].goods), None)
    is_plain = len(space.actions) == len(space.actions[0].goods) == 1 and space.id in GOODS_ONLY
    place = _ORDER.index(first) if first and (is_plain or space.accumulate) else len(_ORDER)
    return not space.accumulate, place
