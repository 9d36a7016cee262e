import pytest

from games.florence.bot import bid_limits, place_landscape
from games.florence.game import FLORENCE
from games.florence.rules.principality import places
from games.florence.rules.view import Task
from games.kit import Dice
from games.kit.running.match import Match
from games.kit.running.selfplay import play_out
from tests.games.conformance.probes.florence import disguise
from tests.games.florence.positions import ANN, BEN, CAT, CROWDED, in_auctions, in_turn, last_turn, starting

LAKE_LOVERS = "watch_maker painter poet"  # each prefers a lake and freedom of travel

# With these, the Poet's work is worth 4 + 3 + 3, and 1 for each card.
POETS_HOME = {"tiles": "theater, lake", "freedoms": "travel"}


def bot_move(position, seat=ANN):
    """The rules have accepted the move that is returned."""
    return position.play(seat, position.match.sight(seat).bot_move("standard", Dice("bot")))


def bot_turn(position, seat=ANN):
    moves = []
    while position.world.acting == seat:
        moves.append(bot_move(position, seat))
    return moves


def limits(**parts):
    return bid_limits(in_auctions(**parts).view(ANN))


def test_it_keeps_the_professions_that_share_preferences():
    position = starting()
    position.player().drawn = ["poet", "philosopher", "painter", "watch_maker"]
    assert bot_move(position) == "keep poet painter watch_maker"


def test_it_bids_more_for_the_landscape_that_its_professions_prefer():
    found = limits(round=5, ann={"hand": LAKE_LOVERS, "works": 2, "jesters": 1, "freedoms": "travel"})
    assert found["lake"] > max(found["forest"], found["park"])


def test_it_has_no_limit_for_what_it_may_not_buy():
    found = limits(ann={"builders": 3, "tiles": CROWDED})
    assert set(found) == {"lake", "park", "jester", "prestige", "recruiting"}


def test_it_has_no_limits_once_it_is_out():
    assert bid_limits(in_auctions().script("Ann decline").view(ANN)) == {}


def test_no_limit_is_more_than_it_could_pay():
    assert max(limits(ann={"florins": 200, "points": 1}).values()) <= 300


def test_it_raises_up_to_its_limit_and_then_passes():
    position = in_auctions(first=CAT, ben={"florins": 0}, cat={"florins": 9000})
    limit = bid_limits(position.view(ANN))["jester"]
    position.play(CAT, "open jester")
    while (move := bot_move(position)) != "pass":
        assert int(move.removeprefix("bid ")) <= limit
        position.play(CAT, "bid")
    assert position.world.sales["jester"].price >= limit >= 300


def test_it_opens_the_stack_that_completes_its_prestige_card():
    position = in_auctions(round=7, ann={"hand": 0, "tiles": "forest, lake", "prestige": "all_landscapes"})
    assert bot_move(position) == "open park"


def test_it_places_a_landscape_so_that_its_building_still_fits():
    position = in_auctions(
        ann={"hand": "physicist", "tiles": "workshop a4 a5 a6 a7 b5 b6 b7, tower e1 f1 g1, park f7 g6 g7"}
    )
    position.script("Ann open forest, Ben pass, Cat pass")
    assert place_landscape(position.view(ANN)) == bot_move(position)
    assert places(position.player(), "laboratory")


def test_it_builds_what_lifts_a_work_to_the_minimum():
    cat = {"hand": "poet", "works": 2, "jesters": 2, "tiles": "lake", "freedoms": "travel"}
    build, work = bot_turn(last_turn(cat=cat), CAT)
    assert build.startswith("build theater")
    assert work == "work poet 8"  # 4 + 3 + 3 + 2 jesters + 3 cards is 17


def test_its_last_works_are_paid_in_points():
    cat = {"hand": "poet painter", "works": 2, "jesters": 4, "florins": 0, **POETS_HOME}
    assert sorted(bot_turn(last_turn(cat=cat), CAT)) == ["work painter 9", "work poet 11"]


def test_it_takes_florins_when_it_has_none_and_the_game_is_young():
    position = in_turn(round=2, ann={"florins": 0, "hand": LAKE_LOVERS, **POETS_HOME})
    assert bot_move(position).startswith("work")
    assert position.player().florins >= 1000


def test_it_takes_points_when_it_is_rich():
    position = in_turn(round=6, ann={"florins": 5000, "hand": LAKE_LOVERS, "jesters": 4, **POETS_HOME})
    bot_turn(position)
    assert position.player().works
    assert position.player().florins <= 5000 + 2 * 100  # an odd value always pays 100


def test_it_saves_a_bonus_card_for_the_work_that_needs_it():
    cat = {"hand": "poet painter", "works": 2, "jesters": 2, "bonus": "jesters", **POETS_HOME}
    assert sorted(bot_turn(last_turn(cat=cat), CAT)) == ["work painter 9 with jesters", "work poet 9"]


def test_it_gathers_its_bonus_cards_to_win_the_best_work():
    cat = {"hand": "poet painter", "works": 3, "jesters": 3, "bonus": "lakes freedoms", **POETS_HOME}
    moves = bot_turn(last_turn(ann={"best_work": 24}, cat=cat), CAT)
    assert "work poet 12 with lakes freedoms" in moves  # 21 + 2 + 2


def test_it_recruits_the_profession_that_suits_it_and_completes_the_work():
    cat = {"hand": 0, "works": 2, "recruiting": 1, "jesters": 2, **POETS_HOME}
    moves = bot_turn(last_turn(ben={"works": "lawyer poet goldsmith"}, cat=cat), CAT)
    assert moves[moves.index("recruit poet") + 1].startswith("work poet")


def test_it_keeps_the_bonus_card_that_adds_most():
    position = in_turn(
        round=4, top="parks lakes jesters builders forests", ann={"jesters": 3, "tiles": "lake"}
    )
    position.play(ANN, "bonus")
    assert bot_move(position) == "keep jesters"


def test_it_keeps_the_prestige_card_that_it_has_met():
    top = "most_parks most_builders all_landscapes most_jesters most_forests"
    position = in_auctions(round=6, top=top, ann={"jesters": 3})
    position.script("Ann open prestige, Ben pass, Cat pass")
    assert bot_move(position) == "keep most_jesters"


def test_it_introduces_the_freedom_that_its_prestige_card_lacks():
    position = last_turn(cat={"hand": 0, "freedoms": "travel opinion", "prestige": "all_freedoms"})
    assert "freedom religion" in bot_turn(position, CAT)


def test_with_nothing_to_pay_or_play_it_ends_its_turn():
    assert bot_turn(in_turn(BEN, round=4, ben={"florins": 0, "recruiting": 1}), BEN) == ["done"]


@pytest.mark.parametrize("players", [3, 5])
def test_standard_players_bid_build_and_complete_works(players):
    position, moves = starting(players), []
    while not (result := position.result()):
        moves.append(bot_move(position, position.waiting_for()[0]))
    verbs = [move.split()[0] for move in moves]
    assert min(verbs.count("bid"), verbs.count("build")) >= players
    assert all(len(player.works) >= 3 for player in position.world.players)
    assert sum(result.scores) >= 45 * players


@pytest.mark.parametrize("seat", range(3))
def test_it_beats_random_players(seat):
    bots = ["standard" if each == seat else "random" for each in range(3)]
    assert play_out(FLORENCE, bots, {}, seed=seat).result.places[seat] == 1


@pytest.mark.parametrize("handover", [3, 6])
def test_it_finishes_a_game_that_random_players_began(handover):
    position, dice = starting(4, seed=f"caretaker {handover}"), Dice("caretaker")
    while not position.result():
        seat = position.waiting_for()[0]
        level = "random" if position.world.round < handover else "standard"
        position.play(seat, position.match.sight(seat).bot_move(level, dice))


def test_its_move_does_not_depend_on_what_its_seat_cannot_see():
    position, dice, tasks = starting(), Dice("disguise"), set()
    while not position.result():
        seat = position.waiting_for()[0]
        state = FLORENCE.snapshots.load(position.match.snapshot())
        disguise(state, seat, dice)
        sight = Match(FLORENCE, state).sight(seat)
        tasks.add(sight.view.players[seat].task)
        assert sight.bot_move("standard", dice) == bot_move(position, seat)
    assert tasks == set(Task)
