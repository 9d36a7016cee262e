"""The words on the cards, made from their data."""

from games.bargello.rules.components import BOX, Commission, Count, Effect, Equipment
from games.bargello.rules.threads import threads_counted
from games.bargello.rules.world import Ending

ENDINGS = {
    Ending.SIXTH_TAPESTRY: "A sixth tapestry was constructed.",
    Ending.STALL: f"Nobody took a card or constructed for {BOX.end.idle_rounds} rounds.",
    Ending.ROUND_LIMIT: f"Round {BOX.end.last_round} was the last.",
}


def counts_what(card: Commission) -> str:
    match card.rule:
        case Count.TAPESTRIES:
            return _which_tapestries(card)
        case Count.THREADS:
            return f"{card.colour} threads on tapestries".capitalize()
        case Count.PATTERN_PAIRS:
            return f"Pairs of {' and '.join(card.patterns)}"
        case Count.DIFFERENT_PATTERNS:
            return "Different patterns"
        case Count.LARGEST_PATTERN:
            return "Tapestries of one pattern"
        case Count.COLOUR_SETS:
            return "Sets of all six colours on tapestries"


def does_what(card: Equipment) -> str:
    match card.effect:
        case Effect.DYE:
            return f"One thread counts as {card.colour}"
        case Effect.PATTERN_BOOK:
            return f"Leave up to {threads_counted(card.amount)} out of a {card.pattern}"
        case Effect.BASKET:
            return f"+{card.amount} {' or '.join(card.colours)} at the shop"
        case Effect.TWEEZERS:
            return f"Use {threads_counted(card.amount)} from mid-tray"
        case Effect.SHUTTLE:
            return f"Move up to {threads_counted(card.amount)} end to end"
        case Effect.COMB:
            return f"Comb out up to {card.amount} unwanted threads"


def _which_tapestries(card: Commission) -> str:
    if card.pattern:
        return f"{card.pattern} tapestries".capitalize()
    if card.with_colours:
        return f"Tapestries with {' and '.join(card.with_colours)}"
    if card.min_threads:
        return f"Tapestries of {card.min_threads} threads or more"
    if card.max_threads:
        return f"Tapestries of {card.max_threads} threads or fewer"
    if card.min_colours:
        return f"Tapestries of {card.min_colours} colours or more"
    return f"Tapestries of {card.max_colours} colours or fewer"
