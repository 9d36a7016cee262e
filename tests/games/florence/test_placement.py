"""The placement rules against a second reading of them, which shares no geometry with the game's."""

import random
from functools import cache
from itertools import product

import pytest

from tests.games.florence.positions import ANN, in_auctions, in_turn

BUILDINGS = {
    "university": "#.#/###/##.",
    "laboratory": "##./###/.##",
    "workshop": "####/###.",
    "library": "##./.#./.##",
    "opera": "#.#/###",
    "studio": "##/##/#.",
    "hospital": ".#./###/.#.",
    "theater": "###/.#./.#.",
    "tower": "###",
    "chapel": "#./##",
}
LANDSCAPES = {"forest": "#.../####", "lake": "##./.##", "park": "#./##"}
OUTLINES = BUILDINGS | LANDSCAPES
NAMES = {(x, y): f"{'abcdefg'[x]}{y + 1}" for x, y in product(range(7), repeat=2)}
PALAZZO = set(product(range(3), range(2)))


@cache
def anywhere(kind):
    """Swapping the axes and reversing either or both gives all eight ways round."""
    rows = OUTLINES[kind].split("/")
    cells = [(x, y) for y, row in enumerate(rows) for x, mark in enumerate(row) if mark == "#"]
    found = set()
    for way in (cells, [(y, x) for x, y in cells]):
        for across, up, right, top in product((1, -1), (1, -1), range(7), range(7)):
            found.add(frozenset((right + across * x, top + up * y) for x, y in way))
    return sorted((squares for squares in found if squares <= NAMES.keys()), key=sorted)


def legal(kind, tiles, builders):
    taken = PALAZZO.union(*(squares for _, squares in tiles))
    if kind in BUILDINGS and builders < 2:
        built = PALAZZO.union(*(squares for each, squares in tiles if each in BUILDINGS))
        taken |= {(x, y) for x, y in NAMES if any(abs(x - a) + abs(y - b) == 1 for a, b in built)}
    return [squares for squares in anywhere(kind) if not squares & taken]


def spelt(squares):
    return tuple(sorted(NAMES[square] for square in squares))


def a_principality(seed):
    """From empty to full, as the seed rises."""
    chance, builders, tiles = random.Random(seed), seed % 4, []
    for kind in chance.sample(list(OUTLINES), seed // 4):
        if places := legal(kind, tiles, builders):
            tiles.append((kind, chance.choice(places)))
    text = ", ".join(" ".join([kind, *spelt(squares)]) for kind, squares in tiles)
    return tiles, builders, {"tiles": text, "builders": builders}


@pytest.mark.parametrize("seed", range(40))
def test_the_places_offered_for_a_building_are_the_legal_ones(seed):
    tiles, builders, ann = a_principality(seed)
    offered = {
        offer.parameters[0].choices[0].id: sorted(offer.parameters[1].layouts)
        for offer in in_turn(ann=ann).decision().offers
        if offer.verb == "build"
    }
    unowned = BUILDINGS.keys() - dict(tiles).keys()
    expected = {kind: sorted(map(spelt, legal(kind, tiles, builders))) for kind in unowned}
    assert offered == {kind: places for kind, places in expected.items() if places}


@pytest.mark.parametrize("seed", range(1, 56, 3))
def test_the_places_offered_for_a_landscape_are_the_legal_ones(seed):
    tiles, builders, ann = a_principality(seed)
    for kind in LANDSCAPES:
        game, expected = in_auctions(ann=ann), sorted(map(spelt, legal(kind, tiles, builders)))
        if not expected:
            game.refused(ANN, f"open {kind}", "no room")
            continue
        game.script(f"Ann open {kind}, Ben pass, Cat pass")
        if len(expected) == 1:
            assert [game.player().tiles[-1].squares] == expected
        else:
            assert sorted(game.offers()["place"].parameters[0].layouts) == expected


@pytest.mark.parametrize("seed", range(4, 20))
def test_a_building_is_accepted_only_in_a_legal_place(seed):
    tiles, builders, ann = a_principality(seed)
    chance = random.Random(seed)
    for kind in BUILDINGS:
        places = legal(kind, tiles, builders)
        if kind in dict(tiles) or not places:
            continue
        game = in_turn(ann=ann)
        for squares in chance.sample([each for each in anywhere(kind) if each not in places], 4):
            game.refused(ANN, " ".join(["build", kind, *spelt(squares)]), "The square")
        squares = spelt(chance.choice(places))
        game.play(ANN, " ".join(["build", kind, *squares]))
        assert game.player().tiles[-1].squares == squares
