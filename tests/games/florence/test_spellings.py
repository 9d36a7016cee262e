import pytest

from games.florence.rules.components import CARD_NAMES, Deck
from tests.games.florence.positions import ANN, in_auctions, in_turn, starting


def opening():
    return in_auctions()


def bidding():
    return in_auctions(first=2).script("Cat open jester")


def placing():
    return in_auctions().script("Ann open park, Ben pass, Cat pass")


def keeping():
    top = "most_works all_freedoms most_lakes all_landscapes two_large_buildings"
    return in_auctions(top=top).script("Ann open prestige, Ben pass, Cat pass")


def acting():
    ann = {"hand": "watch_maker poet painter", "jesters": 3, "bonus": "lakes jesters", "points": 5}
    return in_turn(ann=ann | {"recruiting": 1}, ben={"works": "organ_maker"})


@pytest.mark.parametrize(
    ("position", "typed", "canonical"),
    [
        (opening, "Open the Jester", "open jester"),
        (opening, "open a lake at 200", "open lake"),
        (opening, "open prestige card for 200 florins", "open prestige"),
        (opening, "open rec", "open recruiting"),
        (opening, "Decline.", "decline"),
        (bidding, "bid", "bid 300"),
        (bidding, "BID 300 florins", "bid 300"),
        (bidding, " Pass ", "pass"),
        (bidding, "Raise", "bid 300"),
        (bidding, "raise to 300 for the jester", "bid 300"),
        (bidding, "pass on the jester", "pass"),
        (acting, "End my turn.", "done"),
        (acting, "Take a bonus card", "bonus"),
        (acting, "take profession", "profession"),
        (acting, "introduce freedom of travel", "freedom travel"),
        (acting, "Complete the Poet for 2 points", "work poet 2"),
        (acting, "build the Theatre on e7 f7 g7 f6 f5", "build theater e7 f5 f6 f7 g7"),
        (placing, "place B6, A7 and a6", "place a6 a7 b6"),
        (placing, "place the park on a7 a6 b6", "place a6 a7 b6"),
        (placing, "place a park at a7 a6 b6", "place a6 a7 b6"),
        (keeping, "keep Most lakes", "keep most_lakes"),
        (keeping, "keep “A forest, a lake and a park”", "keep all_landscapes"),
        (keeping, "keep all three freedoms", "keep all_freedoms"),
        (keeping, "keep two", "keep two_large_buildings"),
        (acting, "work Watch Maker 2", "work watch_maker 2"),
        (acting, "work watchmaker 2", "work watch_maker 2"),
        (acting, "work the poet for 2 prestige points", "work poet 2"),
        (acting, "work poet 1 pp with jesters and lakes", "work poet 1 with lakes jesters"),
        (acting, "work poet 0 with +2 per jester", "work poet 0 with jesters"),
        (acting, "build a Tower at G7, e7, f7", "build tower e7 f7 g7"),
        (acting, "build the chap on b7 a7 a6", "build chapel a6 a7 b7"),
        (acting, "freedom of Religion", "freedom religion"),
        (acting, "profession card", "profession"),
        (acting, "Bonus card", "bonus"),
        (acting, "DONE", "done"),
        (acting, "sell 2 points", "sell 2"),
        (acting, "recruit the Organ Maker", "recruit organ_maker"),
    ],
)
def test_a_forgiving_spelling_is_the_same_move_as_its_canonical_form(position, typed, canonical):
    game, replay = position(), position()
    assert game.play(ANN, typed) == replay.play(ANN, canonical) == canonical
    assert game.match.snapshot() == replay.match.snapshot()


@pytest.mark.parametrize(
    ("position", "typed", "reason"),
    [
        (opening, "open", "stops short: expected a stack"),
        (opening, "open p", "could mean park or prestige card"),
        (opening, "open tower", "Expected a stack"),
        (opening, "open jester builder", "not from “builder” on"),
        (opening, "decline jester", "not from “jester” on"),
        (bidding, "bid more", "Expected your bid"),
        (bidding, "bid 300 400", "not from “400” on"),
        (bidding, "pass 300", "not from “300” on"),
        (placing, "place", "stops short: expected a square"),
        (keeping, "keep most", "could mean Most works or Most lakes"),
        (acting, "work poet", "expected the points to take, or 0 for florins alone"),
        (acting, "work p 0", "could mean"),
        (acting, "work poet 0 lakes", "not from “lakes” on"),
        (acting, "work poet 0 with", "expected one of your bonus cards"),
        (acting, "build tower", "stops short: expected a square"),
        (acting, "freedom travel religion", "not from “religion” on"),
        (acting, "profession poet", "not from “poet” on"),
        (acting, "done now", "not from “now” on"),
        (acting, "sell 1 2", "not from “2” on"),
        (acting, "recruit organ_maker poet", "not from “poet” on"),
    ],
)
def test_a_move_that_is_unclear_is_refused_whole(position, typed, reason):
    position().refused(ANN, typed, reason)


def test_a_high_bid_may_have_a_thousands_separator():
    game = in_auctions().script("Ann open jester, Ben bid, Cat bid, Ann bid, Ben bid, Cat bid, Ann bid")
    game.script("Ben bid 900, Cat bid 1000")
    assert game.play(ANN, "bid 1,100") == "bid 1100"


def test_the_opening_choice_is_stored_in_the_order_dealt():
    game = starting()
    kept = game.player().drawn[:3]
    first, second, third = (CARD_NAMES[Deck.PROFESSION][card] for card in kept)
    assert game.play(ANN, f"keep the {third}, {first} and {second}") == " ".join(["keep", *kept])


@pytest.mark.parametrize("card", CARD_NAMES[Deck.BONUS])
def test_a_bonus_card_is_known_by_its_text_among_all_the_others(card):
    game = in_turn(ann={"hand": "poet", "jesters": 3, "bonus": 20})
    assert game.play(ANN, f"work poet 0 with {CARD_NAMES[Deck.BONUS][card]}") == f"work poet 0 with {card}"


def test_two_bonus_cards_in_a_row_are_not_taken_for_a_third():
    game = in_turn(ann={"hand": "poet", "jesters": 3, "bonus": "builders lakes builders_and_lakes"})
    game.play(ANN, "work poet 0 with builders lakes")
    assert game.player().bonus == ["builders_and_lakes"]
