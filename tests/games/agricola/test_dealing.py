"""Dealing, the draft, keeping 7 of 10, and leaving cards out."""

import pytest

from games.agricola.game import AGRICOLA
from games.agricola.rules.cards import CARDS, Card
from games.agricola.rules.faces import Face
from games.kit import BadSetup
from tests.games.agricola.positions import ANN, BEN, CAT, starting


def dealt(players=3, **options):
    return starting(players, **{"variant": "standard", **options})


def kinds(cards):
    return [sum(CARDS[card].face.kind == kind for card in cards) for kind in ("occupation", "minor")]


def pick(game, seat):
    return game.play(game.decision(seat).offers[0].first_example(), seat).split()[1:]


def test_the_standard_game_is_the_default():
    assert AGRICOLA.check_setup(2, {}) == {"variant": "standard", "draft": "no", "deal": "7", "leave_out": ""}


@pytest.mark.parametrize(
    ("players", "marks"), [(1, {1}), (2, {1}), (3, {1, 3}), (4, {1, 3, 4}), (5, {1, 3, 4})]
)
def test_each_player_has_seven_of_each_kind_for_this_many_players(players, marks):
    seen = set()
    for seed in "abc":
        hands = [farm.hand for farm in dealt(players, seed=seed).world.farms]
        assert [kinds(hand) for hand in hands] == [[7, 7]] * players
        assert len({card for hand in hands for card in hand}) == 14 * players
        seen |= {CARDS[card].face.players for hand in hands for card in hand}
    assert seen == marks


def test_the_family_game_has_no_hands():
    assert [farm.hand for farm in starting(variant="family").world.farms] == [[], []]


def test_a_later_deck_leaves_the_deal_of_an_older_table_alone(monkeypatch):
    def hands(revision):
        return [farm.hand for farm in AGRICOLA.rules.lay_out(2, {}, "deal", revision).world.farms]

    before = hands(1)
    for name in map("new_{}".format, range(99)):
        monkeypatch.setitem(CARDS, name, Card(name, name, Face(name, name, "minor", since=2), ()))
    assert hands(1) == before
    assert any(card.startswith("new_") for card in hands(2)[0])


class TestDraft:
    def test_a_pick_passes_the_rest_left(self):
        game = dealt(draft="yes")
        pack = game.view().farms[ANN].pack
        kept = pick(game, ANN)
        assert (kinds(kept), game.farm().hand) == ([1, 1], kept)
        pick(game, BEN)
        assert game.view(BEN).farms[BEN].pack == [card for card in pack if card not in kept]

    def test_packs_queue_so_that_nobody_waits_for_the_whole_table(self):
        game = dealt(draft="yes")
        for seat in (BEN, CAT, CAT):
            pick(game, seat)
        assert (game.waiting_for(), game.view(None).farms[ANN].packs) == ([ANN], [7, 6, 5])
        turn = game.decision().turn
        pick(game, ANN)
        assert (game.waiting_for(), game.decision().turn) == ([ANN, BEN], turn)

    @pytest.mark.parametrize(("deal", "picks"), [("7", 6), ("10", 7)])
    @pytest.mark.parametrize("players", [2, 5])
    def test_it_ends_with_seven_of_each_and_a_last_pair_is_not_asked_about(self, players, deal, picks):
        game, made = dealt(players, draft="yes", deal=deal), []
        while game.world.round == 0:
            made.append(game.waiting_for()[-1])
            pick(game, made[-1])
        assert sorted(made) == sorted([*range(players)] * picks)
        assert [(kinds(farm.hand), farm.packs) for farm in game.world.farms] == [([7, 7], [])] * players
        assert game.waiting_for() == [game.world.start_player]

    def test_only_the_picker_learns_what_was_kept(self):
        game = dealt(draft="yes")
        first, second = (CARDS[card].name for card in pick(game, ANN))
        public = ["Ann picked two cards and passed the rest on."]
        assert game.log(ANN) == [*public, f"Ann kept the {first} and the {second}."]
        assert game.log(BEN) == game.log(None) == public
        assert any(event.revealed for event in game.events)
        seen = game.view(CAT).farms
        assert (seen[ANN].hand, seen[BEN].pack, seen[BEN].packs) == (None, [], [7, 6])

    def test_a_pick_is_one_of_each_kind_from_the_pack(self):
        game = dealt(draft="yes")
        (occupation, other, *_, minor), elsewhere = game.farm().packs[0], game.farm(BEN).packs[0][0]
        game.refused(f"pick {occupation} {other}", "Name 1 occupation and 1 minor improvement.")
        game.refused(f"pick {minor}", "Name 1 occupation and 1 minor improvement.")
        game.refused(f"pick {elsewhere} {minor}", "is not in this pack")
        game.refused(f"pick {minor} {minor}", "is named twice")
        game.refused(f"keep {occupation} {minor}", "Start your move with “pick”")
        typed = f"Pick the {CARDS[minor].name.upper()}, and the {CARDS[occupation].name}."
        assert game.play(typed) == f"pick {occupation} {minor}"


def test_of_ten_cards_of_each_kind_everyone_discards_three_at_the_same_time():
    game = dealt(2, deal="10")
    hand = list(game.farm(BEN).hand)
    assert (kinds(hand), game.waiting_for()) == ([10, 10], [ANN, BEN])
    game.refused(f"discard {' '.join(hand[:6])}", "Name 3 occupations and 3 minor improvements.", BEN)
    game.play(f"discard {' '.join(hand[7:13])}", BEN)
    assert (game.farm(BEN).hand, game.log(ANN)) == (hand[:7] + hand[13:], ["Ben chose a hand."])
    pick(game, ANN)
    assert game.world.round == 1


class TestLeavingOut:
    @pytest.mark.parametrize(
        "typed",
        [
            "axe,chiefs_daughter",
            "Chief’s Daughter, Axe",
            " AXE;\nchief's  daughter ",
            "the axe and the chiefs daughter,",
            "axe chiefs_daughter",
            "Axe,\N{NO-BREAK SPACE}Chief's Daughter, axe",
        ],
    )
    def test_cards_are_named_as_in_a_move(self, typed):
        assert AGRICOLA.check_setup(2, {"leave_out": typed})["leave_out"] == "axe,chiefs_daughter"

    def test_every_card_can_be_named_by_its_name(self):
        for card in (card for card in CARDS.values() if card.face.kind != "major"):
            assert AGRICOLA.check_setup(2, {"leave_out": card.name})["leave_out"] == card.id

    def test_they_are_never_dealt(self):
        out = dealt(5).farm().hand
        game = dealt(5, leave_out=",".join(out))
        assert not set(out) & {card for farm in game.world.farms for card in farm.hand}

    @pytest.mark.parametrize(
        ("players", "options", "reason"),
        [
            (
                2,
                {"leave_out": "Taster"},
                "Leave out: Expected an occupation or a minor improvement, not “taster”.",
            ),
            (2, {"leave_out": "axe, ratcacher"}, "Did you mean Ratcatcher?"),
            (2, {"leave_out": "clay"}, "could mean Clay Roof"),
            (2, {"leave_out": "axe," * 501}, "at most 2000 characters"),
            (
                5,
                {"deal": "10", "leave_out": "axe,raft,canoe,plane"},
                "takes 50 minor improvements, and the deck",
            ),
            (1, {"draft": "yes"}, "needs 2, 3, 4 or 5 players"),
            (2, {"variant": "family", "draft": "yes"}, "The family game has no hand cards"),
            (2, {"variant": "family", "leave_out": "axe"}, "The family game has no hand cards"),
        ],
    )
    def test_a_table_that_cannot_be_dealt_is_refused(self, players, options, reason):
        with pytest.raises(BadSetup, match=reason):
            AGRICOLA.check_setup(players, options)

    def test_the_deck_may_be_used_to_its_last_card(self):
        assert kinds(dealt(5, deal="10", leave_out="axe,raft,canoe").farm(4).hand) == [10, 10]
