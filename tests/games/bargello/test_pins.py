"""Whatever changes is pinned, for its player and for the others."""

from types import SimpleNamespace

from django.template.loader import render_to_string

from games.bargello.game import BARGELLO
from games.kit.running.example import Example
from games.kit.running.match import Match
from portal.learning.example_positions import position
from tests.games.bargello.positions import ANN, in_workshop

CHANGE_NOTHING = {"arranged", "ended"}


def pins_seen(after, seat, spot):
    """How many are on the board, and how many on the other players' panels."""
    context = position(BARGELLO, after, seat, "")
    context["page"] = SimpleNamespace(news=SimpleNamespace(pins={spot: 1}))
    others = [each for each in context["sitting"].seats if each.index != seat]
    board = render_to_string("bargello/board.html", context)
    panels = "".join(render_to_string("bargello/player.html", context | {"seat": each}) for each in others)
    return board.count('class="pin on"'), panels.count('class="pin on"')


def first_of_each_kind():
    example = Example.read(BARGELLO.example)
    match, events = Match.start(BARGELLO, example.players, {}, example.seed, BARGELLO.revision)
    found = {event.kind: (0, (event.audience or [0])[0], event) for event in events}
    for after, (seat, text) in enumerate(example.moves, 1):
        for event in match.play(seat, text).events:
            assert event.spot or event.kind in CHANGE_NOTHING
            is_kept = event.kind == "took" and "construct" not in text
            found.setdefault("took into hand" if is_kept else event.kind, (after, seat, event))
    return {kind: each for kind, each in found.items() if kind not in CHANGE_NOTHING}


def test_every_kind_of_news_has_a_pin_and_what_a_rival_gains_is_pinned_on_their_panel():
    on_panels = set()
    for kind, (after, seat, event) in first_of_each_kind().items():
        assert any(pins_seen(after, seat, event.spot)), kind
        if event.audience is None:
            on_board, on_panel = pins_seen(after, (seat + 1) % 3, event.spot)
            assert on_board or on_panel, kind
            on_panels |= {kind} if on_panel else set()
    assert on_panels >= {"picked", "drew", "shopped", "upgraded", "took into hand", "constructed"}


def test_a_card_that_is_constructed_at_once_leaves_its_other_pin_on_the_new_card():
    workshop = in_workshop("b g b", equipment="E18", row="T09")
    workshop.play(ANN, "shuttle right 1 take t09 construct left 3 right 0")
    assert [event.spot for event in workshop.events[:3]] == ["tray-0", "T40", "T09"]
