"""The few moves worth a number, where an offer has too many. The bot chooses the sites."""

from collections.abc import Iterator

from games.agricola.board.desk import Desk
from games.agricola.bot.fencing import fencings
from games.agricola.bot.siting import room_sites, stable_sites
from games.agricola.rules import food
from games.agricola.rules.actions import Job
from games.agricola.rules.actions.building import Rooms, Stables
from games.agricola.rules.actions.fencing import Fence, fencing_move
from games.agricola.rules.farmer import Farmer
from games.agricola.rules.steps.feeding import Meal
from games.kit import Offer

MOST = 8
_SINGLE_STABLES = 3

SYNTAX = {
    "rooms": "rooms SQUARE …, each unused and beside a room",
    "stables": "stables SQUARE …, each unused or in a pasture, as in “stables d1 e3”",
    "fence": "fence SQUARE … + SQUARE …, naming the squares of each new pasture, with + between pastures, "
    "as in “fence d1 e1 + e2”. Pastures must touch. To split one, name a part of it",
    "sow": "sow grain SQUARE … vegetable SQUARE …, with either crop or both, 1 to a field",
    "feed": "feed N GOOD …, naming what to turn into food, as in “feed 1 grain 2 sheep”. "
    "Add “release 1 boar” to make room for young, or “beg” to go short",
    "keep": "keep N sheep N boar N cattle, naming all the animals that stay, or “keep none”",
}


def shortlist(desk: Desk, offer: Offer) -> list[str]:
    if offer.verb == "feed":
        return list(dict.fromkeys([offer.first_example(), *_meals(desk.me)]))
    job = next((job for job in desk.jobs if job.action.verb == offer.verb), None)
    if job and offer.verb == "fence" and not job.part.max and (layouts := _fences(job)):
        return layouts
    examples = offer.examples()
    if offer.verb not in SYNTAX or len(examples) <= MOST:
        return examples
    if job and offer.verb == "rooms":
        return list(_rooms(job))
    if job and offer.verb == "stables":
        return list(_stables(job))
    return examples[:MOST]


def _meals(me: Farmer) -> Iterator[str]:
    """Each good that would be enough by itself, and then no goods at all."""
    bare = Meal({}, {})
    edible = food.convertible(food.feeding_rates(me), me.farm.stock) if bare.missing(me) else {}
    for good, most in edible.items():
        meals = (Meal({good: count}, {}) for count in range(1, most + 1))
        if enough := next((meal for meal in meals if not meal.missing(me)), None):
            yield enough.move(me)
    yield bare.move(me)


def _rooms(job: Job) -> Iterator[str]:
    yard = job.me.farm.yard
    yield from (f"rooms {square}" for square in Rooms().sites(yard))
    sites = room_sites(yard, Rooms().most(job))
    yield from (" ".join(["rooms", *sorted(sites[:count])]) for count in range(2, len(sites) + 1))


def _stables(job: Job) -> Iterator[str]:
    yard = job.me.farm.yard
    singles = stable_sites(yard, min(_SINGLE_STABLES, len(Stables().sites(yard))))
    yield from (f"stables {square}" for square in singles)
    sites = stable_sites(yard, Stables().most(job))
    yield from (" ".join(["stables", *sorted(sites[:count])]) for count in range(2, len(sites) + 1))


def _fences(job: Job) -> list[str]:
    """From the cheapest to the dearest, evenly thinned."""
    yard, most = job.me.farm.yard, Fence().most(job)
    layouts = sorted(
        (each for each in fencings(yard, True) if 0 < each.fences <= most), key=lambda each: each.fences
    )
    if len(layouts) > MOST:
        layouts = [layouts[place * (len(layouts) - 1) // (MOST - 1)] for place in range(MOST)]
    return [fencing_move(sorted(each.pastures)) for each in layouts]
