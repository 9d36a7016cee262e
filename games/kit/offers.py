"""What a seat may do now."""

from collections.abc import Callable, Iterable, Iterator
from itertools import chain, islice, product, zip_longest

from msgspec import Struct

from games.kit.dice import Dice
from games.kit.parameters import Parameter

MOST_EXAMPLES = 200


class Offer(Struct, frozen=True):
    """A verb and what may follow it. Every combination of its parameters is a legal move.

    A choice too large or too tangled for parameters is described instead: `syntax` says how to write
    it, and `samples` gives at least one whole legal move.
    """

    verb: str
    label: str
    parameters: tuple[Parameter, ...] = ()
    reveals: bool = False
    """The move, or one that it forces, may show something hidden or random."""
    syntax: str = ""
    samples: Callable[[], Iterable[str]] | None = None

    def examples(self) -> list[str]:
        return list(dict.fromkeys(islice(self._moves(MOST_EXAMPLES), MOST_EXAMPLES)))

    def first_example(self) -> str:
        return next(self._moves(1))

    def random(self, dice: Dice) -> str:
        if self.samples:
            return dice.pick(self.examples())
        return self._move(parameter.random(dice) for parameter in self.parameters)

    def _moves(self, limit: int) -> Iterator[str]:
        if self.samples:
            return iter(self.samples())
        values = (islice(parameter.values(), limit) for parameter in self.parameters)
        return map(self._move, product(*values))

    def _move(self, arguments: Iterable[str]) -> str:
        return " ".join(filter(None, (self.verb, *arguments)))


class Decision(Struct, frozen=True):
    prompt: str
    """One sentence. It may hold the marks that `who` and `icon` make."""
    offers: tuple[Offer, ...]
    barred: dict[str, str] = {}
    """Verbs that a player might expect here, each with the reason why it is not on offer."""
    turn: int | None = None
    """Shared by all the questions of one turn. None if nobody is waiting for the seat."""
    step: int | None = None
    """Changes when the seat is asked something new, and only then."""
    together: bool = False
    """Other seats may be deciding at the same time."""

    @property
    def owed(self) -> bool:
        return self.turn is not None

    @property
    def can_wait(self) -> bool:
        """There is a question, and it holds nobody up yet."""
        return self.step is not None and not self.owed

    def examples(self) -> list[str]:
        """Whole legal moves, shared out evenly so that every offer has some."""
        mixed = chain.from_iterable(zip_longest(*(offer.examples() for offer in self.offers)))
        return list(dict.fromkeys(filter(None, mixed)))[:MOST_EXAMPLES]

    def random_move(self, dice: Dice) -> str:
        """Each verb is as likely as the next, however many offers it has."""
        verb = dice.pick(list({offer.verb: None for offer in self.offers}))
        alike = [offer for offer in self.offers if offer.verb == verb]
        return (dice.pick(alike) if len(alike) > 1 else alike[0]).random(dice)
