"""Reading the name of a space or a card, as a player might put it."""

import re
from collections.abc import Collection, Iterable
from functools import cache

from games.agricola.rules.cards import CARDS, Card
from games.agricola.rules.components import SPACES, Space
from games.agricola.rules.goods import NUMBERS, written
from games.agricola.rules.world import World
from games.kit import IllegalMove, Move, listed, words_of

_FILLERS = {
    *("a", "the", "my", "person", "on", "at", "to", "and", "or"),
    *("build", "take", "field", "bread", "major", "minor"),
}
_LONGEST_ECHO = 40
_MOST_LISTED = 4


def read_space(world: World, move: Move) -> Space:
    """Reads to the end of the move. Part of a name will do if it fits only one space in play."""
    typed = []
    while word := move.peek():
        typed.append(word)
        move.skip(word)
    if not (wanted := _gist(typed)):
        raise IllegalMove("Name a space, as in “place wood”.")

    found = _spaces_called(world, wanted)
    if not found:
        raise IllegalMove(
            f"No space is called “{' '.join(typed)[:_LONGEST_ECHO]}”. Name the space alone, as in "
            "“place plow”. What you do there is a move of its own."
        )
    in_play = [space for space in found if space.id not in world.deck]
    if not in_play:
        raise IllegalMove(f"“{found[0].name}” is not open yet. It is a round card of stage {found[0].stage}.")
    if in_play[1:]:
        moves = (f"“place {space.id}” for {space.name}" for space in in_play[:_MOST_LISTED])
        raise IllegalMove(f"That could mean more than one space. Send {listed(moves, 'or')}.")
    move.restate(f"place {in_play[0].id}")
    return in_play[0]


def _spaces_called(world: World, wanted: list[str]) -> list[Space]:
    """Of those in play and those still face down."""
    spaces = world.spaces
    if by_id := [space for space in spaces if wanted == _IDS[space.id]]:
        return by_id
    # The face-down cards go in the order of the data, so that no refusal shows theirs.
    spaces += (space for space in SPACES.values() if space.id in world.deck)
    return (
        [space for space in spaces if wanted == _IDS[space.id]]
        or [space for space in spaces if wanted in _names(world, space)]
        or [space for space in spaces if _is_part_of(wanted, space)]
    )


def read_card(move: Move, likely: Collection[Card], what: str) -> Card:
    """The start of a name will do if it fits one card, or one of the likely cards.

    Of two cards with one name, it is the one whose cost the move gives, or else the first likely one.
    """
    move.skip("a", "an", "the", "my")
    if exact := move.phrase(_exact_names()):
        # In "fireplace 2 clay" the clay is part of the name, but not in "fireplace 2, clay oven".
        if CARDS[exact].name != CARDS[exact].full_name and not move.copy().phrase(_exact_names()):
            move.skip(*CARDS[exact].face.cost)
        # "Basketmaker" is an occupation, but where only the workshop is for sale it means the workshop.
        majors = [card for card in likely if card.face.kind == "major" and CARDS[exact] not in likely]
        return next((card for card in majors if card.name.startswith(f"{CARDS[exact].name}’s")), CARDS[exact])
    try:
        name = move.one_of({card.name: card.name for card in likely}, what)
    except IllegalMove as refusal:
        try:
            name = move.one_of({card.name: card.name for card in CARDS.values()}, what)
        except IllegalMove:
            raise refusal from None
    move.respell(NUMBERS)

    def fitness(card: Card) -> tuple[bool, bool]:
        return all(move.mentions(str(count)) for count in card.face.cost.values()), card in likely

    return max((card for card in CARDS.values() if card.name == name), key=fitness)


def read_cards(move: Move, likely: Collection[Card], what: str, until: Collection[str] = ()) -> list[Card]:
    """One or more, up to one of these words or the end of the move."""
    cards: list[Card] = []
    while not cards or (move.peek() and move.peek() not in until):
        card = read_card(move, [each for each in likely if each not in cards], what)
        if card in cards:
            raise IllegalMove(f"The {card.name} is named twice.")
        cards.append(card)
        move.skip("and")
    return cards


@cache
def _exact_names() -> dict[tuple[str, ...], str]:
    """An apostrophe may take its s with it, and two words may be run together."""
    alone = [card for card in CARDS.values() if card.name == card.full_name]
    others = (
        (name, card.id)
        for card in alone
        for name in (card.name, card.name.replace("’s", ""), re.sub("[ -]", "", card.name, count=1))
    )
    return {words_of(name): card for name, card in (*others, *((card, card) for card in CARDS))}


def _gist(words: Iterable[str]) -> list[str]:
    return [NUMBERS.get(word, word).removesuffix("s") or word for word in words if word not in _FILLERS]


_IDS = {space: _gist(words_of(space)) for space in SPACES}


def _names(world: World, space: Space) -> list[list[str]]:
    """The printed board calls a space by what it gives, as in "3 Wood"."""
    gives = written(world.gathers(space) or space.actions[0].goods)
    return [_gist(words_of(name)) for name in (space.name, gives)]


def _is_part_of(wanted: list[str], space: Space) -> bool:
    known = _gist(words_of(f"{space.name} {space.id}"))
    return all(any(each.startswith(word) for each in known) for word in wanted)
