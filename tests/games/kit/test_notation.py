import pytest

from games.kit import IllegalMove, Move, counted, listed
from games.kit.notation import LONGEST_MOVE
from games.kit.words import words_of
from tests.bazaar.rules import Bazaar
from tests.games.kit.bazaars import stocking

CARDS = {
    "C1": "The Sea Captain",
    "C2": "Sea Witch",
    "C3": "Café Owner",
    "C4": "Shepherd’s Crook",
    "C5": "Clay",
    "C6": "Clay Pit",
    "big_barn": "Granary",
}
COLOURS = {"red": "red", "green": "green", "grey": "grey"}


def names(*ids):
    return {each: each for each in ids}


@pytest.mark.parametrize(
    "text",
    [
        "bid 400",
        "BID 400",
        "  bid\t400\r\n",
        "bid\u00a0400",
        "bid\u2003400",
        "b\u200bid 400",
        "\ufeffbíd: 400.",
        "bi\u0301d 400",
        "ｂｉｄ ４００",
        "“bid 0400”",
    ],
)
def test_case_accents_spaces_and_punctuation_are_forgiven(text):
    move = Move(text)
    assert (move.verb, move.number("a price")) == ("bid", 400)
    move.end()
    assert str(move) == "bid 400"


@pytest.mark.parametrize("text", ["", " \n", "?!", "\u200b", "\ud800"])
def test_a_move_needs_a_word(text):
    with pytest.raises(IllegalMove, match="empty"):
        Move(text)


def test_a_move_has_a_longest_length():
    assert Move("pass".ljust(LONGEST_MOVE)).verb == "pass"
    with pytest.raises(IllegalMove, match="at most 2500"):
        Move("pass".ljust(LONGEST_MOVE + 1))


def test_a_hyphen_is_a_minus_only_at_the_start_of_a_word():
    assert words_of("d4-5 well-made -5") == ("d4", "5", "well", "made", "-5")


@pytest.mark.parametrize("word", ["", "many", "4x", "٤٠٠", "४", "1234567", "9" * 400])
def test_a_number_is_a_few_plain_digits(word):
    with pytest.raises(IllegalMove, match="xpected a price"):
        Move(f"bid {word}").number("a price")


@pytest.mark.parametrize("typed", ["1,200", "1.200", "1200"])
def test_a_number_may_have_a_thousands_separator(typed):
    move = Move(f"bid {typed}.")
    assert (move.number("a price"), str(move), move.peek()) == (1200, "bid 1200", None)


@pytest.mark.parametrize("typed", ["1, 200", "1,20", "1,2000", "a1,200"])
def test_any_other_comma_parts_two_words(typed):
    assert words_of(typed) == tuple(typed.replace(",", " ").split())


@pytest.mark.parametrize("word", ["-5", "\u22125"])
def test_a_negative_number_is_not_read_as_positive(word):
    with pytest.raises(IllegalMove, match="0 or more, not -5"):
        Move(f"bid {word}").number("a price")
    assert Move(f"bid {word}").number("a price", least=-5) == -5


@pytest.mark.parametrize(
    ("typed", "card"),
    [
        ("c1", "C1"),
        ("the sea captain", "C1"),
        ("Sea Captain", "C1"),
        ("sea witch", "C2"),
        ("CAFE", "C3"),
        ("caf", "C3"),
        ("shepherd's crook", "C4"),
        ("shepherds", "C4"),
        ("clay", "C5"),
        ("clay pit", "C6"),
        ("big_barn", "big_barn"),
        ("big barn", "big_barn"),
        ("seawitch", "C2"),
        ("SeaCaptain", "C1"),
        ("claypit", "C6"),
        ("clayp", "C6"),
    ],
)
def test_a_thing_is_named_by_id_name_or_unambiguous_start(typed, card):
    move = Move(f"play {typed} now")
    assert move.one_of(CARDS, "a card") == card
    assert (str(move), move.peek()) == (f"play {card.lower()}", "now")


def test_a_long_name_is_read_whole():
    move = Move("play the keeper of the old town gate")
    assert move.one_of({"k": "The Keeper of the Old Town Gate"}, "a card") == "k"
    move.end()


def test_an_ambiguous_name_is_refused_with_its_meanings():
    with pytest.raises(IllegalMove, match="“sea” could mean The Sea Captain or Sea Witch"):
        Move("play sea").one_of(CARDS, "a card")


def test_the_next_argument_is_not_taken_for_the_rest_of_a_name():
    move = Move("play clay p")
    assert (move.one_of(CARDS, "a card"), move.peek()) == ("C5", "p")


@pytest.mark.parametrize(("typed", "only"), [("1", "10"), ("a1", "a10")])
def test_a_number_is_never_the_start_of_a_longer_one(typed, only):
    with pytest.raises(IllegalMove):
        Move(f"take {typed}").one_of(names(only), "a square")


def test_a_refusal_lists_the_choices_only_if_they_are_few():
    with pytest.raises(IllegalMove, match=r"Expected a colour \(red, green or grey\), not “blue”"):
        Move("take blue").one_of(COLOURS, "a colour")
    with pytest.raises(IllegalMove, match="Expected a letter, not “z”"):
        Move("take z").one_of(names(*"abcdefghi"), "a letter")
    with pytest.raises(IllegalMove, match="stops short: expected a card"):
        Move("take").one_of({}, "a card")


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        ("", ""),
        ("red green red", "red green red"),
        ("3 red grey", "red red red grey"),
        ("r2, green1", "red red green"),
        ("grey 0 red r0 green", "grey green"),
    ],
)
def test_several_things_may_be_counted(typed, read):
    move = Move(f"drop {typed}")
    assert move.several(COLOURS, "a colour") == read.split()
    assert str(move) == f"drop {read}".strip()


@pytest.mark.parametrize("typed", ["3", "red 3", "100 red", "r100", "-1 red", "2 2 red", "g2", "r٣", "٣ red"])
def test_a_bad_count_is_refused(typed):
    with pytest.raises(IllegalMove):
        Move(f"drop {typed}").several(COLOURS, "a colour")


def test_ids_with_digits_are_not_counts():
    assert Move("fence d4 d2").several(names("d2", "d4"), "a square") == ["d4", "d2"]
    assert Move("keep 2 3").several(names("2", "3"), "a card") == ["2", "3"]


@pytest.mark.parametrize("square", ["d1", "d0", "d2"])
def test_a_square_not_on_offer_is_not_taken_for_a_count_of_another(square):
    with pytest.raises(IllegalMove, match=f"not “{square}”"):
        Move(f"fence {square}").several(names("d4", "e4"), "a square")


def test_a_keyword_is_read_only_if_it_comes_next():
    move = Move("take pay left")
    assert (move.keyword("left"), move.keyword("pay")) == (False, True)
    with pytest.raises(IllegalMove, match="up to “take pay”, but not from “left” on"):
        move.end()


def test_fillers_are_skipped_in_any_order_and_left_out_of_the_canonical_form():
    move = Move("take of the red the")
    move.skip("red")
    move.skip("the", "of")
    move.one_of(COLOURS, "a colour")
    move.skip("the")
    move.end()
    assert str(move) == "take red"


def test_a_word_is_read_only_if_it_is_spelt_in_full():
    move = Move("take RED gre")
    assert (move.word(COLOURS, "a colour"), str(move)) == ("red", "take red")
    with pytest.raises(IllegalMove, match="Expected a colour, not “gre”"):
        move.word(COLOURS, "a colour")
    with pytest.raises(IllegalMove, match="stops short: expected a colour"):
        Move("take").word(COLOURS, "a colour")


def test_different_things_are_read_in_the_order_named():
    move = Move("keep clay pit, the sea witch and the granary")
    assert (move.each_once(CARDS, "a card"), str(move)) == (["C6", "C2", "big_barn"], "keep c6 c2 big_barn")


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("", "stops short"),
        ("red and", "stops short"),
        ("red grey r", "“red” is named twice"),
        ("2 red", "not “2”"),
    ],
)
def test_different_things_are_at_least_one_and_never_repeated(typed, reason):
    with pytest.raises(IllegalMove, match=reason):
        Move(f"keep {typed}").each_once(COLOURS, "a colour")


def test_a_move_may_be_restated():
    move = Move("put e 2")
    move.restate("place e2")
    assert str(move) == "place e2"


def unread(move):
    words = []
    while word := move.peek():
        words.append(move.word([word], "a word"))
    return " ".join(words)


def test_words_are_respelt_once_or_dropped_but_the_verb_is_left():
    move = Move("gray Gray please grey grayish")
    move.respell({"gray": "grey", "grey": "silver", "please": ""})
    assert (move.verb, unread(move)) == ("gray", "grey silver grayish")


def test_a_games_spellings_apply_to_every_move(monkeypatch):
    monkeypatch.setattr(Bazaar, "spellings", {"chai": "tea", "some": ""})
    assert stocking().play(0, "choose some Chai silk").move == "choose tea silk"


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        ("fence a1+b1, c1.", "a1 plus b1 and c1"),
        ("fence A1 \N{FULLWIDTH PLUS SIGN} b1; c1", "a1 plus b1 c1"),
        ("+ build, fences a1-b1", "a1 to b1"),
        ("fence", ""),
    ],
)
def test_chosen_marks_after_the_verb_are_read_as_words(typed, read):
    move = Move(typed)
    move.adopt_verb({"build fences": "fence"})
    move.heed({"+": "plus", ",": "and", "-": "to"})
    assert (move.verb, unread(move)) == ("fence", read)


def test_heeding_marks_keeps_the_verb_s_synonym_and_the_spellings():
    move = Move("put up the ditch + the hedge")
    move.adopt_verb({"put up": "fence"})
    move.respell({"the": "", "ditch": "dyke"})
    move.heed({"+": "plus"})
    assert (move.verb, unread(move)) == ("fence", "dyke plus hedge")


def test_a_move_mentions_only_whole_words_that_are_still_to_be_read():
    move = Move("take red Green")
    move.keyword("red")
    assert [word for word in ("take", "red", "green", "gre") if move.mentions(word)] == ["green"]
    assert move.peek() == "green"


def test_a_list_reads_as_english():
    assert [listed("a"), listed("ab"), listed("abc", "or")] == ["a", "a and b", "a, b or c"]


def test_a_count_reads_as_english():
    assert [counted(number, "point") for number in (0, 1, 2)] == ["0 points", "1 point", "2 points"]
