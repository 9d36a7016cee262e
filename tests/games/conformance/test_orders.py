"""What every game's standing orders must do, tried with orders that are put together at random."""

from contextlib import suppress
from functools import cache

import pytest

from games.kit import Dice, IllegalMove
from games.kit.game import RANDOM_BOT, STANDARD_BOT
from games.kit.running.attending import AttendedMatch
from games.kit.running.match import Match
from games.kit.running.order_book import Book, Fate
from games.kit.running.order_codec import OrderCodec
from games.kit.running.registry import all_games
from portal.replies.reading.move_lines import move_in
from tests.games.ordering import drafts_of

PLAYERS = 3
ORDERED = pytest.mark.parametrize("slug", [game.slug for game in all_games() if game.orders])


def pointed_order(kinds, view, dice):
    """What a few presses in an editor lead to. Empty if that is no whole order."""
    starters = kinds.starters(view)
    if not starters:
        return ""
    editor = kinds.editor(dice.pick(starters).draft, view)
    for _ in range(1 + dice.roll(6)):
        if drafts := list(filter(None, drafts_of(editor.controls))):
            editor = kinds.editor(dice.pick(drafts), view)
    return editor.order


def play_with_orders(game, seed):
    """Gives the table at the end, and each view in which an order was given with its text."""
    match, _ = Match.start(game, PLAYERS, game.check_setup(PLAYERS, {}), seed, game.revision)
    table, dice, given = AttendedMatch(match), Dice(seed), []
    while not match.result():
        seat = dice.roll(PLAYERS)
        view = match.view(seat)
        if not dice.roll(2) and (text := pointed_order(game.orders, view, dice)):
            with suppress(IllegalMove):
                table.give(seat, text)
                given.append((view, text))
        else:
            seat, level = match.owing()[0], STANDARD_BOT if dice.roll(3) else RANDOM_BOT
            table.play(seat, match.sight(seat, reasons=False).bot_move(level, dice))
        for seat, book in enumerate(table.books):
            assert match.result() or all(order.describe(match.view(seat)) for order in book.standing.values())
    return table, given


@cache
def played(slug):
    (game,) = (each for each in all_games() if each.slug == slug)
    return game, *play_with_orders(game, "orders")


@ORDERED
def test_orders_play_and_end_with_a_report(slug):
    _, table, _ = played(slug)
    reports = [report for book in table.books for report in book.reports]
    assert len(table.ordered) == sum(report.fate is Fate.PLAYED for report in reports) > 0
    assert all(report.text for report in reports)


@ORDERED
def test_an_order_is_stored_whole_and_its_text_gives_it_again_on_the_page_and_by_mail(slug):
    game, _, given = played(slug)
    codec, book = OrderCodec(game.orders), Book(game.orders)
    for view, text in given:
        for order in book.read(text, view):
            assert codec.load(codec.dump([order])) == [order]
            assert order in book.read(order.text, view)
            assert game.orders.editor(order.text, view) is not None, order.text
            assert move_in(order.text, lambda line: True) == order.text
            assert Book(game.orders, [order]).cancel(f"order cancel {order.key}") == [order]


@ORDERED
def test_a_new_order_has_no_reason_to_end(slug):
    game, _, given = played(slug)
    for view, text in given:
        for order in Book(game.orders).read(text, view):
            assert order.review(view) is None, text


@ORDERED
def test_every_example_is_accepted_by_mail(slug):
    game, _, given = played(slug)
    for view, _ in given[::3]:
        for starter in game.orders.starters(view):
            assert Book(game.orders).read(move_in(starter.example, lambda line: True), view)


@ORDERED
def test_any_other_text_is_refused_and_breaks_no_editor(slug):
    game, _, given = played(slug)
    dice, refused = Dice("nonsense"), 0
    vocabulary = [*{word: None for _, text in given for word in text.split()}, "-1", "999999", "é", "0"]
    for view, text in given:
        words = text.split()
        place = 1 + dice.roll(len(words))
        words[place : place + dice.roll(3)] = [dice.pick(vocabulary) for _ in range(dice.roll(3))]
        game.orders.editor(" ".join(words), view)
        try:
            Book(game.orders).read(" ".join(words), view)
        except IllegalMove as refusal:
            refused += bool(str(refusal))
    assert refused
