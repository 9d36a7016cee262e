"""Choosing a hand."""

from games.agricola.bot.cards.holding import worth_in_hand
from games.agricola.rules.faces import HAND_KINDS, CardKind
from games.agricola.rules.farmer import Farmer
from games.agricola.rules.steps.drafting import of_kind, surplus


def pick(me: Farmer) -> str:
    return " ".join(["pick", *(_worst_first(me, me.farm.packs[0], kind)[-1] for kind in HAND_KINDS)])


def discard(me: Farmer) -> str:
    ranked = (_worst_first(me, me.farm.hand, kind) for kind in HAND_KINDS)
    return " ".join(["discard", *(card for cards in ranked for card in cards[: surplus(me.farm)])])


def _worst_first(me: Farmer, cards: list[str], kind: CardKind) -> list[str]:
    return sorted(of_kind(cards, kind), key=lambda card: (worth_in_hand(card, len(me.world.farms)), card))
