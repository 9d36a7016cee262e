"""Reading a ranking of spaces: "wood if 6 or plow then plow b2 or day_laborer"."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

from games.agricola.orders.choices import MOST_PILED, Choice, Ranked
from games.agricola.orders.forecast import may_open, with_opened
from games.agricola.rules.agricola import RULES
from games.agricola.rules.components import Space
from games.agricola.rules.goods import GOODS, NUMBERS
from games.agricola.rules.naming import read_space
from games.agricola.rules.world import World
from games.agricola.rules.yard import GRID
from games.kit import IllegalMove, Move

_MARKS = {mark: mark for mark in ",;+/|{}()-\N{EN DASH}"}
"""Fences give these a meaning, so a move keeps them."""
_SIGNS = {".": ".", "=": "=", ">": ">", "<": "less", "≤": "less"}
_COMMAS = (",", ";")
_BETWEEN = (*_COMMAS, ">", "or", "else", "otherwise")
_CONDITION = ("if", "when")
_IN_A_CONDITION = {"it", "holds", "has", "there", "is", "are", "at", "least", "on", "wild", "more"}
_IF_FREE = {"free", "available", "possible", "open", "opens"}
_ROUND_A_NAME = {"the", "my", "next", "person", "on", "please"}
_LONGEST_NAME = 5
_OTHER_NAMES = {
    "forest": "wood",
    "copse": "wood 1",
    "grove": "wood 2",
    "clay pit": "clay",
    "reed bank": "reed",
    "grain seed": "grain",
    "vegetable seed": "vegetable",
    "farmland": "plow",
    "lesson": "occupation",
    "meeting place": "start player",
    "farm expansion": "rooms stables",
    "sheep market": "sheep",
    "boar market": "boar",
    "cattle market": "cattle",
}
"""As the spaces are called in the 2016 edition."""


def words_in(move: Move) -> list[str]:
    """All that follow the verb, with punctuation."""
    move.heed(_MARKS | _SIGNS)
    move.respell(RULES.spellings)
    words = []
    while word := move.peek():
        move.keyword(word)
        words.append(word)
    return [word for word in _unnumbered(words) if word != "."]


def _unnumbered(words: list[str]) -> list[str]:
    """In "1. wood 2. clay" the numbers are no amounts, although "2 clay" names a space."""
    if words[:2] not in (["1", "."], ["1", ")"]):
        return words
    plain, left, rank = list[str](), words[2:], 2
    while left:
        if left[:2] == [str(rank), words[1]] and plain[-1:] != ["+"]:
            plain, left, rank = [*plain, ","], left[2:], rank + 1
        else:
            plain.append(left.pop(0))
    return plain


def read_ranking(words: Sequence[str], world: World) -> Ranked:
    """`world` is a forecast. A card that may open in it can be ranked."""
    world = with_opened(world, may_open(world))
    choices: list[Choice] = []
    unfinished = None
    for clause in _clauses(words, world):
        head, *rest = _split(clause, "then")
        *earlier, last = _read_head(head, world)
        moves = tuple(" ".join(move) for move in rest if move)
        choices += [*earlier, Choice(last.space, last.least, moves)]
        if rest and not rest[-1]:
            unfinished = len(choices) - 1
    return Ranked(choices, unfinished, wants_more=list(words[-1:]) == ["or"])


def read_moves(words: Sequence[str]) -> tuple[str, ...]:
    return tuple(" ".join(move) for move in _split(words, "then") if move)


def _split(words: Sequence[str], at: str) -> list[list[str]]:
    parts: list[list[str]] = [[]]
    for word in words:
        if word == at:
            parts.append([])
        else:
            parts[-1].append(word)
    return parts


def _clauses(words: Sequence[str], world: World) -> Iterator[list[str]]:
    """One for each choice. Some names of spaces hold a comma or an "or" of their own."""
    names = [words_in(Move(f"place {space.name}")) for space in world.spaces if _has_a_joint(space)]
    clause: list[str] = []
    left = list(words)
    while left:
        name = next((name for name in names if not clause and _opens_with(left, name)), None)
        if name:
            clause, left = [word for word in name if word != ","], left[len(name) :]
            continue
        word, following = left.pop(0), "".join(left[:1])
        if word == "=" or (word, following) == (">", "="):
            continue
        if word not in _BETWEEN or _is_no_joint(clause, word, following):
            clause.append(word)
        elif not _goes_on(clause, word, following):
            yield from filter(None, [clause])
            clause = []
    yield from filter(None, [clause])


def _has_a_joint(space: Space) -> bool:
    return "," in space.name or " or " in space.name


def _opens_with(words: list[str], name: list[str]) -> bool:
    return words[: len(name)] == name and "".join(words[len(name) :][:1]) in ("", "then", "if", *_BETWEEN)


def _is_no_joint(clause: list[str], word: str, following: str) -> bool:
    if word == ">":
        return following.isdigit() and any(each in clause for each in _CONDITION)
    return word in _COMMAS and "then" in clause and following in GRID.cells


def _goes_on(clause: list[str], joint: str, following: str) -> bool:
    if joint == "or":
        return following in ("more", "less", "fewer")
    return following in (*_CONDITION, "then") or ("then" in clause and following.isdigit())


def _read_head(words: list[str], world: World) -> list[Choice]:
    """A condition is that of the last space."""
    words = ["if" if word in _CONDITION else word for word in words if word not in _MARKS]
    name, *conditions = _split(words, "if")
    *earlier, last = _read_spaces(name, world)
    least = max((_read_condition(condition, last) for condition in conditions), default=0)
    return [*(Choice(space.id) for space in earlier), Choice(last.id, least)]


def _read_spaces(words: list[str], world: World) -> list[Space]:
    """Several may follow each other with nothing between."""
    with suppress(IllegalMove):
        return [_read_space(words, world)]
    for length in range(min(len(words) - 1, _LONGEST_NAME), 0, -1):
        try:
            first = _read_space(words[:length], world)
        except IllegalMove:
            continue
        try:
            return [first, *_read_spaces(words[length:], world)]
        except IllegalMove:
            raise IllegalMove(
                f"“{' '.join(words)[:40]}” is not a space that you can rank. Put “or” between spaces, and "
                "“then” before a move there, as in “order place plow then plow b2 or wood”."
            ) from None
    return [_read_space(words, world)]


def _read_space(words: list[str], world: World) -> Space:
    name = " ".join(word for word in words if word not in _ROUND_A_NAME)
    name = _OTHER_NAMES.get(name.removesuffix("s"), name)
    return read_space(world, Move(f"place {name}"))


def _read_condition(words: list[str], space: Space) -> int:
    if _IF_FREE & set(words) and set(words) <= _IF_FREE | _IN_A_CONDITION:
        return 0
    if not space.accumulate:
        raise IllegalMove(f"Nothing builds up on “{space.name}”, so it takes no “if”.")
    good = next(iter(space.accumulate))
    count, *rest = [NUMBERS.get(word, word) for word in words if word not in _IN_A_CONDITION] or [""]
    if rest[:1] != [good] and rest[:1] and rest[0] in GOODS:
        raise IllegalMove(f"“{space.name}” holds {good}, not {rest[0]}.")
    is_number = count.isascii() and count.isdigit() and int(count) <= MOST_PILED
    if not is_number or rest not in ([], [good]):
        raise IllegalMove(f"Say how much must lie there at least, as in “{space.id} if 3 {good}”.")
    return int(count)
