"""Marking the cards to keep from a pack, or to discard from the hand."""

from contextlib import suppress

from games.agricola.board.cards import Shown
from games.agricola.board.desk import Desk, Trial
from games.agricola.board.errands import Errand, Pick
from games.agricola.rules.cards import CARDS
from games.agricola.rules.faces import HAND_KINDS, KIND_NAMES
from games.agricola.rules.naming import read_cards
from games.agricola.rules.steps.drafting import of_kind, surplus
from games.kit import IllegalMove, Press, counted, listed


def picking(desk: Desk) -> Errand:
    pack, *waiting = desk.me.farm.packs
    hint = f"{counted(len(waiting), 'more pack')} {'are' if waiting[1:] else 'is'} waiting for you."
    return _marking(
        desk, "pick", "Keep", pack, 1, "This pack", hint if waiting else "The rest go to your left."
    )


def discarding(desk: Desk) -> Errand:
    farm = desk.me.farm
    return _marking(
        desk, "discard", "Discard", farm.hand, surplus(farm), "Your hand", "Nobody will see them."
    )


def _marking(desk: Desk, verb: str, word: str, cards: list[str], each: int, title: str, hint: str) -> Errand:
    marked = _marked(desk, verb, cards, each)

    def shown(card: str) -> Shown:
        alike = of_kind(marked, CARDS[card].face.kind)
        # One too many of a kind takes the place of the first that was marked.
        dropped = [card] if card in marked else alike[:1] if len(alike) == each else []
        after = [other for other in dict.fromkeys([*marked, card]) if other not in dropped]
        return Shown(
            CARDS[card].face, ways=(Pick(word, Press(" ".join([verb, *after]), picked=card in marked)),)
        )

    short = {kind: each - len(of_kind(marked, kind)) for kind in HAND_KINDS}
    if wanted := [counted(count, KIND_NAMES[kind]) for kind, count in short.items() if count]:
        label, trial = f"Pick {listed(wanted)}", Trial()
    else:
        names = listed(CARDS[card].name for card in marked) if each == 1 else f"these {len(marked)} cards"
        label, trial = f"{word} {names}", desk.trial(" ".join([verb, *marked]))
    return Errand(label, trial, title, hint, cards=tuple(map(shown, cards)))


def _marked(desk: Desk, verb: str, cards: list[str], each: int) -> list[str]:
    with suppress(IllegalMove):
        if desk.verb == verb:
            named = read_cards(desk.reading(), [CARDS[card] for card in cards], "a card")
            held = [card.id for card in named if card.id in cards]
            return [card for kind in HAND_KINDS for card in of_kind(held, kind)[:each]]
    return []
