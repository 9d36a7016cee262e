from games.kit import Choice, Entry, Listing, Number, Offer, OneOf, SomeOf, Squares
from tests.bazaar.game import BAZAAR
from tests.games.kit.bazaars import stocking, trading


def choices(ids):
    return tuple(Choice(each, each) for each in ids.split())


def bid(most):
    return Offer("bid", "Bid", (Number("Coins", 1, most),))


def moves(listing):
    return [entry.move for entry in listing.entries]


def test_a_small_offer_is_listed_in_full_and_needs_no_syntax():
    listing = Listing.of(Offer("buy", "Buy", (OneOf("Ware", choices("silk tea")),), reveals=True), str.upper)
    assert listing == ("Buy", [Entry("buy silk", "BUY SILK"), Entry("buy tea", "BUY TEA")], "", True)


def test_a_large_offer_is_sampled_from_its_first_move_to_its_last():
    assert len(Listing.of(bid(36)).entries) == 36
    listing = Listing.of(bid(37))
    assert moves(listing) == ["bid 1", "bid 13", "bid 25", "bid 37"]
    assert listing.syntax == "bid 1…37"


def test_a_shortlist_keeps_its_order_and_names_no_move_twice():
    listing = Listing.of(bid(5), shortlist=["bid 4", "bid 2", "bid 4"])
    assert (moves(listing), listing.syntax) == (["bid 4", "bid 2"], "bid 1…5")


def test_a_shortlist_of_every_move_needs_no_syntax():
    listing = Listing.glossed(bid(2), {"bid 2": "All you have", "bid 1": ""})
    assert (listing.entries, listing.syntax) == ([Entry("bid 2", "All you have"), Entry("bid 1")], "")


def test_few_examples_are_not_taken_for_all_the_moves_when_many_are_alike():
    wares = SomeOf("Wares", choices("silk " * 12 + "tea " * 12), 10, 10)
    assert Listing.of(Offer("load", "Load", (wares,))).syntax == "load WARES …"


def test_a_described_offer_keeps_its_own_syntax():
    offer = Offer("haggle", "Haggle", syntax="haggle WORDS", samples=lambda: ["haggle hard"])
    assert Listing.of(offer)[1:3] == ([Entry("haggle hard")], "haggle WORDS")


def test_a_syntax_spells_out_a_parameter_that_has_one_choice():
    parameters = (
        OneOf("Tree", choices("fig")),
        OneOf("Size", choices("big small")),
        Squares("Bed", (("a1",),)),
    )
    listing = Listing.of(Offer("plant", "Plant", parameters), shortlist=["plant fig big a1"])
    assert listing.syntax == "plant fig SIZE SQUARE …"


def test_a_game_without_a_briefing_of_its_own_lists_its_view_and_its_offers():
    sight = stocking().sight(0)
    [section], listings = sight.briefing()
    assert any(line.startswith("phase: ") for line in section.lines)
    assert [listing.label for listing in listings] == [offer.label for offer in sight.decision.offers]


def test_a_spectator_has_nothing_to_choose():
    assert not trading().sight(None).briefing().listings


def test_a_move_is_told_from_a_remark_by_its_verb():
    assert BAZAAR.rules.is_move("Bid a million!")
    assert not BAZAAR.rules.is_move("Good luck, all")
    assert not BAZAAR.rules.is_move("?")
