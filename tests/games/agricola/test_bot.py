from statistics import mean

import pytest

from games.agricola.bot import choosing
from games.agricola.game import AGRICOLA
from games.agricola.rules.cards import CARDS
from games.agricola.rules.imagining import imagine
from games.kit import Dice
from games.kit.running.match import Match
from tests.games.agricola.positions import ANN, at, harvest, placing, starting


def advice(position, seat=ANN):
    return position.match.sight(seat).bot_move("standard", Dice("bot"))


def take_turn(position):
    """The bot plays the rest of Ann's turn. Returns its moves."""
    turn, moves = position.decision().turn, []
    while ANN in position.waiting_for() and position.decision().turn == turn:
        moves.append(position.play(advice(position)))
    return moves


def play_out(position):
    while waiting := position.waiting_for():
        position.play(advice(position, waiting[0]), waiting[0])
    return position


class TestFeeding:
    def test_it_eats_its_last_animals_rather_than_beg(self):
        position = harvest(sheep=2, pastures="e1 e2", cards="fireplace_2")
        assert take_turn(position) == ["feed 2 sheep"]

    def test_it_begs_only_for_what_it_cannot_make(self):
        assert take_turn(harvest(food=1, grain=1)) == ["feed 1 grain beg 2"]

    def test_its_last_person_before_a_harvest_fetches_the_missing_food(self):
        position = placing(round=4, at_home=1, food=1, piles={"fishing": 3, "wood": 12})
        assert advice(position) == "place fishing"

    def test_it_bakes_for_a_harvest_that_raw_grain_would_not_cover(self):
        position = at("stable_bake", round=4, at_home=1, grain=1, cards="clay_oven")
        assert take_turn(position) == ["bake 1"]

    def test_it_eats_grain_to_keep_a_breeding_pair(self):
        position = harvest(round=7, food=2, grain=4, sheep=2, pastures="e1 e2", cards="fireplace_2")
        take_turn(position)
        assert position.farm().stock["sheep"] == 3

    def test_its_last_meal_costs_no_points(self):
        position = harvest(round=14, food=2, grain=3, vegetable=2, cards="fireplace_2")
        assert take_turn(position) == ["feed 2 grain"]


class TestFamily:
    def test_it_grows_when_it_has_a_room(self):
        assert advice(placing("growth_minor", rooms="a3", food=6)) == "place growth_minor"

    def test_it_builds_a_room_to_grow(self):
        position = placing("growth_minor", wood=5, reed=2, food=6)
        assert take_turn(position) == ["place rooms_stables", "rooms a3"]

    def test_it_grows_without_room_at_the_end(self):
        assert advice(placing("growth_no_room", round=14, at_home=1, food=5)) == "place growth_no_room"


class TestLand:
    def test_it_sows(self):
        position = placing("sow_bake", round=9, fields="b1 c1 c2", grain=2, vegetable=1, food=8)
        take_turn(position)
        assert {crop.good for crop in position.farm().crops.values()} == {"grain", "vegetable"}

    def test_it_fences_four_pastures_in_one_move(self):
        position = at("fences", round=13, wood=15, food=8, rooms="a3 b3", fields="b1 b2 c1 c2 c3")
        assert len(take_turn(position)) == 1
        assert len(position.pastures()) == 4

    def test_early_pastures_leave_ground_for_rooms_and_fields(self):
        position = at("fences", round=5, wood=15, food=8)
        take_turn(position)
        assert {square[0] for pasture in position.farm().yard.pastures for square in pasture} <= {"d", "e"}

    def test_it_divides_a_crooked_pasture_that_somebody_else_fenced(self):
        position = at("fences", round=14, at_home=1, wood=2, food=4, pastures="b1 b2 b3 c1 d1", fields="c2")
        take_turn(position)
        assert len(position.pastures()) == 3

    def test_a_field_does_not_take_the_last_site_for_a_room(self):
        position = at("plow", fields="a3 b3 b2")
        assert advice(position) != "plow b1"


class TestAnimals:
    def test_it_keeps_a_pair_when_not_all_fit(self):
        position = at(
            "sheep", round=8, boar=1, pastures="e1 e2", food=8, cards="fireplace_2", piles={"sheep": 6}
        )
        take_turn(position)
        assert position.farm().stock["sheep"] >= 2
        assert position.farm().stock["boar"] == 1

    def test_it_chooses_the_young_that_score(self):
        position = harvest(round=14, food=4, sheep=2, boar=2, pastures="e1, e2").script("feed")
        assert advice(position) == "breed 1 boar"


class TestCaretaking:
    def test_it_finishes_a_visit_that_somebody_else_began(self):
        position = at("plow_sow", grain=1, food=8).script("plow e3")
        assert take_turn(position) == ["sow grain e3"]

    def test_it_carries_out_a_visit_that_it_would_not_have_chosen(self):
        position = at("fences", wood=4)
        take_turn(position)
        assert len(position.pastures()) == 1

    def test_it_leaves_a_second_action_that_would_do_harm(self):
        position = at("stable_bake", round=14, at_home=1, food=9, wood=1, grain=1, cards="fireplace_2")
        assert take_turn(position.script("stables e1")) == ["done"]

    @pytest.mark.parametrize(
        ("players", "options"),
        [(1, {"variant": "family"}), (1, {"deal": "10"}), (4, {"draft": "yes"})],
    )
    def test_it_has_a_legal_answer_wherever_random_play_leads(self, players, options):
        position, dice = starting(players, **{"variant": "standard", **options}), Dice("careless")
        while waiting := position.waiting_for():
            sight = position.match.sight(waiting[0])
            move = advice(position, sight.seat)
            assert sight.preview(move).move.split()[0] not in ("convert", "release")
            position.play(move if dice.roll(2) else sight.decision.random_move(dice), sight.seat)


class TestWholeGames:
    @pytest.mark.parametrize(("players", "games", "floor"), [(1, 2, 40), (2, 3, 32), (5, 1, 22)])
    def test_it_builds_a_decent_farm(self, players, games, floor):
        farms = [
            farm for seed in range(games) for farm in play_out(starting(players, str(seed))).view().farms
        ]
        assert mean(sum(farm.score.values()) for farm in farms) >= floor
        assert mean(farm.people for farm in farms) >= 3
        assert not any(farm.begging for farm in farms)

    def test_it_plays_several_cards_from_its_hand(self):
        farms = play_out(starting(3, variant="standard")).view().farms
        assert mean(sum(farm.score.values()) for farm in farms) >= 30
        assert mean(sum(CARDS[card].face.kind != "major" for card in farm.cards) for farm in farms) >= 3

    def test_its_moves_do_not_depend_on_the_order_of_the_face_down_cards(self, monkeypatch):
        def backwards(view, seed):
            state = imagine(view, seed)
            state.world.deck.reverse()
            return state

        position = starting()
        while waiting := position.waiting_for():
            move = advice(position, waiting[0])
            other = AGRICOLA.snapshots.load(position.match.snapshot())
            other.world.deck.reverse()
            with monkeypatch.context() as patched:
                patched.setattr(choosing, "imagine", backwards)
                assert Match(AGRICOLA, other).sight(waiting[0]).bot_move("standard", Dice("bot")) == move
            position.play(move, waiting[0])
