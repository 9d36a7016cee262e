"""For each row of the notation's tables, positions of which one at least allows each of its examples."""

from tests.games.agricola import positions as agricola
from tests.games.bargello import positions as bargello
from tests.games.florence import positions as florence

ANN = 0
_RICH = {"wood": 20, "clay": 9, "reed": 9, "stone": 9, "food": 9, "grain": 4, "vegetable": 2}
_HERD = {"pastures": "e1 e2 e3", "sheep": 3, "cards": "fireplace_2"}
_OCCUPATIONS, _MINORS = "cook maid tutor", "axe raft spices"


def _at(space, **parts):
    return agricola.at(space, **{"variant": "standard", **_RICH, **parts})


def _idle(**parts):
    return agricola.placing(**{**_RICH, **parts})


def _dealt(**options):
    """Ann has been dealt the cards that the examples name."""
    game = agricola.starting(4, variant="standard", **options)
    dealt = game.farm().packs[0] if game.farm().packs else game.farm().hand
    half = len(dealt) // 2
    for start, named in ((0, _OCCUPATIONS.split()), (half, _MINORS.split())):
        others = [card for card in dealt[start : start + half] if card not in named]
        dealt[start : start + half] = [*named, *others][:half]
    return game


def _borrowing():
    return _at("occupation", hand="tenant_farmer", stables="e1 e2", players=4, first=0).script(
        "play tenant_farmer"
    )


def _breeding():
    return agricola.harvest(pastures="e1, e2", sheep=2, boar=2, food=4).script("feed")


AGRICOLA = {
    "Draft": lambda: [_dealt(draft="yes")],
    "Keep 7 of 10": lambda: [_dealt(deal="10")],
    "Place a person": lambda: [_idle(spaces="sow_bake", fields="c1")],
    "Choose resources": lambda: [
        _at("p3_two_resources", players=3, variant="family"),
        _at("p5_animals", players=5),
    ],
    "Collect": lambda: [_at("wood", cards="basket", piles={"wood": 6})],
    "Take the token": lambda: [_at("start_player", hand="spices")],
    "Build": lambda: [_at("rooms_stables")],
    "Renovate": lambda: [
        _at("renovate_improvement", cards="conservator"),
        _at("renovate_improvement", cards="clay_roof"),
    ],
    "Plow": lambda: [_at("plow", cards="riding_plow")],
    "Sow": lambda: [_at("sow_bake", fields="c1 c2 c3", cards="bean_field")],
    "Bake grain": lambda: [_at("sow_bake", cards="stone_oven fireplace_2")],
    "Bake and cook": lambda: [_at("sow_bake", **_HERD)],
    "Fence": lambda: [_at("fences"), _at("fences", pastures="d1 e1 d2 e2")],
    "Buy or play": lambda: [_at("improvement"), _at("occupation", hand="tutor")],
    "Name a payment": lambda: [
        _at("rooms_stables", cards="clay_roof"),
        _at("improvement", cards="well spices raft", hand="madonna_statue"),
    ],
    "Grow": lambda: [_at("p5_occupation_growth", players=5, round=5, rooms="b1", hand="tutor")],
    "Leave the rest": lambda: [_at("rooms_stables").script("rooms b1")],
    "Too many animals": lambda: [_at("sheep", pastures="e1", boar=1, piles={"sheep": 4})],
    "Feed, naming": lambda: [
        agricola.harvest(wood=1, grain=2, cards="joinery"),
        agricola.harvest(food=4, grain=1),
    ],
    "Feed, making room": lambda: [agricola.harvest(**_HERD, boar=1)],
    "Choose which young": lambda: [_breeding()],
    "At any time: make food": lambda: [_idle(**_HERD)],
    "At any time: let animals go": lambda: [_idle(**_HERD)],
    "At any time, with a card: trade": lambda: [
        _idle(cards="dock_worker"),
        _at("occupation", hand="grocer").script("play grocer"),
    ],
    "At any time, with a card: build": lambda: [
        _idle(cards="builders_trowel"),
        _idle(cards="mason", house="stone", rooms="a3 b3"),
    ],
    "At any time: settle": lambda: [_borrowing()],
}


def _drawing(**cards):
    return bargello.executing({"B1": ANN}, **cards)


def _keeping():
    game = _drawing(commission_deck=["C20", "C13"])
    game.play(ANN, "draw deck")
    return game


BARGELLO = {
    "Starting tray": lambda: [bargello.starting("b r g", "o o p")],
    "Place a worker": lambda: [bargello.selecting()],
    "Drop": lambda: [bargello.executing({"A1": ANN}, waiting="r5 o5 y5 g5")],
    "Pick": lambda: [bargello.drafting({"A1": ANN}, "r1 g1 b1")],
    "Draw": lambda: [
        _drawing(commission_pile=["C01", "C02"]),
        _drawing(commission_pile=["C01"], commission_deck=[]),
    ],
    "Keep": lambda: [_keeping()],
    "Thread Shop": lambda: [bargello.executing({"C1": ANN}, shop="b2 y2 p2")],
    "Upgrades": lambda: [bargello.executing({"D1": ANN}, upgrades=["E15", "E16", "E01"])],
    "Decline": lambda: [_drawing()],
}


def in_the_workshop():
    row = "T05, T09 g1 b1"
    return [
        bargello.in_workshop("r y b", row=row),
        bargello.in_workshop("g r g r p", "T17", "E15", row=row),
        bargello.in_workshop("b b g g r", "T01", "E18", row=row),
    ]


def _auction(moves):
    return florence.in_auctions(top="most_lakes").script(moves)


def _turn(**ann):
    return florence.in_turn(ann={"hand": "poet", "jesters": 4, "points": 5, **ann})


def _dealt_professions():
    game = florence.starting()
    game.player().drawn[:] = ["poet", "lawyer", "watch_maker", "painter"]
    return game


FLORENCE = {
    "Three of the four": lambda: [_dealt_professions()],
    "Open": lambda: [florence.in_auctions()],
    "Stay out": lambda: [florence.in_auctions()],
    "Raise": lambda: [florence.in_auctions(first=florence.CAT).script("Cat open jester")],
    "Leave": lambda: [florence.in_auctions(first=florence.CAT).script("Cat open jester")],
    "Place": lambda: [_auction("Ann open park, Ben pass, Cat pass")],
    "Keep a drawn card": lambda: [_auction("Ann open prestige, Ben pass, Cat pass")],
    "Complete a work": lambda: [_turn()],
    "The same": lambda: [_turn(bonus="lakes jesters", tiles="lake")],
    "Build": lambda: [_turn()],
    "Introduce": lambda: [_turn()],
    "Draw": lambda: [_turn()],
    "End the turn": lambda: [_turn()],
    "At any time: sell": lambda: [_turn()],
    "At any time: recruit": lambda: [florence.in_turn(ann={"recruiting": 1}, ben={"works": "poet"})],
}
