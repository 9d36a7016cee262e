import msgspec
import pytest

from tests.games.florence.positions import ANN, BEN, CAT, finished, in_auctions, in_turn, last_turn, starting

OTHERS = pytest.mark.parametrize("seat", [BEN, None])
HIDDEN = {"florins": 1200, "hand": "poet lawyer", "bonus": "lakes", "prestige": "most_works"}
FIVE = {
    "profession": "poet lawyer painter sculptor composer",
    "bonus": "lakes parks forests jesters builders",
    "prestige": "most_works all_freedoms most_lakes most_parks most_jesters",
}


def known_to(seat, game):
    """The seat's view, its decision, and its share of the last move's events."""
    decision = None if seat is None else game.decision(seat)
    asked = decision and (decision.prompt, decision.barred, decision.examples())
    return game.view(seat), asked, [event for event in game.events if event.reaches(seat)]


def drawing(deck, top):
    if deck == "prestige":
        return in_auctions(top=top).script("Ann open prestige, Ben pass, Cat pass")
    return in_turn(top=top).script(f"Ann {deck}")


def test_the_owner_sees_balance_and_cards():
    own = in_turn(ann=HIDDEN).view(ANN).players[ANN]
    assert (own.florins, own.hand, own.bonus) == (1200, ["poet", "lawyer"], ["lakes"])
    assert own.prestige == ["most_works"]


@OTHERS
def test_others_see_how_many_cards_but_not_which(seat):
    game = in_turn(ann=HIDDEN | {"recruiting": 2})
    seen = game.view(seat).players[ANN]
    assert (seen.professions_held, seen.recruiting, seen.bonus_held, seen.prestige_held) == (2, 2, 1, 1)
    other = {"hand": "painter sculptor", "bonus": "parks", "prestige": "most_lakes", "recruiting": 2}
    assert known_to(seat, game) == known_to(seat, in_turn(ann=HIDDEN | other))


@OTHERS
@pytest.mark.parametrize("florins", [0, 100, 3500, 99900])
def test_no_balance_shows_to_others(seat, florins):
    game = in_turn(ann={"florins": florins}, cat={"florins": florins})
    assert [game.view(seat).players[each].florins for each in (ANN, CAT)] == [None, None]
    assert known_to(seat, game) == known_to(seat, in_turn())


@OTHERS
def test_what_lies_on_the_table_is_public(seat):
    ann = {"points": 9, "tiles": "tower e7 f7 g7", "jesters": 2, "builders": 1, "freedoms": "travel"}
    view = in_turn(ann=ann | {"works": "poet recruiting"}).view(seat)
    seen = view.players[ANN]
    assert (seen.points, seen.jesters, seen.builders, seen.freedoms) == (9, 2, 1, ["travel"])
    assert (seen.works, seen.tiles[0].squares) == (["poet", "recruiting"], ("e7", "f7", "g7"))
    assert [view.supply[thing] for thing in ("tower", "jester", "travel", "recruiting")] == [2, 5, 1, 4]
    assert view.decks == {"profession": 11, "bonus": 20, "prestige": 14}


def test_bids_payments_sales_works_and_recruits_are_told_to_all():
    game = in_auctions(ann={"hand": "poet", "jesters": 2, "bonus": "jesters"}, cat={"recruiting": 1})
    game.script("Ann open jester, Ben bid 300, Cat pass, Ann bid 400, Ben pass, Ben decline, Cat decline")
    assert game.log() == [
        "Ann opened the jester at 200 florins.",
        "Ben bid 300 florins for the jester.",
        "Cat passed on the jester.",
        "Ann bid 400 florins for the jester.",
        "Ben passed on the jester.",
        "Ann bought a jester for 400 florins.",
        "Ben declined, and bought nothing this round.",
        "Cat declined, and bought nothing this round.",
    ]
    game.script("Ann work poet 2 with jesters, Ann sell 1, Cat recruit poet, Ann freedom travel")
    assert game.log() == [
        "Ann completed a work by the Poet with “+2 per jester”, worth 13: 2 points and 900 florins.",
        "Ann sold 1 point for 100 florins.",
        "Cat recruited the Poet from Ann.",
        "Ann introduced freedom of Travel for 300 florins.",
    ]


@OTHERS
def test_a_recruited_card_is_not_listed_in_the_hand(seat):
    game = in_turn(ann={"recruiting": 1}, cat={"works": "poet"}).script("Ann recruit poet")
    assert b"poet" not in msgspec.json.encode(game.view(seat))


@OTHERS
def test_the_opening_choice_is_secret(seat):
    game, other = starting(), starting()
    dealt = list(game.player(ANN).drawn)
    assert (game.view(ANN).players[ANN].drawn, game.view(seat).players[ANN].drawn) == (dealt, None)
    game.play(ANN, " ".join(["keep", *dealt[:3]]))
    other.play(ANN, " ".join(["keep", *dealt[1:]]))
    assert known_to(seat, game) == known_to(seat, other)
    assert game.log(seat) == ["Ann chose 3 professions."]


@OTHERS
@pytest.mark.parametrize("deck", FIVE)
def test_the_cards_drawn_the_one_kept_and_the_order_of_the_rest_are_secret(seat, deck):
    cards = FIVE[deck].split()
    game, other = drawing(deck, FIVE[deck]), drawing(deck, " ".join(reversed(cards)))
    assert game.view(ANN).players[ANN].drawn == cards
    assert known_to(seat, game) == known_to(seat, other)
    game.play(ANN, f"keep {cards[0]}")
    other.play(ANN, " ".join(["keep", *cards[2:], *cards[:2]]))
    assert known_to(seat, game) == known_to(seat, other)
    assert game.event("kept").audience == (ANN,)


@pytest.mark.parametrize("seat", [ANN, None])
def test_nobody_sees_the_order_of_a_deck_or_the_seed(seat):
    game, other = in_turn(), in_turn()
    for cards in other.world.decks.values():
        cards.reverse()
    other.world.dice.seed = "another"
    assert known_to(seat, game) == known_to(seat, other)


@pytest.mark.parametrize("seat", [CAT, None])
def test_a_forced_pass_or_decline_reads_like_any_other(seat):
    forced = in_auctions(ben={"florins": 100}).script("Ann open jester, Cat pass")
    chosen = in_auctions().script("Ann open jester, Ben pass, Cat pass, Ben decline")
    assert known_to(seat, forced) == known_to(seat, chosen)


@OTHERS
def test_the_end_shows_balances_and_prestige_cards_but_no_other_card(seat):
    before = last_turn(ann=HIDDEN).view(seat).players[ANN]
    assert (before.florins, before.prestige) == (None, None)
    after = finished(ann=HIDDEN).view(seat).players[ANN]
    assert (after.florins, after.prestige, after.hand, after.bonus) == (1200, ["most_works"], None, None)
