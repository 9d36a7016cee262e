"""The controls in the panel of standing orders."""

from collections.abc import Iterator

from msgspec.structs import replace

from games.bargello.orders.factory import DropOrder
from games.bargello.orders.placing import PlaceOrder
from games.bargello.orders.ranked import Ranked
from games.bargello.orders.reading import KINDS
from games.bargello.orders.wishes import ColourOrder, Wish
from games.bargello.rules.threads import End, shown
from games.bargello.rules.view import View
from games.kit import upper_first
from games.kit.orders import Chip, Chips, Control, Editor, Ranking, Stepper

_NEXT_END = {None: End.LEFT, End.LEFT: End.RIGHT, End.RIGHT: None}


def blanks(view: View) -> Iterator[Ranked]:
    """An empty order of each kind that could be given now."""
    for kind in KINDS.values():
        if rounds := kind.open_rounds(view):
            order = kind(rounds[0])
            yield replace(order, workers=order.most_workers(view)) if isinstance(order, PlaceOrder) else order


def menu(view: View) -> Editor:
    chips = [Chip(order.title, order.text) for order in blanks(view)]
    return Editor("New order", [Chips("", chips)], hint="Choose what the order is to do.")


def editor_of(order: Ranked, view: View) -> Editor:
    def name(choice: str) -> str:
        words = order.name(choice)
        return upper_first(words)

    additions = [
        Chip(name(choice), order.adding(choice).text)
        for choice in order.candidates(view)
        if order.may_repeat(choice) or choice not in map(order.subject, order.choices)
    ]
    controls: list[Control] = [
        Chips("Add, best first", additions),
        Ranking.of("", order.choices, name, lambda choices: order.ranking(choices).text),
    ]
    if isinstance(order, ColourOrder) and not isinstance(order, DropOrder):
        controls.append(_ends(order))
    if isinstance(order, PlaceOrder):
        controls.append(_workers(order, view))
    controls.append(_rounds(order, view))
    whole = completed(order, view)
    return Editor(order.title, controls, whole.text if whole.is_whole else "", order.hint)


def completed(draft: Ranked, view: View) -> Ranked:
    """A draft says how many workers to place at most, and its order no more than it has choices for."""
    if not isinstance(draft, PlaceOrder):
        return draft
    return replace(draft, workers=min(draft.workers, len(draft.choices), draft.most_workers(view)) or 1)


def _ends(order: ColourOrder) -> Chips:
    chips = []
    for place, wish in enumerate(order.wishes):
        choices = list(order.choices)
        choices[place] = str(Wish(wish.colour, _NEXT_END[wish.end]))
        chips.append(Chip(f"{shown([wish.colour])} {wish.end or 'either'}", order.ranking(choices).text))
    return Chips("Tray end (press to change)", chips)


def _workers(order: PlaceOrder, view: View) -> Stepper:
    most = max(1, order.most_workers(view))
    workers = min(order.workers, most)
    return Stepper.between(
        "Workers, at most", workers, 1, most, lambda count: replace(order, workers=count).text
    )


def _rounds(order: Ranked, view: View) -> Chips:
    labels: dict[int | None, str] = {
        each: "This round" if each == view.round else "Next round" for each in order.open_rounds(view)
    }
    if order.may_last and labels:
        labels[None] = "Always"
    chips = [
        Chip(label, replace(order, round=each).text, each == order.round) for each, label in labels.items()
    ]
    return Chips("When", chips)
