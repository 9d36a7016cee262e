"""Which cards the statistics take a player to have had the chance to play, and to have played."""

from games.agricola.game import AGRICOLA
from games.agricola.rules.cards import CARDS
from tests.games.agricola.deck.tables import at
from tests.games.agricola.positions import ANN, BEN, CAT, a_farm, starting

MAJOR_IMPROVEMENTS = 10


class Watched:
    """A game whose every position is kept."""

    def __init__(self, game):
        self.game, self.snapshots = game, [game.match.snapshot()]

    def script(self, *moves):
        for move in moves:
            self.snapshots.append(self.game.script(move).match.snapshot())
        return self

    def choose_hands(self):
        while self.game.world.round == 0:
            seat = self.game.waiting_for()[0]
            self.game.play(self.game.decision(seat).offers[0].first_example(), seat)
            self.snapshots.append(self.game.match.snapshot())
        return self

    def uses(self, seat):
        return AGRICOLA.rules.card_uses(map(AGRICOLA.snapshots.load, self.snapshots))[seat]

    def from_hand(self, seat):
        return {use.name: use.played for use in self.uses(seat) if use.kind != "major improvement"}

    def played(self, seat):
        return {use.name for use in self.uses(seat) if use.played}


def unplayed(cards):
    return {CARDS[card].full_name: False for card in cards}


def test_the_family_game_offers_everyone_the_ten_major_improvements_under_ten_names():
    watched = Watched(starting(variant="family"))
    for seat in (ANN, BEN):
        assert len({use.name for use in watched.uses(seat)}) == MAJOR_IMPROVEMENTS
        assert (watched.from_hand(seat), watched.played(seat)) == ({}, set())


def test_a_card_in_hand_is_a_chance_for_its_holder_alone():
    watched = Watched(at("improvement", hand="spices mason", ben=a_farm(hand="axe")))
    watched.script("play spices")
    assert watched.from_hand(ANN) == {"Spices": True, "Mason": False}
    assert watched.from_hand(BEN) == {"Axe": False}
    assert {use.name: use.kind for use in watched.uses(ANN)}["Mason"] == "occupation"


def test_a_card_that_went_by_in_the_draft_was_no_chance():
    watched = Watched(starting(2, variant="standard", draft="yes", deal="10")).choose_hands()
    for seat in (ANN, BEN):
        assert watched.from_hand(seat) == unplayed(watched.game.farm(seat).hand)
        assert len(watched.from_hand(seat)) == 14


def test_a_discard_was_neither_a_chance_nor_played():
    watched = Watched(starting(2, variant="standard", deal="10")).choose_hands()
    for seat in (ANN, BEN):
        assert watched.from_hand(seat) == unplayed(watched.game.farm(seat).hand)
        assert len(watched.from_hand(seat)) == 14


def test_a_travelling_card_is_played_by_the_passer_and_a_chance_for_the_next():
    watched = Watched(at("improvement", hand="market_stall", grain=1, players=3)).script("play market_stall")
    assert [watched.from_hand(seat) for seat in (ANN, BEN, CAT)] == [
        {"Market Stall": True},
        {"Market Stall": False},
        {},
    ]


def test_a_travelling_card_that_comes_back_was_played_once_by_each():
    watched = Watched(at("improvement", hand="market_stall", grain=1, ben=a_farm(grain=1)))
    watched.script("play market_stall", "Ben place start_player", "Ben play market_stall")
    assert watched.game.farm().hand == ["market_stall"]
    for seat in (ANN, BEN):
        assert watched.from_hand(seat) == {"Market Stall": True}


def test_a_travelling_card_that_leaves_the_solo_game_was_played():
    watched = Watched(at("improvement", hand="market_stall", grain=1, players=1)).script("play market_stall")
    assert watched.from_hand(ANN) == {"Market Stall": True}


def test_a_fireplace_that_was_returned_for_a_hearth_still_counts():
    watched = Watched(at("improvement", cards="fireplace_2", clay=4))
    watched.script("play cooking_hearth_5 return fireplace_2")
    assert "fireplace_2" not in watched.game.farm().cards
    assert watched.played(ANN) == {"Fireplace (2 clay)", "Cooking Hearth (5 clay)"}
    assert watched.played(BEN) == set()
