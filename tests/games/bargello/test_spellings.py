"""The ways a move may be written, and the one way it is stored."""

import pytest

from tests.games.bargello.positions import ANN, drafting, executing, in_workshop, selecting, starting


def keeping():
    game = executing({"B1": ANN}, commission_deck=["C10", "C13"])
    game.play(ANN, "draw deck")
    return game


POSITIONS = {
    "arrange": lambda: starting("r r b", "o o p"),
    "place": selecting,
    "drop": lambda: executing({"A1": ANN}, waiting="r9 b3"),
    "pick": lambda: drafting({"A1": ANN}, "r1 g1 b1"),
    "draw": lambda: executing({"B1": ANN}, commission_pile=["C01", "C02"]),
    "keep": keeping,
    "upgrade": lambda: executing({"D1": ANN}, upgrades=["E15", "E16", "E01", "E20"]),
    "workshop": lambda: in_workshop("g g r b b", "T01", "E15 E16 E18", row="T05, T09 g1, T10"),
}


@pytest.mark.parametrize(
    ("position", "typed", "stored"),
    [
        ("arrange", "Arrange: B, 2 red", "arrange blue red red"),
        ("place", "  PLACE   E2. ", "place e2"),
        ("place", "place e 2", "place e2"),
        ("place", "place workshop 2", "place e2"),
        ("place", "place Thread Shop 1", "place c1"),
        ("place", "place comm 3", "place b3"),
        ("drop", "drop b2 8 réd", "drop red red red red red red red red blue blue"),
        ("pick", "pick r r, g l", "pick red right green left"),
        ("draw", "draw two from the discard pile", "draw pile"),
        ("draw", "draw one from each", "draw each"),
        ("keep", "keep The Sea Captain", "keep c10"),
        ("keep", "keep mint master", "keep c13"),
        ("keep", "keep C13", "keep c13"),
        ("upgrade", "upgrade steel", "upgrade e16"),
        ("upgrade", "upgrade Red Dye Pot", "upgrade e01"),
        ("workshop", "take 1", "take t05"),
        ("workshop", "take slot 3 pay r l", "take t10 pay right left"),
        ("workshop", "take Pebble Diamond pay l gain g r", "take t09 pay left gain green right"),
        (
            "workshop",
            "take 2 pay l gain g r construct r 3",
            "take t09 pay left gain green right construct left 0 right 3",
        ),
        ("workshop", "construct candle right 0 left 3", "construct t01 left 3 right 0"),
        ("workshop", "construct t01 l 1 tweeze 3 2", "construct t01 left 1 right 0 tweeze 2 3"),
        ("workshop", "shuttle r 3 construct t01 r 3", "shuttle right 3 construct t01 left 0 right 3"),
        ("workshop", "shuttle left 0 take 1", "take t05"),
        ("workshop", "Decline!", "decline"),
    ],
)
def test_a_spelling_is_stored_in_canonical_form(position, typed, stored):
    game, again = POSITIONS[position](), POSITIONS[position]()
    assert game.play(ANN, typed) == stored
    assert again.play(ANN, stored) == stored
    assert again.state == game.state


@pytest.mark.parametrize(
    ("position", "typed", "reason"),
    [
        ("draw", "draw two", "could mean two from the deck or two from the discard pile"),
        ("keep", "keep c1", "a commission you drew"),
        ("pick", "pick", "Name a colour and an end"),
        ("place", "take 1", "Start your move with “place”"),
        ("workshop", "take slot 0", "1 or more"),
        ("workshop", "construct t01", "how many threads"),
        ("workshop", "construct t01 left 1 left 2", "named twice"),
        ("workshop", "construct t01 left -3", "0 or more"),
        ("workshop", "construct t01 left 3 tweeze", "a position"),
        ("workshop", "construct t05 left 3", "a card in your hand"),
        ("workshop", "take 1 please", "not from “please” on"),
        ("workshop", "decline it", "not from “it” on"),
    ],
)
def test_an_unclear_move_is_refused_with_the_reason(position, typed, reason):
    POSITIONS[position]().refuses(ANN, typed, reason)
