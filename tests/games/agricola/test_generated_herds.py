"""Generated farms and herds, judged by trying every kind of animal in every place."""

from collections import Counter
from itertools import product
from random import Random

from tests.games.agricola.positions import ANN, at, harvest

KINDS = ("sheep", "boar", "cattle")
LAYOUTS = [
    "",
    "e1",
    "d1 e1",
    "e1, e2",
    "d1 e1, e2",
    "d1 e1, d2 e2",
    "c1, d1, e1",
    "d1 d2 e2, e1",
    "d1, d2, e1, e2",
    "d3 e3, d2 e2, d1",
    "d1 e1, d2 e2, d3, e3",
    "d1, d2, e1, e2, e3",
]


def some_farm(random):
    """Its description, and the most animals of each kind for every way to share out its places."""
    layout = random.choice(LAYOUTS)
    stables = random.sample(["b3", "c3", "c1", "d1", "d2", "e1", "e2"], random.choice([0, 0, 1, 1, 2, 3, 4]))
    pastures = [pasture.split() for pasture in layout.split(",") if pasture]
    places = [2 * len(pasture) * 2 ** len(set(pasture) & set(stables)) for pasture in pastures]
    places += [1] * (1 + len(set(stables) - set().union(*pastures)))
    limits = set()
    for kinds in product(range(3), repeat=len(places)):
        limit = [0, 0, 0]
        for kind, room in zip(kinds, places, strict=True):
            limit[kind] += room
        limits.add(tuple(limit))
    return {"pastures": layout, "stables": " ".join(stables)}, sorted(limits)


def within(herd, limit):
    return all(count <= most for count, most in zip(herd, limit, strict=True))


def fits(herd, limits):
    return any(within(herd, limit) for limit in limits)


def largest(herds):
    return {herd for herd in herds if not any(herd != other and within(herd, other) for other in herds)}


def some_herd(random, limits):
    """One that fits, and is often close to the limit."""
    return tuple(max(0, most - random.choice([0, 0, 1, 1, 2, 4])) for most in random.choice(limits))


def goods(herd):
    return dict(zip(KINDS, herd, strict=True))


def written(verb, herd):
    return " ".join([verb, *(f"{count} {kind}" for kind, count in goods(herd).items() if count)])


def herd_of(game):
    return tuple(game.farm().stock[kind] for kind in KINDS)


def test_new_animals_stay_if_any_arrangement_houses_them():
    random, verdicts = Random("herds"), Counter()
    for _ in range(100):
        farm, limits = some_farm(random)
        for _ in range(6):
            old, kind, more = some_herd(random, limits), random.choice(KINDS), random.randint(1, 4)
            herd = tuple(count + more * (each == kind) for each, count in goods(old).items())
            game = at(kind, piles={kind: more}, **farm, **goods(old))
            best = largest({tuple(map(min, herd, limit)) for limit in limits})
            verdicts["fits" if herd in best else "asked" if len(best) > 1 else "trimmed"] += 1
            if len(best) == 1:
                assert (ANN in game.waiting_for(), {herd_of(game)}) == (False, best), (farm, herd)
                continue
            assert set(game.offers()["keep"].examples()) == {written("keep", each) for each in best}, (
                farm,
                herd,
            )
            kept = tuple(max(0, count - random.randint(0, 2)) for count in herd)
            if fits(kept, limits):
                assert herd_of(game.script(written("keep", kept) if any(kept) else "keep none")) == kept
            else:
                game.refused(written("keep", kept), "no room")
    assert min(verdicts[each] for each in ("fits", "asked", "trimmed")) > 30


def test_as_many_young_are_born_as_any_arrangement_houses():
    random, verdicts = Random("litters"), Counter()
    for _ in range(100):
        farm, limits = some_farm(random)
        for _ in range(6):
            herd = some_herd(random, limits)
            litters = product(*((0, 1) if count >= 2 else (0,) for count in herd))
            grown = {young: tuple(map(sum, zip(herd, young, strict=True))) for young in litters}
            best = sorted(largest({young for young in grown if fits(grown[young], limits)}))
            game = harvest(**farm, **goods(herd), food=4, grain=1).script("feed")
            verdicts["asked" if best[1:] else "all" if best == [max(grown)] else "some"] += 1
            chosen = random.choice(best)
            if best[1:]:
                assert set(game.offers()["breed"].examples()) == {written("breed", each) for each in best}
                for young in grown.keys() - best:
                    game.refused(written("breed", young), "There is room for")
                game.play(written("breed", chosen))
            assert (herd_of(game), game.world.round) == (grown[chosen], 5), (farm, herd)
    assert min(verdicts[each] for each in ("all", "asked", "some")) > 20
