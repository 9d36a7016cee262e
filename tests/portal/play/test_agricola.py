"""What Agricola asks of the portal: feeding at once, undo within a visit, and a table for one."""

from functools import partial

import pytest

from portal.play.refusals import CannotUndo
from tests.games.agricola.positions import a_farm, harvest, placing
from tests.portal.commands import manage
from tests.portal.pages import button, words
from tests.portal.persons import Person
from tests.portal.positions import go_on_from, play_on, state_of
from tests.portal.races import at_once, sending

HUNGRY = {"food": 3, "grain": 2}


@pytest.fixture
def table_at(a_table):
    return lambda position, *people: go_on_from(position, a_table(*people, game="agricola"))


@pytest.fixture
def five(db):
    return [Person.named(name) for name in ("ann", "bob", "cat", "dan", "eve")]


def harvest_for(*names):
    return harvest(players=len(names), **{name: a_farm(**HUNGRY) for name in names})


def assert_all_fed(table):
    world = state_of(table).world
    assert [(farm.stock["grain"], farm.stock["food"], farm.begging) for farm in world.farms] == [
        (1, 0, 0)
    ] * 5
    assert table.stage == "Round 5 of 14 · Work"


def test_five_players_feeding_at_the_same_instant_all_succeed(commits, table_at, five):
    table = table_at(harvest_for("ann", "ben", "cat", "dan", "eve"), *five)
    assert at_once(*(sending(seat, "feed 1 grain") for seat in table.seats.all())) == [None] * 5
    assert_all_fed(table)


@pytest.mark.parametrize(
    "pressing", [at_once, lambda *presses: [press() for press in presses]], ids=["at once", "in turn"]
)
def test_five_red_buttons_drawn_before_anyone_fed_all_work(commits, table_at, five, pressing):
    table = table_at(harvest_for("ann", "ben", "cat", "dan", "eve"), *five)
    address = table.get_absolute_url()
    pressing(*[partial(each.post, address, htmx=True, **button(each.page(table), "send")) for each in five])
    assert_all_fed(table)


def test_a_feeding_can_be_undone_while_others_feed_but_not_once_the_card_is_turned(table_at, ann, bob, cat):
    table = table_at(harvest_for("ann", "ben", "cat"), ann, bob, cat)
    ann.play(table, "feed beg 1")
    bob.play(table, "feed 1 grain")
    ann.undo(table)
    assert [(farm.begging, farm.stock["grain"]) for farm in state_of(table).world.farms] == [
        (0, 2),
        (0, 1),
        (0, 2),
    ]

    ann.play(table, "feed 1 grain")
    cat.play(table, "feed 1 grain")
    for person in (ann, bob, cat):
        with pytest.raises(CannotUndo):
            person.undo(table)


def test_the_last_placement_of_a_round_is_confirmed_first_and_then_stands(table_at, ann, bob):
    table = table_at(placing(at_home=1, ben=a_farm(at_home=0)), ann, bob)
    ann.prefer(confirm_turns=False)
    assert "Cannot be undone" in words(ann.press(table, htmx=True, move="place wood"))
    ann.press(table, send="place wood")
    assert table.stage == "Round 2 of 14 · Work"
    with pytest.raises(CannotUndo, match="revealed"):
        ann.undo(table)


@pytest.mark.only_on("sqlite")
def test_undo_never_turns_a_round_card_back_in_a_whole_game(a_table, ann):
    """Alone, nobody else's move stands in the way, so only the cards can stop an undo."""
    table, refusals = a_table(ann, game="agricola"), 0
    while table.status == "running":
        before = len(state_of(table).world.opened)
        play_on(table, 1)
        if table.status == "running" and len(state_of(table).world.opened) > before:
            with pytest.raises(CannotUndo):
                ann.undo(table)
            refusals += 1
    assert refusals == 13
    manage("checkgames")

    page = words(ann.page(table))
    assert "You finished with" in page
    assert "Winner" not in page
    assert "You scored" in words(ann.get("/"))


def test_a_space_of_two_parts_is_one_turn_on_one_clock_with_undo_inside_it(clock, table_at, ann, bob):
    table = table_at(placing(wood=9, reed=2), ann, bob)
    deadline, start = ann.seat(table).deadline, state_of(table).world
    clock.shift(60)
    ann.play(table, "place rooms_stables", "rooms b1")
    ann.undo(table)
    ann.play(table, "stables e3")
    assert (ann.seat(table).deadline, bob.seat(table).owed) == (deadline, False)
    assert state_of(table).world.farms[0].yard.rooms == ("a1", "a2")

    ann.undo(table)
    ann.undo(table)
    assert state_of(table).world == start


def test_cooking_out_of_turn_leaves_the_other_player_s_form_working(table_at, ann, bob):
    table = table_at(placing(ben=a_farm(sheep=1, cards="fireplace_2")), ann, bob)
    token = ann.seat(table).token
    bob.play(table, "cook a sheep")
    ann.play(table, "place wood", token=token)
    assert [farm.stock["food"] for farm in state_of(table).world.farms] == [0, 2]


def test_begging_always_waits_for_the_red_button(table_at, ann, bob):
    table = table_at(harvest_for("ann", "ben"), ann, bob)
    ann.prefer(confirm_turns=False)
    assert "takes 1 begging card" in words(ann.press(table, htmx=True, move="feed beg"))
    assert state_of(table).world.farms[0].begging == 0


@pytest.mark.parametrize("confirms", [True, False])
def test_one_tap_takes_goods_only_for_a_player_who_does_not_confirm(table_at, ann, bob, confirms):
    table = table_at(placing(), ann, bob)
    ann.prefer(confirm_turns=confirms)
    assert 'name="move" title="Wood: 3 wood. +3 a round" value="place wood"' in ann.page(table).text
    ann.press(table, move="place wood")
    assert ann.seat(table).owed == confirms


def test_the_move_that_ends_the_game_says_so_and_waits_for_the_red_button(table_at, ann, bob):
    table = table_at(placing(round=14, at_home=1, food=4, ben=a_farm(at_home=0)), ann, bob)
    ann.prefer(confirm_turns=False)
    assert "Ends the game" in words(ann.press(table, htmx=True, move="place wood"))
    assert table.status == "running"


def test_food_picked_out_of_turn_is_still_picked_when_the_turn_comes(table_at, ann, bob):
    table = table_at(placing(ben=a_farm(grain=2)), ann, bob)
    address = bob.press(table, pick="convert 1 grain").url
    ann.play(table, "place wood")
    assert button(bob.browser.get(address), "send")["send"] == "convert 1 grain"


def test_the_rules_page_credits_the_designer_and_has_the_scoring_table(visitor):
    page = words(visitor.get("/rules/agricola/"))
    assert "Uwe Rosenberg" in page
    assert "Boar 0 1–2 3–4 5–6 7+" in page
