"""Generated layouts, judged by the four rules of fencing with a geometry that is not the product's.

A square is (column, row). An edge is the pair of squares on its two sides, one of which may be off the farm.
"""

from collections import Counter
from itertools import combinations
from random import Random

from games.kit import IllegalMove
from tests.games.agricola.positions import placing

FARM = [(column, row) for column in range(5) for row in range(3)]
LAND = {(column, row) for column in range(-1, 6) for row in range(-1, 4)}
STEPS = {"N": (0, 1), "S": (0, -1), "E": (1, 0), "W": (-1, 0)}
HOUSE = {(0, 0), (0, 1)}


def beside(square):
    return [(square[0] + right, square[1] + up) for right, up in STEPS.values()]


EDGES = sorted({tuple(sorted((square, other))) for square in FARM for other in beside(square)})
EDGE_NAMES = {
    tuple(sorted((square, other))): f"{'abcde'[square[0]]}{square[1] + 1}.{side}"
    for square in FARM
    for side, other in zip(STEPS, beside(square), strict=True)
}
WAYS = {
    square: [(other, tuple(sorted((square, other)))) for other in beside(square) if other in LAND]
    for square in LAND
}


def named(squares):
    return " ".join(f"{'abcde'[column]}{row + 1}" for column, row in sorted(squares))


def flood(start, within, fences=()):
    found, waiting = {start}, [start]
    while waiting:
        for other, edge in WAYS[waiting.pop()]:
            if other in within and other not in found and edge not in fences:
                found.add(other)
                waiting.append(other)
    return frozenset(found)


def around(*groups):
    return {
        edge for group in groups for square in group for other, edge in WAYS[square] if other not in group
    }


def pastures_of(fences):
    inside = LAND - flood((-1, -1), LAND, fences)
    return {flood(square, inside, fences) for square in inside}


def is_legal(fences, built):
    """`built` are the squares with a room or a field."""
    if not 0 < len(fences) <= 15:
        return False
    home = {square: pasture for pasture in pastures_of(fences) for square in pasture}
    return (
        not built & home.keys()
        and all(home.get(one) != home.get(other) for one, other in fences)
        and flood(min(home), home) == home.keys()
    )


def blob(random, within, near=()):
    squares = {random.choice(sorted(set(near) & set(within)) or sorted(within))}
    for _ in range(random.choice([0, 0, 0, 1, 1, 2, 3, 5])):
        squares.add(random.choice([each for square in sorted(squares) for each in beside(square)]))
        squares &= set(within)
    return frozenset(squares)


def wishes(random, built, fences):
    """One or two groups of squares. Most lie on free ground, in or beside the pastures."""
    fenced, groups = set().union(*pastures_of(fences)), []
    for _ in range(random.choice([1, 1, 2])):
        within = set(FARM) if random.random() < 0.1 else set(FARM) - built
        near = [each for square in fenced.union(*groups) for each in beside(square)]
        groups.append(blob(random, within, near if random.random() < 0.85 else ()))
    return groups


def some_farm(random):
    built = HOUSE | (blob(random, set(FARM) - HOUSE) if random.random() < 0.7 else set())
    fences = set()
    for _ in range(random.choice([0, 1, 1, 2, 4])):
        more = fences | around(*wishes(random, built, fences))
        fences = more if is_legal(more, built) else fences
    return built, fences


def position(built, fences, wood):
    pastures = ",".join(map(named, pastures_of(fences)))
    return placing("fences", fields=named(built - HOUSE), pastures=pastures, wood=wood)


def check(built, old, wood, move, new, as_wished=True):
    """Whether the move is legal, which the rules and the game must agree on."""
    fences, game = old | new, position(built, old, wood)
    cost = len(fences - old)
    legal = as_wished and 0 < cost <= wood and is_legal(fences, built)
    try:
        canonical = game.script("place fences").play(move)
    except IllegalMove:
        assert not legal, (named(built), game.pastures(), wood, move)
        return False
    assert legal, (named(built), game.pastures(), wood, move)
    for played in (game, position(built, old, wood).script("place fences", canonical)):
        assert played.pastures() == set(map(named, pastures_of(fences)))
        assert played.farm().stock["wood"] == wood - cost
    return True


def test_fences_given_by_edges():
    random, verdicts = Random("edges"), Counter()
    for _ in range(800):
        built, old = some_farm(random)
        new = around(*wishes(random, built, old))
        if random.random() < 0.25:
            new ^= set(random.sample(EDGES, random.randint(1, 2)))
        move = "fence " + " ".join(EDGE_NAMES[edge] for edge in sorted(new - old or new))
        verdicts[check(built, old, random.choice([3, 6, 15, 20]), move, new)] += 1
    assert min(verdicts[True], verdicts[False]) > 200


def test_fences_given_by_pastures():
    random, verdicts = Random("pastures"), Counter()
    for _ in range(800):
        built, old = some_farm(random)
        groups = wishes(random, built, old)
        new = around(*groups)
        as_wished = len(set(groups)) == len(groups) and set(groups) <= pastures_of(old | new)
        move = "fence " + " + ".join(map(named, groups))
        verdicts[check(built, old, random.choice([3, 6, 15, 20]), move, new, as_wished)] += 1
    assert min(verdicts[True], verdicts[False]) > 200


def fewest_fences(built, old):
    """By trying every set of up to three edges. None if it takes more."""
    # No legal fence has a loose end, which rules most sets out cheaply.
    ends = {edge: corners(edge) for edge in EDGES}
    posts = {corner for edge in old for corner in ends[edge]}
    for count in (1, 2, 3):
        for new in combinations([edge for edge in EDGES if edge not in old], count):
            loose = [corner for edge in new for corner in ends[edge] if corner not in posts]
            if len(loose) >= 2 * len(set(loose)) and is_legal(old | set(new), built):
                return count
    return None


def corners(edge):
    (_, lower_row), (column, row) = edge
    return (column, row), (column, row + 1) if row == lower_row else (column + 1, row)


def test_the_space_is_offered_if_any_fences_can_be_paid_for():
    random, verdicts = Random("offers"), Counter()
    for _ in range(100):
        built, old = some_farm(random)
        fewest = fewest_fences(built, old)
        # Beside a pasture, one square takes at most three fences. A first pasture takes four.
        fewest = fewest if old else 4
        for wood in (0, 1, 2, 3, 4, 15):
            game = position(built, old, wood)
            possible = fewest is not None and fewest <= wood
            assert ("fences" in game.usable()) == possible, (named(built), game.pastures(), wood)
            verdicts[possible] += 1
    assert min(verdicts[True], verdicts[False]) > 100
