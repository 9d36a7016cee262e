from collections.abc import Sequence

import pytest
from msgspec.structs import replace

from games.bargello.game import BARGELLO
from games.bargello.rules.components import Colour
from games.bargello.rules.planning import constructions
from games.bargello.rules.threads import heap
from games.bargello.rules.view import Secrets, Task, View
from games.bargello.rules.wording import ENDINGS
from games.bargello.rules.world import Ending, Phase, Slot
from games.kit import Dice
from games.kit.running.match import Match
from games.kit.running.selfplay import play_out

CANDLE_FLAME = "T01"  # green green red
EMBER_FLAME = "T02"  # orange orange yellow yellow
PEBBLE_DIAMOND = "T09"  # blue blue green
RILL_RIBBON = "T25"  # yellow yellow red
SIX_THREAD_CARDS = ("T08", "T16", "T24", "T32", "T40")
CHANDLER = "C01"  # flames
JEWELLER = "C02"  # diamonds
MILLINER = "C04"  # ribbons
RED_DYE = "E01"
FLAME_BOOK = "E07"
RIBBON_BOOK = "E10"
SUNSET_BASKET = "E12"  # red or orange
TWEEZERS = "E15"

SPACES = {Task.PICK: "A1", Task.DRAW: "B1", Task.KEEP: "B1", Task.SHOP: "C1", Task.UPGRADE: "D1"}


def threads(names: str) -> list[Colour]:
    return [Colour(name) for name in names.split()]


def a_position(
    task: Task,
    *,
    tray: str = "",
    hand: Sequence[str] = (),
    tapestries: Sequence[str] = (),
    equipment: Sequence[str] = (),
    commissions: Sequence[str] = (),
    drawn: Sequence[str] = (),
    **table: object,
) -> View:
    """The first of two seats has the task. Nothing in the row is easy to construct."""
    view = BARGELLO.rules.view(BARGELLO.rules.setup(2, {}, "bot", BARGELLO.revision)[0], 0)
    player = replace(
        view.players[0],
        task=task,
        tray=threads(tray),
        hand=list(hand),
        tapestries=list(tapestries),
        equipment=list(equipment),
        secrets=Secrets(list(commissions), list(drawn), arranged=None, score=0),
    )
    space = SPACES.get(task, "E1")
    usual = {
        "players": [player, replace(view.players[1], task=None)],
        "phase": Phase.EXECUTION,
        "first": 0,
        "workers": {space: 0, "E6": 1},
        "acting": space,
        "row": [Slot(card) for card in SIX_THREAD_CARDS],
    }
    return replace(view, **(usual | table))


def bot_move(view: View) -> str:
    """The rules have accepted the move that is returned."""
    match = Match(BARGELLO, BARGELLO.rules.imagine(view, "bot"))
    return match.play(0, match.sight(0).bot_move("standard", Dice("bot"))).move


def tray_after(view: View) -> list[Colour]:
    state = BARGELLO.rules.imagine(view, "bot")
    Match(BARGELLO, state).play(0, bot_move(view))
    return state.world.players[0].tray


def can_construct_after(view: View, card: str) -> bool:
    bench = view.bench(0)._replace(tray=tray_after(view))
    return any(constructions(bench, card))


def test_its_last_worker_goes_to_the_workshop_when_a_card_is_ready():
    view = a_position(
        Task.PLACE,
        tray="green green red",
        hand=[CANDLE_FLAME],
        commissions=[CHANDLER],
        phase=Phase.SELECTION,
        workers={"B1": 0, "B2": 1, "D1": 0, "E1": 1},
        acting=None,
    )
    assert bot_move(view) == "place e2"


def test_it_buys_what_the_card_in_its_hand_lacks():
    view = a_position(Task.SHOP, tray="purple blue orange", hand=[EMBER_FLAME], commissions=[CHANDLER])
    assert can_construct_after(view, EMBER_FLAME)


def test_it_fills_its_basket():
    view = a_position(Task.SHOP, hand=[EMBER_FLAME], commissions=[CHANDLER], equipment=[SUNSET_BASKET])
    assert sorted(tray_after(view)) == threads("orange orange yellow yellow")


def test_junk_goes_on_the_end_it_is_not_building_on():
    view = a_position(
        Task.PICK,
        tray="blue green green",
        hand=[CANDLE_FLAME],
        commissions=[CHANDLER],
        outlet=heap(threads("blue")),
    )
    assert bot_move(view) == "pick blue left"


def test_alone_at_the_outlet_it_takes_everything_in_one_move_and_buries_the_junk():
    outlet = heap(threads("red green green blue blue purple purple orange"))
    view = a_position(Task.PICK, hand=[CANDLE_FLAME], commissions=[CHANDLER], outlet=outlet)
    assert heap(tray_after(view)) == outlet
    assert can_construct_after(view, CANDLE_FLAME)


def test_it_keeps_the_commission_that_its_tapestries_serve():
    view = a_position(Task.KEEP, tapestries=[CANDLE_FLAME, EMBER_FLAME], drawn=[JEWELLER, CHANDLER])
    assert bot_move(view).lower() == "keep c01"


def test_it_draws_a_discarded_commission_that_suits_it():
    view = a_position(Task.DRAW, tapestries=["T01", "T02", "T03"], commission_pile=[CHANDLER])
    assert bot_move(view) == "draw each"


def test_it_takes_the_pattern_book_for_the_card_in_its_hand():
    view = a_position(
        Task.UPGRADE, hand=[RILL_RIBBON], row=[], upgrades=[FLAME_BOOK, None, RIBBON_BOOK, None]
    )
    assert bot_move(view).lower() == "upgrade e10"


@pytest.mark.parametrize(("commission", "card"), [(JEWELLER, PEBBLE_DIAMOND), (MILLINER, RILL_RIBBON)])
def test_it_constructs_the_card_that_suits_its_commission(commission, card):
    view = a_position(
        Task.WORKSHOP,
        tray="blue blue green red yellow yellow",
        hand=[PEBBLE_DIAMOND, RILL_RIBBON],
        commissions=[commission],
    )
    assert bot_move(view).startswith(f"construct {card.lower()}")


def test_it_constructs_with_dye_and_tweezers():
    view = a_position(
        Task.WORKSHOP, tray="blue blue green blue green", hand=[CANDLE_FLAME], equipment=[RED_DYE, TWEEZERS]
    )
    assert bot_move(view).startswith("construct t01")


def test_it_takes_a_card_into_an_empty_hand_but_does_not_hoard():
    assert bot_move(a_position(Task.WORKSHOP)) == "take t08"
    assert bot_move(a_position(Task.WORKSHOP, hand=[CANDLE_FLAME, EMBER_FLAME])) == "decline"


def test_it_still_shops_when_no_tapestry_is_left():
    assert len(tray_after(a_position(Task.SHOP, row=[], tapestry_deck=0))) == 3


@pytest.mark.parametrize("players", [2, 6])
def test_standard_players_reach_the_sixth_tapestry(players):
    record = play_out(BARGELLO, ["standard"] * players, {}, seed=1)
    assert record.result.reason == ENDINGS[Ending.SIXTH_TAPESTRY]


@pytest.mark.parametrize("seat", range(3))
def test_it_beats_random_players(seat):
    bots = ["standard" if each == seat else "random" for each in range(3)]
    assert play_out(BARGELLO, bots, {}, seed=seat).result.places[seat] == 1


def test_it_finishes_a_game_that_random_players_began():
    match, _ = Match.start(BARGELLO, 3, {}, "caretaker", BARGELLO.revision)
    dice = Dice("caretaker")
    while not (result := match.result()):
        seat = match.owing()[0]
        sight = match.sight(seat)
        match.play(seat, sight.bot_move("random" if sight.view.round <= 6 else "standard", dice))
    assert result.reason == ENDINGS[Ending.SIXTH_TAPESTRY]


def test_the_same_dice_give_the_same_game():
    first, second = (play_out(BARGELLO, ["standard"] * 2, {}, seed=2) for _ in range(2))
    assert (first.moves, first.result) == (second.moves, second.result)
