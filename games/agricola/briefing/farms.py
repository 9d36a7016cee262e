"""The reader's farm in full, and each other farm in a few lines."""

from collections.abc import Iterator, Sequence

from games.agricola.board.errands import Sketch
from games.agricola.board.homesteads import Homestead, homestead
from games.agricola.briefing.drawing import draw_farm, legend
from games.agricola.briefing.phrases import clauses, plain, points
from games.agricola.rules.cards import CARDS
from games.agricola.rules.components import BOX
from games.agricola.rules.farmer import Farmer
from games.agricola.rules.fences import fences_used
from games.agricola.rules.goods import CROPS, amount, some, spoken
from games.agricola.rules.housing import Pen
from games.agricola.rules.world import Farm, Phase
from games.kit import Section, counted, who


def my_farm(me: Farmer) -> Section:
    return Section("Your farm", list(filter(None, _my_lines(me))), draw_farm(me.farm))


def other_farm(rival: Farmer, score: int) -> Section:
    farm, yard = rival.farm, rival.farm.yard
    growing = some({crop: farm.growing(crop) for crop in CROPS})
    things = {"field": yard.fields, "pasture": yard.pastures, "stable": yard.stables}
    land = clauses(
        _family(rival),
        ", ".join(counted(len(each), thing) for thing, each in things.items() if each),
        f"{spoken(growing)} growing" if growing else "",
        counted(farm.begging, "begging card") if farm.begging else "",
    )
    lines = [f"{land}.", f"Has {spoken(some(farm.stock))}."]
    if rival.cards:
        lines.append(f"Cards: {', '.join(card.name for card in rival.cards)}.")
    return Section(f"{who(rival.seat)}: {points(score)}", lines)


def _my_lines(me: Farmer) -> Iterator[str]:
    home, is_over = homestead(me, Sketch()), me.world.phase is Phase.OVER
    yield legend(me.farm)
    yield f"Supply: {spoken(some(dict(home.supply)))}."
    if any(me.herd):
        yield f"Animals: {spoken(me.herd.goods)}."
    yield f"Family: {_family(me)}."
    if home.outlook:
        yield f"{home.outlook.lead} {home.outlook.text}"
    if home.promised:
        yield f"Promised: {plain(clauses(*home.promised))}."
    if not is_over:
        yield f"Room for animals: {clauses(*_pens(me.pens))}.{_fences_left(me.farm)}"
    yield f"{'Final score' if is_over else 'Score so far'}: {home.points} ({_score(home)})."


def _family(me: Farmer) -> str:
    farm = me.farm
    house = f"{len(farm.yard.rooms)} {'wooden' if farm.house == 'wood' else farm.house} rooms"
    notes = [f"{farm.newborn} newborn"] if farm.newborn and me.world.phase is not Phase.OVER else []
    if me.world.phase is Phase.WORK:
        notes.append(f"{farm.at_home} to place" if farm.at_home else "all placed")
    told = f" ({', '.join(notes)})" if notes else ""
    return f"{farm.people} people{told} in {house}"


def _pens(pens: Sequence[Pen]) -> Iterator[str]:
    """Unfenced stables that hold the same go together."""
    for pen in pens:
        squares = " ".join(pen.squares)
        alike = [each for each in pens if (each.kind, each.room) == (pen.kind, pen.room)]
        if pen.kind == "stable" and alike[1:]:
            if pen is alike[0]:
                yield f"{_room(pen)} in each of the stables {' '.join(each.squares[0] for each in alike)}"
        elif pen.kind == "card":
            yield f"{_room(pen)} on the {CARDS[pen.card].name}"
        else:
            yield f"{_room(pen)} in {'the house' if pen.kind == 'house' else f'{pen.kind} {squares}'}"


def _room(pen: Pen) -> str:
    usual = min(pen.room)
    more = " or ".join(amount(count, good) for good, count in pen.room.goods.items() if count > usual)
    return f"{usual} (or {more})" if usual and more else more or str(usual)


def _fences_left(farm: Farm) -> str:
    left = BOX.limits.fences - fences_used(farm.yard)
    return f" {counted(left, 'fence') if left else 'No fences'} left." if farm.yard.pastures else ""


def _score(home: Homestead) -> str:
    """Lines that score the same go together."""
    alike: dict[int, list[str]] = {}
    for line in sorted(home.lines, key=lambda line: -line.points):
        if line.points:
            alike.setdefault(line.points, []).append(line.text)
    return clauses(
        *(f"{each:+}{' each' if texts[1:] else ''} for {', '.join(texts)}" for each, texts in alike.items())
    )
