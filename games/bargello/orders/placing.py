"""Ranked spaces for the next workers."""

from collections.abc import Sequence

from msgspec.structs import replace

from games.bargello.orders.ranked import Ranked
from games.bargello.orders.timing import unplaced, workers_each
from games.bargello.rules.view import Task, View
from games.bargello.rules.world import Area, area_of, empty_spaces, open_spaces
from games.kit import IllegalMove, Move, counted
from games.kit.orders import Play, Stop

_AREAS = {area: area.printed_name for area in Area}
_SHORT_NAMES: dict[tuple[str, ...], Area] = {("shop",): Area.SHOP, ("outlet",): Area.FACTORY}
WORKERS = ("worker", "workers")


class PlaceOrder(Ranked, frozen=True, tag="place"):
    """A choice is a space, or an area's letter for its lowest free space. Each serves one worker."""

    workers: int = 1

    verb = "place"
    tasks = (Task.PLACE,)
    title = "Place my workers"
    hint = "Tap spaces on the board, or an area’s name for its best free space."
    things = "spaces or areas"
    may_last = False

    @classmethod
    def read_choice(cls, move: Move) -> str:
        word = move.peek() or ""
        if word == "workers":
            raise IllegalMove("Say how many workers to place: “order place e1 shop b2 for 3 workers”.")
        if word[:1].upper() in _AREAS and word[1:].isdigit() and len(word) == 2:
            return move.word((word,), "a space").upper()
        area = move.phrase(_SHORT_NAMES) or move.one_of(_AREAS, "a space such as e2, or an area")
        if move.at_number() and not at_workers(move):
            return f"{area}{move.number('the number of a space')}"
        return area.value

    @classmethod
    def has_use(cls, view: View) -> bool:
        return unplaced(view) > 0

    @classmethod
    def is_awaited(cls, view: View) -> bool:
        return cls.has_use(view)

    @property
    def terms(self) -> Sequence[str]:
        return [*self.choices, f"for {counted(self.workers, 'worker')}"]

    def name(self, choice: str) -> str:
        return f"{area_of(choice).printed_name} {choice[1:]}".strip()

    def may_repeat(self, choice: str) -> bool:
        return choice in _AREAS

    def most_workers(self, view: View) -> int:
        return unplaced(view) if self.covers(view) else workers_each(view)

    def free_spaces(self, view: View) -> list[str]:
        return empty_spaces(len(view.players), view.workers if self.covers(view) else {})

    def candidates(self, view: View) -> Sequence[str]:
        return list(dict.fromkeys(space[0] for space in self.free_spaces(view)))

    def check(self, view: View) -> None:
        players = len(view.players)
        for choice in self.choices:
            if choice not in _AREAS and choice not in open_spaces(players):
                raise IllegalMove(f"There is no open space {choice} with {players} players.")
        super().check(view)
        if self.workers > (most := self.most_workers(view)):
            raise IllegalMove(f"You have only {counted(most, 'worker')} to place {self.when}.")
        if self.workers > len(self.choices):
            raise IllegalMove(f"Each choice serves one worker, so rank {self.workers} or more.")

    def hindrance(self, view: View) -> str:
        if self._first_free(view):
            return ""
        return f"No space that you ranked is free: {self.in_words(self.choices, 'and')}."

    def describe(self, view: View) -> str:
        who = "your next worker" if self.workers == 1 else f"your next {self.workers} workers"
        once = "" if self.workers == 1 else ", using each choice once"
        text = f"Place {who} {self.when}{once}: {self.in_words(self.choices)}."
        if self.covers(view) and (found := self._first_free(view)):
            text += f" The first free now is {self.name(found[1])}."
        return text

    def choose(self, view: View) -> Play[View] | Stop:
        found = self._first_free(view)
        if found is None:
            return Stop(self.hindrance(view))
        place, space = found
        others = self.choices[:place] + self.choices[place + 1 :]
        rest = replace(self, choices=others, workers=self.workers - 1) if self.workers > 1 else None
        return Play(f"place {space.lower()}", f"Placed a worker on {self.name(space)}.", rest)

    def _first_free(self, view: View) -> tuple[int, str] | None:
        free = self.free_spaces(view)
        for place, choice in enumerate(self.choices):
            for space in free:
                if space.startswith(choice):
                    return place, space
        return None


def at_workers(move: Move) -> bool:
    """Whether words like "2 workers" come next."""
    ahead = move.copy()
    return ahead.at_number() and ahead.keyword(ahead.peek() or "") and ahead.peek() in WORKERS
