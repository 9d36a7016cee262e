"""The shared board: the round track and the action spaces."""

import re
from dataclasses import dataclass

from games.agricola.board.desk import Desk
from games.agricola.board.errands import Errand
from games.agricola.rules.actions import ACTIONS
from games.agricola.rules.actions.action import Obstacle
from games.agricola.rules.components import BOX, RENOVATIONS, SPACES, Do, Part, Space, Variant
from games.agricola.rules.goods import RESOURCES, Good, Goods, beyond, spoken, total
from games.agricola.rules.spaces import GOODS_ONLY, obstacles, tasks_of
from games.agricola.rules.steps.tasks import open_jobs
from games.agricola.rules.view import Asked
from games.agricola.rules.world import Phase, round_cards
from games.kit import Press
from games.kit.notation import counted, listed

_MOST_PILED = 6
_LOOKS: dict[Do, tuple[str, str]] = {
    "start_player": ("start", "go first"),
    "rooms": ("room", "rooms"),
    "stables": ("stable", "stables"),
    "renovate": ("room", "renovate"),
    "growth": ("person", "a child"),
    "plow": ("field", "plow"),
    "sow": ("grain", "sow"),
    "bake": ("bread", "bake"),
    "fences": ("fence", "fence"),
    "improvement": ("major", "a card"),
    "occupation": ("occupation", "a card"),
}
"""Each action's icon, and its word in a caption."""
_JOINTS = {"and_or": " and/or ", "or": " or ", "after": ", then ", "all": ", "}
_ORDER = (*RESOURCES, "food", "sheep", "boar", "cattle", "grain", "vegetable")


@dataclass(frozen=True)
class Tile:
    id: str
    title: str
    label: str
    """All of it in words."""
    icons: tuple[str, ...]
    heap: tuple[tuple[Good, ...], ...]
    """The pile, row by row from the top."""
    piled: int
    caption: str
    workers: tuple[int, ...]
    look: str
    press: Press | None


@dataclass(frozen=True)
class Round:
    number: int
    is_harvest: bool
    promised: Goods


@dataclass(frozen=True)
class Commons:
    rounds: list[Round]
    groups: list[tuple[str, list[Tile]]]
    to_come: str
    """What the next round may open."""


def commons_of(desk: Desk) -> Commons:
    view = desk.view
    promises = [] if view.seat is None else view.farms[view.seat].promises
    rounds = [
        Round(
            number,
            number in BOX.game.harvest_after_rounds,
            total(each.goods for each in promises if each.round == number),
        )
        for number in range(1, BOX.game.rounds + 1)
    ]
    goods = sorted((space for space in desk.world.spaces if _gives_goods(space)), key=_place_among_goods)
    jobs = [space for space in desk.world.spaces if not _gives_goods(space)]
    groups = [("Take goods", goods), ("Work the farm", jobs)]
    stages = BOX.game.stage_of_round[len(view.opened) :]
    coming = (
        [_title(SPACES[card]) for card in round_cards(stages[0]) if card not in view.opened] if stages else []
    )
    return Commons(
        rounds,
        [(name, [_tile(desk, space) for space in spaces]) for name, spaces in groups],
        " · ".join(coming),
    )


def placing(desk: Desk) -> Errand:
    trial = desk.drafted
    if desk.verb != "place" or not trial.after:
        return Errand("Pick a space")
    space, farm = SPACES[trial.move.split()[1]], desk.me.farm
    goods = total([desk.view.piles.get(space.id, {}), *(part.goods for part in space.actions)])
    if _asks_first(desk, space):
        return Errand(f"Go to {_title(space)}", trial)
    if space.actions[0].do == "renovate":
        price = spoken(beyond(farm.stock, trial.after.farm.stock))
        return Errand(f"Renovate to {RENOVATIONS[farm.house].new} for {price}", trial)
    if trial.after.farm.people > farm.people:
        return Errand("Grow your family", trial)
    token = ["the start"] * any(part.do == "start_player" for part in space.actions)
    return Errand(f"Take {listed([*token, *[spoken(goods)] * bool(goods)])}", trial)


def _asks_first(desk: Desk, space: Space) -> bool:
    """Going there does nothing until the player has chosen how, so it needs no confirming."""
    first, *others = open_jobs(desk.me, tasks_of(space, desk.me.seat)[0])
    return bool(others) or ACTIONS[first.part.do].only_move(first) is None


def _tile(desk: Desk, space: Space) -> Tile:
    view, title = desk.view, _title(space)
    workers, pile = view.workers.get(space.id, ()), view.piles.get(space.id, {})
    caption, stops = _caption(space, desk.world.gathers(space), view.variant), []
    if view.seat is not None and view.phase is Phase.WORK and not workers:
        stops = obstacles(desk.me, space)
        caption = _why_not(stops) if stops else _only_part(desk, space) or caption
    is_here = desk.asked in (Asked.ACT, Asked.HOUSE) and any(task.source == space.id for task in view.tasks)

    press = None
    if desk.asked is Asked.PLACE and not obstacles(desk.me, space):
        press = desk.toggle(f"place {space.id}")
        if not press.picked and space.id not in GOODS_ONLY and _asks_first(desk, space):
            press = Press(press.text, whole=True)

    pieces = [good for good, count in pile.items() for _ in range(min(count, _MOST_PILED))]
    top = len(pieces) // 2 if len(pieces) > 3 else 0
    details = [spoken(pile)] * bool(pile) + (
        [stop.reason for stop in stops] or ["Taken" if workers else caption]
    )
    return Tile(
        id=space.id,
        title=title,
        label=f"{space.name}: {'. '.join(detail.rstrip('.') for detail in details)}",
        icons=_icons(space, has_pile=bool(pile)),
        heap=tuple(row for row in (tuple(pieces[:top]), tuple(pieces[top:])) if row),
        piled=sum(pile.values()),
        caption="You are here" if is_here else "" if workers else caption,
        workers=workers,
        look="picked" if is_here else "taken" if workers else "barred" if stops else "",
        press=press,
    )


def _why_not(stops: list[Obstacle]) -> str:
    """Of two parts that both cost too much, the cheaper comes last."""
    lacks = [stop.brief for stop in stops if stop.brief.startswith("Lacks")][-1:]
    first, *others = [*(stop.brief for stop in stops if not stop.brief.startswith("Lacks")), *lacks]
    text = "; ".join([first, *(brief.lower() for brief in others)])
    return re.sub(r"(?<=\d) ", "\N{NO-BREAK SPACE}", text)


def _only_part(desk: Desk, space: Space) -> str:
    """If the reader could do just one of two parts."""
    possible = open_jobs(desk.me, tasks_of(space, desk.me.seat)[0]) if space.combine == "and_or" else []
    return f"{_LOOKS[possible[0].part.do][1].capitalize()} only" if len(possible) == 1 else ""


def _title(space: Space) -> str:
    return space.name.partition(" (")[0]


def _gives_goods(space: Space) -> bool:
    return all(part.do in ("collect", "take", "choose_resources") for part in space.actions)


def _place_among_goods(space: Space) -> tuple[bool, int]:
    first = next(iter(space.accumulate or space.actions[0].goods), None)
    is_plain = len(space.actions) == len(space.actions[0].goods) == 1 and space.id in GOODS_ONLY
    return not space.accumulate, _ORDER.index(first) if first and (is_plain or space.accumulate) else len(
        _ORDER
    )


def _icons(space: Space, has_pile: bool) -> tuple[str, ...]:
    found: list[str] = []
    for part in space.actions:
        if part.do == "collect":
            found += () if has_pile else space.accumulate
        elif part.do == "take":
            found += () if has_pile else list(part.goods)[: 1 if space.combine == "or" else None]
        elif part.do == "choose_resources":
            found += ("wood", "stone") if space.actions[1:] else RESOURCES
        elif part.kinds != ("minor",):
            found.append(_LOOKS[part.do][0])
    return tuple(found)


def _caption(space: Space, gathers: Goods, variant: Variant) -> str:
    parts = [part for part in space.actions if variant == "standard" or part.kinds != ("minor",)]
    if space.combine == "or" and all(part.do == "take" for part in parts):
        return "One of three"
    words = [_words(part, gathers, alone=len(parts) == 1) for part in parts]
    text = _JOINTS[space.combine].join(words)
    return text[0].upper() + text[1:]


def _words(part: Part, gathers: Goods, alone: bool) -> str:
    match part.do:
        case "collect":
            return f"+{sum(gathers.values())} {'a round' if alone else next(iter(gathers))}"
        case "take" if alone:
            return "take 1 of each" if len(part.goods) > 1 else f"take {sum(part.goods.values())}"
        case "take":
            return f"and {spoken(part.goods)}"
        case "choose_resources":
            which = "any 1" if part.count == 1 else f"{part.count} different"
            return which + f", and {spoken(part.goods)}" * bool(part.goods)
        case "stables" if part.cost:
            return f"{spoken(part.cost)} for a stable"
        case "rooms" if part.max:
            return counted(part.max, "room")
        case "growth" if alone:
            return "needs a spare room" if part.needs_room else "needs no room"
        case "plow" if alone:
            return "one field"
        case "fences" if alone:
            return f"{spoken(BOX.costs.fence)} each"
        case "improvement" if alone:
            return "buy one"
    return _LOOKS[part.do][1]
