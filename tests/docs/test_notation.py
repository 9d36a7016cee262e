"""The manual's moves and orders, played by the rules."""

import re

import pytest

from games.kit import IllegalMove
from games.kit.running.attending import AttendedMatch
from games.kit.running.match import Match
from games.kit.running.registry import game_named
from tests.docs import positions
from tests.docs.manual import claim, code_in, page
from tests.games.agricola.positions import a_farm, placing
from tests.games.bargello.positions import selecting
from tests.games.florence.positions import in_auctions

NOTATION, ORDERS = page("docs/playing/notation.md"), page("docs/playing/orders.md")
GRAMMAR = claim(NOTATION.name, "REMOVAL =")
WORKSHOP = claim(NOTATION.name, "take t05")

HEADINGS = {"agricola": "agricola", "bargello": "bargello", "florence": "the-princes-of-florence"}
POSITIONS = {"agricola": positions.AGRICOLA, "bargello": positions.BARGELLO, "florence": positions.FLORENCE}
VERBS_NAMED_IN_PASSING = {"convert", "release"}
MOVES = [
    (slug, decision, move)
    for slug, heading in HEADINGS.items()
    for decision, *examples in NOTATION.rows("Decision", heading)
    for move in code_in(*examples)
    if move not in VERBS_NAMED_IN_PASSING
]


def play_in_one_of(slug, candidates, move):
    """Its canonical form."""
    refusals = []
    for position in candidates:
        try:
            return Match(game_named(slug), position.state).play(positions.ANN, move).move
        except IllegalMove as refusal:
            refusals.append(str(refusal))
    pytest.fail(f"“{move}” is refused: {refusals}")


@pytest.mark.parametrize(
    ("slug", "decision", "move"), MOVES, ids=[f"{slug} {move}" for slug, _, move in MOVES]
)
def test_each_move_of_the_tables_is_legal(slug, decision, move):
    (candidates,) = (make for start, make in POSITIONS[slug].items() if decision.startswith(start))

    play_in_one_of(slug, candidates(), move)


@pytest.mark.parametrize("move", WORKSHOP.text.splitlines())
def test_each_workshop_action_is_legal_as_it_is_written(move):
    assert play_in_one_of("bargello", positions.in_the_workshop(), move) == move


def test_the_workshop_actions_use_just_the_words_of_its_grammar():
    colours = {"green", "blue"}

    def words_of(block):
        return set(re.findall(r"\b[a-z]+\b", block.text))

    assert words_of(WORKSHOP) - colours == words_of(GRAMMAR)


def test_agricolas_options_are_listed_with_their_defaults_first():
    listed = {name.strip("`"): (code_in(values) or [""])[0] for name, values in NOTATION.rows("Option")}

    assert listed == game_named("agricola").check_setup(2, {})


WAITING = {
    "agricola": lambda: placing(first=1, variant="standard", ann=a_farm(cards="mushroom_collector")),
    "bargello": lambda: selecting(upgrades=["E15", "E01"]),
    "florence": lambda: in_auctions(first=1).script("Ben open jester"),
}


@pytest.mark.parametrize(
    ("slug", "order"),
    [
        (slug, order)
        for slug, heading in HEADINGS.items()
        for row in ORDERS.rows("Order", heading)
        for order in code_in(*row)
        if order.startswith("order ")
    ],
)
def test_each_order_can_be_set(slug, order):
    match = Match(game_named(slug), WAITING[slug]().state)

    assert AttendedMatch(match).books[positions.ANN].give(order, match.view(positions.ANN))


def test_the_order_of_the_introduction_can_be_cancelled_in_each_way():
    order, *cancellations = code_in(*(row[1] for row in ORDERS.rows("To")))

    for cancellation in cancellations:
        table = AttendedMatch(in_auctions(first=1).match)
        table.give(positions.ANN, order, cancellation)
        assert not table.books[positions.ANN].standing
