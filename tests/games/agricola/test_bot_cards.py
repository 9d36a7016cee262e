import pytest

from games.agricola.bot.cards.holding import worth_if_played, worth_in_hand
from games.agricola.bot.cards.outlook import income
from games.agricola.bot.cards.rehearsal import Situation
from games.agricola.rules.cards import CARDS, Card
from games.agricola.rules.faces import Face
from games.agricola.rules.powers.power import Power
from games.agricola.rules.world import Crop
from tests.games.agricola.deck.tables import at, harvest, placing
from tests.games.agricola.positions import BEN, a_farm, starting
from tests.games.agricola.test_bot import advice, take_turn

HAND_CARDS = [card.id for card in CARDS.values() if card.face.kind != "major"]


class TestValuing:
    def test_every_card_can_be_valued(self):
        for card in HAND_CARDS:
            assert isinstance(worth_in_hand(card, 5), int)
            assert isinstance(worth_if_played(card, 14, CARDS[card].face.players), int)

    @pytest.mark.parametrize("card", ["woodcutter", "carpenter", "cook", "plow_maker", "master_forester"])
    def test_a_card_that_works_is_worth_more_early(self, card):
        assert income(card, 0, Situation(2, 4)) > income(card, 0, Situation(13, 4)) >= 0

    def test_a_spent_plow_is_worth_nothing(self):
        assert (
            income("turnwrest_plow", 0, Situation(6, 2)) > income("turnwrest_plow", 1, Situation(6, 2)) == 0
        )

    def test_an_axe_is_worth_nothing_in_a_clay_house(self):
        assert income("axe", 0, Situation(6, 2)) > income("axe", 0, Situation(6, 2, "clay")) == 0

    def test_a_mechanism_that_no_rehearsal_brings_out_is_worth_a_little(self, monkeypatch):
        class Mystery(Power, frozen=True):
            def after_deed(self, me, deed):
                return ()

        face = Face("mystery", "Mystery", "minor")
        monkeypatch.setitem(CARDS, "mystery", Card("mystery", "Mystery", face, (Mystery(card="mystery"),)))
        assert 0 < income("mystery", 0, Situation(1, 2)) < 100


class TestChoosingAHand:
    def test_it_picks_what_will_bring_most(self):
        position = starting(variant="standard", draft="yes")
        position.farm().packs = [["mendicant", "woodcutter", "carp_pond", "madonna_statue"]]
        assert advice(position) == "pick woodcutter carp_pond"

    def test_it_discards_what_will_bring_least(self):
        position = starting(variant="standard", deal="10")
        good = "woodcutter clay_mixer clay_deliveryman mushroom_collector hedge_keeper carpenter baker"
        useful = "carp_pond canoe basket clay_roof dovecote fishing_rod private_forest"
        position.farm().hand = f"{good} mendicant {useful} madonna_statue".split()
        assert advice(position) == "discard mendicant madonna_statue"


class TestPlaying:
    def test_early_it_plays_for_income(self):
        assert advice(at("occupation", hand="woodcutter chiefs_daughter", food=4)) == "play woodcutter"

    def test_late_it_plays_for_points(self):
        position = at("occupation", round=14, hand="woodcutter chiefs_daughter", house="stone", food=4)
        assert advice(position) == "play chiefs_daughter"

    def test_it_counts_promised_goods(self):
        assert advice(at("occupation", hand="mendicant clay_deliveryman")) == "play clay_deliveryman"

    def test_it_plays_a_second_card(self):
        position = at(
            "improvement", round=13, cards="merchant", hand="clogs raft", house="stone", wood=3, food=9
        )
        assert sorted(take_turn(position)) == ["play clogs", "play raft"]

    def test_it_gives_up_no_good_card_for_the_statue(self):
        position = at("start_player", round=5, cards="basket spices", hand="madonna_statue", food=4)
        take_turn(position)
        assert position.farm().cards == ["basket", "spices"]

    def test_it_gives_up_spent_cards_for_the_statue(self):
        position = at(
            "start_player",
            round=12,
            cards="axe turnwrest_plow",
            tallies={"turnwrest_plow": 1},
            house="clay",
            hand="madonna_statue",
            food=4,
        )
        take_turn(position)
        assert position.farm().cards == ["madonna_statue"]

    def test_it_follows_the_chief_with_his_daughter(self):
        chief = a_farm(hand="chief", food=4)
        position = placing(round=10, first=BEN, ann=a_farm(hand="chiefs_daughter", house="clay"), ben=chief)
        position.script("Ben place occupation", "Ben play chief")
        assert advice(position) == "play chiefs_daughter"

    def test_a_free_pasture_leaves_ground_for_rooms_and_fields(self):
        position = at("improvement", hand="mini_pasture", food=8).script("play mini_pasture")
        take_turn(position)
        assert [pasture[0] for pasture in position.pastures()] in (["d"], ["e"])


class TestVisits:
    def test_it_sees_what_a_card_adds_to_a_space(self):
        assert advice(placing(cards="quarry seasonal_worker", food=4)) == "place day_laborer"

    def test_it_leaves_wood_for_food_that_it_needs(self):
        position = at("wood", round=4, at_home=1, cards="basket", food=1)
        assert advice(position) == "take 1 wood 3 food"

    def test_it_takes_all_the_wood_when_it_has_food_enough(self):
        assert advice(at("wood", round=13, cards="basket", food=30)) == "take 3 wood"

    @pytest.mark.parametrize(("food", "gain"), [(2, "take 1 food"), (9, "take 1 reed")])
    def test_it_chooses_the_gain_that_it_needs(self, food, gain):
        assert advice(at("fishing", round=4, at_home=1, cards="raft", food=food)) == gain

    def test_it_plows_extra_fields(self):
        position = at("plow", round=10, cards="riding_plow", fields="c1", food=6)
        take_turn(position)
        assert len(position.farm().yard.fields) == 4

    def test_it_sows_a_card(self):
        position = at("sow_bake", round=8, cards="bean_field", fields="c1", grain=2, vegetable=1, food=8)
        take_turn(position)
        assert set(position.farm().crops) == {"bean_field", "c1"}

    def test_it_does_not_pay_a_fee_with_the_food_for_a_harvest(self):
        forester = a_farm(cards="master_forester")
        position = placing(round=4, at_home=1, food=4, ben=forester, piles={"master_forester": 8})
        assert advice(position) != "place master_forester"

    def test_it_plows_as_a_round_starts(self):
        position = harvest(round=11, cards="plow_driver", house="stone", fields="c1", food=12)
        assert advice(position).startswith("plow")


class TestHarvests:
    def test_it_bakes_before_feeding(self):
        assert advice(harvest(cards="baker clay_oven", grain=1)) == "bake 1"

    def test_it_bakes_when_another_player_does(self):
        baker = a_farm(cards="master_baker clay_oven", grain=1)
        other = a_farm(cards="fireplace_2", grain=1)
        position = placing("sow_bake", round=4, first=BEN, ann=baker, ben=other)
        assert advice(position.script("Ben place sow_bake", "Ben bake 1")) == "bake 1"

    def test_it_keeps_the_grain_that_scores(self):
        assert advice(harvest(round=14, cards="baker clay_oven", grain=1, food=4)) == "done"

    @pytest.mark.parametrize(("food", "move"), [(0, "take 4 food"), (4, "done")])
    def test_it_sells_lettuce_only_for_food_that_it_needs(self, food, move):
        farm = a_farm(cards="lettuce_patch", food=food)
        farm.crops = {"lettuce_patch": Crop("vegetable", 1)}
        assert advice(harvest(round=14, ann=farm)) == move

    def test_it_repays_only_the_animals_that_score_less_than_the_debt(self):
        position = harvest(round=14, cards="tenant_farmer", pastures="e1 e2", sheep=2, boar=1, food=4)
        assert take_turn(position)[-1] == "repay 1 sheep"


class TestAtAnyTime:
    def test_it_builds_a_free_room(self):
        position = placing(round=13, cards="mason", house="stone", rooms="a3 b3", food=8)
        assert advice(position).startswith("rooms")

    def test_it_renovates_before_the_last_feeding(self):
        assert advice(harvest(round=14, cards="builders_trowel", clay=2, reed=1, food=4)) == "renovate"

    def test_it_trades_for_what_a_room_lacks(self):
        position = placing("growth_minor", cards="dock_worker fireplace_2", wood=5, reed=1, clay=2, food=6)
        assert take_turn(position) == ["trade 2 clay for 1 reed", "place rooms_stables", "rooms a3"]

    def test_it_trades_for_a_breeding_pair(self):
        position = harvest(round=9, cards="clay_seller", clay=2, sheep=1, pastures="e1 e2", food=4)
        take_turn(position)
        assert position.farm().stock["sheep"] == 3

    def test_it_buys_what_scores_with_food_that_it_will_not_eat(self):
        position = harvest(round=14, cards="grocer", food=8)
        take_turn(position)
        assert (position.farm().stock["vegetable"], position.farm().begging) == (1, 0)

    def test_it_buys_nothing_with_food_that_it_needs(self):
        assert take_turn(harvest(round=14, cards="grocer", food=4)) == ["feed"]

    def test_it_makes_no_idle_trade(self):
        position = placing(cards="dock_worker", wood=3, clay=2, food=4)
        assert advice(position).startswith("place")
