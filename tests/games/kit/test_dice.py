import re
from collections import Counter
from hashlib import sha256
from itertools import permutations

from games.kit import Dice
from games.kit.dice import secret_seed


def defined_roll(number, sides):
    return int(sha256(b"seed:%d" % number).hexdigest(), 16) % sides


def test_a_roll_is_the_sha256_of_the_seed_and_a_counter():
    dice = Dice("seed")
    sides = [6, 1, 1000, 2**256]
    assert [dice.roll(each) for each in sides] == [defined_roll(*roll) for roll in enumerate(sides)]
    assert dice.rolls == 4


def test_dice_carry_on_from_their_counter():
    assert Dice("seed", rolls=41).roll(1000) == defined_roll(41, 1000)


def test_a_pick_is_one_roll():
    assert Dice("seed").pick("abcdefg") == "abcdefg"[defined_roll(0, 7)]


def test_a_shuffle_swaps_each_place_from_the_last_with_a_rolled_one():
    expected = list("abcdef")
    for number, place in enumerate([5, 4, 3, 2, 1]):
        other = defined_roll(number, place + 1)
        expected[place], expected[other] = expected[other], expected[place]
    cards = list("abcdef")
    assert Dice("seed").shuffled(cards) == expected
    assert cards == list("abcdef")


def test_shuffling_one_card_or_none_rolls_nothing():
    dice = Dice("seed")
    assert (dice.shuffled([]), dice.shuffled(["a"]), dice.rolls) == ([], ["a"], 0)


def test_every_order_is_about_as_likely():
    dice = Dice("seed")
    seen = Counter(tuple(dice.shuffled("abc")) for _ in range(6000))
    assert all(880 < seen[order] < 1120 for order in permutations("abc"))


def test_a_secret_seed_is_128_fresh_bits():
    assert re.fullmatch("[0-9a-f]{32}", secret_seed())
    assert secret_seed() != secret_seed()
