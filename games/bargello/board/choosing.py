"""Controls for the decisions that are one choice among a few."""

from itertools import permutations
from typing import NamedTuple

from games.bargello.board.controls import Controls
from games.bargello.board.faces import CommissionFace, commission_face
from games.bargello.rules.components import COMMISSIONS, EQUIPMENT
from games.bargello.rules.planning import constructible
from games.bargello.rules.steps.commissions import open_sources
from games.bargello.rules.threads import COLOUR_NAMES, in_colour_order, written
from games.bargello.rules.view import View
from games.bargello.rules.world import area_of, empty_spaces
from games.kit import Move, Press


class SourceOption(NamedTuple):
    label: str
    face_down: range
    face_up: list[CommissionFace]
    press: Press


def arrange(view: View, seat: int, draft: Move | None) -> Controls:
    tray = view.players[seat].tray
    orders = list(dict.fromkeys(permutations(in_colour_order(tray))))
    chosen = tuple(draft.several(COLOUR_NAMES, "a colour") if draft else tray)
    return Controls(
        move=f"arrange {written(chosen)}",
        label="Start with this order",
        bench=[(order, _choice(f"arrange {written(order)}", order == chosen)) for order in orders],
    )


def place(view: View, seat: int, draft: Move | None) -> Controls:
    empty = empty_spaces(len(view.players), view.workers)
    chosen = draft.one_of({space: space for space in empty}, "a space") if draft else None
    return Controls(
        move=f"place {chosen}" if chosen else "",
        label=f"Place on {area_of(chosen).printed_name} {chosen[1:]}" if chosen else "Choose a space",
        presses={space: _choice(f"place {space.lower()}", space == chosen) for space in empty},
        fitting=set(constructible(view.bench(seat))),
    )


def draw(view: View, seat: int, draft: Move | None) -> Controls:
    sources = open_sources(view.commission_deck, len(view.commission_pile))
    chosen = draft.one_of({key: key for key in sources}, "a source") if draft else None
    presses = {key: _choice(f"draw {key}", key == chosen) for key in sources}
    made = view.players[seat].tapestries
    options = [
        SourceOption(
            source.label,
            range(source.from_deck),
            [commission_face(card, made) for card in view.commission_pile[: source.from_pile]],
            presses[key],
        )
        for key, source in sources.items()
    ]
    waiting, ready = ("Tap the card", "Take it") if "last" in sources else ("Choose a pile", "Draw two")
    return Controls(
        move=f"draw {chosen}" if chosen else "",
        label=ready if chosen else waiting,
        presses=presses,
        bench=options,
    )


def keep(view: View, seat: int, draft: Move | None) -> Controls:
    player = view.players[seat]
    drawn = player.secrets.drawn if player.secrets else []
    chosen = draft.one_of({card: card for card in drawn}, "a commission") if draft else None
    return Controls(
        move=f"keep {chosen}" if chosen else "",
        label=f"Keep {COMMISSIONS[chosen].name}" if chosen else "Choose a card",
        bench=[
            (commission_face(card, player.tapestries), _choice(f"keep {card.lower()}", card == chosen))
            for card in drawn
        ],
    )


def upgrade(view: View, seat: int, draft: Move | None) -> Controls:
    cards = [card for card in view.upgrades if card]
    chosen = draft.one_of({card: card for card in cards}, "equipment") if draft else None
    return Controls(
        move=f"upgrade {chosen}" if chosen else "",
        label=f"Take {EQUIPMENT[chosen].name}" if chosen else "Choose a card",
        presses={card: _choice(f"upgrade {card.lower()}", card == chosen) for card in cards},
    )


def _choice(move: str, picked: bool) -> Press:
    return Press(move, whole=True, picked=picked)
