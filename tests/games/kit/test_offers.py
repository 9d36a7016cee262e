import pytest

from games.kit import Arrangement, Choice, Decision, Dice, Number, Offer, OneOf, SomeOf, Squares


def choices(ids):
    return tuple(Choice(each, each.upper()) for each in ids)


def offer(*parameters):
    return Offer("go", "Go", parameters)


@pytest.mark.parametrize(
    ("parameters", "moves"),
    [
        ((), ["go"]),
        ((OneOf("", choices("ab")),), ["go a", "go b"]),
        ((SomeOf("", choices("ab"), 0, 2),), ["go", "go a", "go b", "go a b"]),
        ((SomeOf("", choices("aab"), 2, 2),), ["go a a", "go a b"]),
        ((Number("", 200, 450, 100),), ["go 200", "go 300", "go 400"]),
        ((Number("", 0, 0),), ["go 0"]),
        ((Squares("", (("a1", "a2"), ("b1",))),), ["go a1 a2", "go b1"]),
        ((Arrangement("", choices("aab")),), ["go a a b", "go a b a", "go b a a"]),
        ((OneOf("", choices("ab")), Number("", 1, 2)), ["go a 1", "go a 2", "go b 1", "go b 2"]),
    ],
)
def test_examples_and_random_moves_are_the_combinations_of_the_parameters(parameters, moves):
    assert offer(*parameters).examples() == moves
    dice = Dice("seed")
    drawn = [offer(*parameters).random(dice) for _ in range(100)]
    assert {tuple(sorted(move.split())) for move in drawn} == {tuple(sorted(move.split())) for move in moves}


def test_a_described_offer_gives_its_samples_once_each():
    described = Offer(
        "fence", "Fence", syntax="fence …", samples=lambda: ["fence a1", "fence a1", "fence b1"]
    )
    assert described.examples() == ["fence a1", "fence b1"]
    assert described.random(Dice("seed")) in ("fence a1", "fence b1")


def test_a_huge_offer_is_not_listed_in_full():
    assert len(offer(Arrangement("", choices("abcdefghijklmnop")), Number("", 0, 10**9)).examples()) == 200


def test_a_large_offer_does_not_crowd_out_a_small_one():
    examples = Decision("Choose.", (offer(Number("", 1, 1000)), Offer("pass", "Pass"))).examples()
    assert len(examples) == 200
    assert "pass" in examples


def test_the_random_player_tries_every_offer():
    decision, dice = Decision("Choose.", (offer(), Offer("pass", "Pass"))), Dice("seed")
    assert {decision.random_move(dice) for _ in range(30)} == {"go", "pass"}


def test_a_verb_with_many_offers_is_no_likelier_than_a_verb_with_one():
    many = [offer(OneOf("", choices(letter))) for letter in "abcdefghi"]
    decision, dice = Decision("Choose.", (*many, Offer("pass", "Pass"))), Dice("seed")
    drawn = [decision.random_move(dice) for _ in range(400)]
    assert 160 < drawn.count("pass") < 240
    assert set(drawn) == set(decision.examples())


def test_a_decision_is_owed_if_it_belongs_to_a_turn():
    assert [Decision("Choose.", (), turn=turn).owed for turn in (None, 0, 1)] == [False, True, True]
