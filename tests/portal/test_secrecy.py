"""Changing only what a reader cannot know changes nothing that reaches them."""

import pytest
from django.core import mail

from games.kit import Dice
from portal.clocks.tasks import sweep
from portal.notices.models import Notice
from portal.play import moves
from portal.play.models import Table
from portal.play.sights import sitting_at
from tests.games.conformance.probes.bargello import disguise
from tests.portal.databases import once_on_postgresql
from tests.portal.listening import frames_during
from tests.portal.pages import without_csrf, words
from tests.portal.persons import Person, Visitor
from tests.portal.positions import editing, play_on, state_of

STAGES = {
    "setting up": lambda world: sum(player.arranged is not None for player in world.players) == 1,
    "placing": lambda world: len(world.workers) == 2,
    "keeping a commission": lambda world: any(player.drawn for player in world.players),
    "in the workshop": lambda world: world.round > 3 and (world.acting or "").startswith("E"),
}


@pytest.fixture(autouse=True)
def _the_same_deal_every_time(monkeypatch, clock):
    monkeypatch.setattr(moves, "secret_seed", lambda: "5" * 32)


def turn_mails(person):
    mail.outbox.clear()
    Notice.objects.filter(user=person.user).update(state="waiting", due_at="2030-01-01T00:00Z", attempts=0)
    sweep()
    return [(each.body, each.alternatives) for each in mail.outbox if each.to == [person.user.email]]


def all_that_reaches(reader, table):
    pages = {
        (address, htmx): without_csrf(reader.get(address, htmx=htmx))
        for address in (f"/tables/{table.pk}/", "/")
        for htmx in (False, True)
    }
    pages["log"] = without_csrf(reader.page(table, "log/"))
    pages["public tables"] = without_csrf(reader.get("/tables/"))
    if not isinstance(reader, Person):
        return pages

    answer = reader.read(table)
    if (decision := answer["decision"]) and decision["owed"]:
        step, draft = reader.seat(table).step, decision["examples"][-1]
        pages["preview"] = without_csrf(reader.page(table, htmx=True, step=step, draft=draft))
        pages["refusal"] = without_csrf(reader.press(table, htmx=True, send=f"{draft.split()[0]} c01"))
        pages["mail"] = turn_mails(reader)
        assert pages["mail"]
    return {**pages, "api": [answer, reader.read(table, "/log"), reader.api("GET", "/turns").json()]}


def change_secrets(table, kept_from):
    before = state_of(table)
    with editing(table) as state:
        disguise(state, kept_from, Dice(f"disguise {table.seed}"))
    Table.objects.filter(pk=table.pk).update(seed=f"{Dice(table.seed).roll(2**128):032x}")
    assert state_of(table) != before


@pytest.mark.parametrize("stage", once_on_postgresql("keeping a commission", STAGES))
def test_hidden_things_reach_nobody_else(a_table, ann, bob, cat, stage):
    table = a_table(ann, bob, cat, game="bargello")
    while not STAGES[stage](state_of(table).world):
        assert table.status == "running"
        play_on(table, 1)

    for seat, reader in [(0, ann), (1, bob), (2, cat), (None, Person.named("dan")), (None, Visitor())]:
        before = all_that_reaches(reader, table)
        change_secrets(table, kept_from=seat)
        assert all_that_reaches(reader, table) == before
        assert table.seed not in str(before)


def test_the_owner_of_a_changed_secret_does_see_it(a_table, ann, bob):
    table = a_table(ann, bob, game="bargello")
    before = all_that_reaches(bob, table)
    change_secrets(table, kept_from=0)
    after = all_that_reaches(bob, table)
    for part in ((f"/tables/{table.pk}/", False), (f"/tables/{table.pk}/", True), "api"):
        assert after[part] != before[part]


def test_two_games_of_bargello_that_differ_in_a_commission_have_the_same_log(a_table, ann, bob, cat):
    one, other = (a_table(ann, bob, game="bargello") for _ in range(2))
    with editing(other) as state:
        held, deck = state.world.players[1].commissions, state.world.commission_deck
        held[0], deck[-1] = deck[-1], held[0]

    for _ in range(50):
        seat = one.seats.owing().first()
        move = sitting_at(one.pk, seat.index).sight().bot_move("standard", Dice("twins"))
        for table in (one, other):
            (ann, bob)[seat.index].play(table, move)

    for reader in (ann, cat):
        assert reader.read(one, "/log") == reader.read(other, "/log")
        assert reader.read(one)["view"] == reader.read(other)["view"]
    assert bob.read(one)["view"] != bob.read(other)["view"]


def test_two_games_of_bazaar_that_differ_in_a_drawn_card_have_the_same_log(a_table, ann, bob, cat):
    one, other = (a_table(ann, bob) for _ in range(2))
    with editing(other) as state:
        state.world.deck.reverse()

    for table, first_thought in ((one, "choose silk tea"), (other, "choose salt tea")):
        ann.play(table, first_thought)
        ann.undo(table)
        for person in (bob, ann):
            person.play(table, "choose silk salt", "stack silk salt")
        ann.play(table, "draw")

    for reader in (bob, cat):
        assert reader.read(one, "/log") == reader.read(other, "/log")
    assert ann.log(one) != ann.log(other)


def test_a_secret_move_nudges_others_with_a_version_and_nothing_more(commits, stocking, ann, bob):
    version = stocking.version
    frames = frames_during(lambda: ann.play(stocking, "choose silk tea"), stocking, bob)
    assert frames == [{"table": stocking.pk, "version": version + 1}, {"changed": "games"}]


def test_nudges_are_the_same_whatever_is_hidden(commits, a_table, ann, bob):
    def frames_of(table):
        frames = frames_during(lambda: play_on(table, 1), table, bob)
        assert frames[0].pop("table") == table.pk
        return frames

    one, other = (a_table(ann, bob, game="bargello") for _ in range(2))
    change_secrets(other, kept_from=1)
    assert frames_of(one) == frames_of(other)


def test_a_private_table_makes_no_sound_in_the_lobby(commits, a_table, ann, cat):
    assert frames_during(lambda: a_table(ann, players=2, private=True), None, cat) == []
    assert frames_during(lambda: a_table(ann, players=2), None, cat) == [{"changed": "lobby"}]


@pytest.mark.parametrize("game", once_on_postgresql("bargello", ["agricola", "bargello", "florence"]))
def test_standing_orders_reach_nobody_else(a_table, ann, bob, cat, mod, game):
    table = a_table(ann, bob, cat, game=game)
    play_on(table, 4)
    owner = next(person for person in (ann, bob, cat) if not person.seat(table).owed)
    readers = [*(person for person in (ann, bob, cat) if person is not owner), mod, Visitor()]

    def seen():
        asked = [reader.read(table, "/orders") for reader in readers]
        return [all_that_reaches(reader, table) for reader in readers], asked

    before, own = seen(), without_csrf(owner.page(table))
    owner.order(table, *(each["order"] for each in owner.read(table, "/orders")["examples"]))

    assert owner.orders(table)
    assert without_csrf(owner.page(table)) != own
    assert seen() == before


def test_a_move_by_an_order_looks_to_others_like_one_by_hand(a_table, ann, bob, cat):
    by_order, by_hand = (a_table(ann, bob) for _ in range(2))
    bob.order(by_order, "order plant a1 a2")
    for table in (by_order, by_hand):
        for person in (bob, ann):
            person.play(table, "choose silk salt", "stack silk salt")
        ann.play(table, "bid 1")
    bob.play(by_hand, "plant a1 a2")

    for reader in (ann, cat):
        assert reader.read(by_order, "/log") == reader.read(by_hand, "/log")
        pages = (words(reader.page(table)).replace(f"table {table.pk}", "") for table in (by_order, by_hand))
        assert len(set(pages)) == 1


def test_giving_an_order_makes_no_sound(commits, trading, ann, bob):
    assert frames_during(lambda: bob.order(trading, "order toll pay"), trading, ann) == []
