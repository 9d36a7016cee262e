"""How an action space is worded and pictured."""

import re

from games.agricola.board.desk import Desk
from games.agricola.rules.actions import Job, Obstacle
from games.agricola.rules.actions.playing import Occupation
from games.agricola.rules.components import BOX, Do, Part, Space, Variant
from games.agricola.rules.goods import RESOURCES, Goods, spoken
from games.agricola.rules.spaces import fee_for, tasks_of
from games.agricola.rules.steps.tasks import open_jobs
from games.kit import counted, listed, upper_first

_LOOKS: dict[Do, tuple[str, str]] = {
    "start_player": ("start", "go first"),
    "rooms": ("room", "rooms"),
    "stables": ("stable", "stables"),
    "renovate": ("renovation", "renovate"),
    "growth": ("child", "a child"),
    "plow": ("field", "plow"),
    "sow": ("sowing", "sow"),
    "bake": ("bread", "bake"),
    "fences": ("fence", "fence"),
    "improvement": ("major", "a card"),
    "occupation": ("occupation", "an occupation"),
}
"""Each action's icon, and its word in a caption."""
_JOINTS = {"and_or": " and/or ", "or": " or ", "after": ", then ", "all": ", "}


def title_of(space: Space) -> str:
    return space.name.partition(" (")[0]


def icons_of(space: Space, has_pile: bool, variant: Variant) -> tuple[str, ...]:
    found: list[str] = []
    for part in space.actions:
        if part.do == "collect":
            found += () if has_pile else space.accumulate
        elif part.do == "take":
            found += () if has_pile else list(part.goods)[: 1 if space.combine == "or" else None]
        elif part.do == "choose_resources":
            found += ("wood", "stone") if space.actions[1:] else RESOURCES
        elif part.do == "improvement":
            kinds = part.kinds if variant == "standard" else [kind for kind in part.kinds if kind == "major"]
            found += kinds[: 1 if space.actions[1:] else None]
        else:
            found.append(_LOOKS[part.do][0])
    return tuple(found)


def caption_of(desk: Desk, space: Space) -> str:
    gathers, has_hands = desk.world.gathers(space), desk.view.variant == "standard"
    parts = [part for part in space.actions if has_hands or part.kinds != ("minor",)]
    if len(parts) == 1 and parts[0].do == "occupation":
        return _occupation_fee(desk, space)
    if len(parts) == 1 and parts[0].do == "improvement":
        return "Major or minor" if has_hands else "Buy one"
    if space.combine == "or" and all(part.do == "take" for part in parts):
        return "One of three"
    words = [_words(part, gathers, alone=len(parts) == 1) for part in parts]
    text = _JOINTS[space.combine].join(words)
    if fee := space.fee if desk.view.seat is None else fee_for(desk.me, space):
        text += f"; pay {spoken(fee)}"
    return upper_first(text)


def why_not(stops: list[Obstacle]) -> str:
    """Of two parts that both cost too much, the cheaper comes last."""
    lacks = [stop.brief for stop in stops if stop.brief.startswith("Lacks")][-1:]
    first, *others = [*(stop.brief for stop in stops if not stop.brief.startswith("Lacks")), *lacks]
    text = "; ".join([first, *(brief.lower() for brief in others)])
    return re.sub(r"(?<=\d) ", "\N{NO-BREAK SPACE}", text)


def only_part(desk: Desk, space: Space) -> str:
    """If the reader could do just one of two parts."""
    possible = open_jobs(desk.me, tasks_of(space, desk.me.seat)[0]) if space.combine == "and_or" else []
    return f"{_LOOKS[possible[0].part.do][1].capitalize()} only" if len(possible) == 1 else ""


def _occupation_fee(desk: Desk, space: Space) -> str:
    part = space.actions[0]
    if desk.view.seat is None:
        return f"Pay {listed(map(str, dict.fromkeys(part.food_cost)), 'or')} food"
    fee = Occupation().fee(Job(desk.me, part, space.id))
    return f"Pay {fee} food" if fee else "Your first is free"


def _words(part: Part, gathers: Goods, alone: bool) -> str:
    match part.do:
        case "collect":
            return f"+{sum(gathers.values())} {'a round' if alone else next(iter(gathers))}"
        case "take" if alone:
            # Only the space for food is not named for what it gives.
            single = spoken(part.goods) if "food" in part.goods else sum(part.goods.values())
            return "take 1 of each" if len(part.goods) > 1 else f"take {single}"
        case "take":
            return f"and {spoken(part.goods)}"
        case "choose_resources":
            which = "any 1" if part.count == 1 else f"{part.count} different"
            return f"{which}, and {spoken(part.goods)}" if part.goods else which
        case "stables" if part.cost:
            return f"{spoken(part.cost)} for a stable"
        case "rooms" if part.max:
            return counted(part.max, "room")
        case "growth" if alone:
            return "have a child" if part.needs_room else "a child, with no spare room"
        case "plow" if alone:
            return "one field"
        case "fences" if alone:
            return f"{spoken(BOX.costs.fence)} each"
        case "improvement" if part.kinds == ("minor",):
            return "a minor"
    return _LOOKS[part.do][1]
