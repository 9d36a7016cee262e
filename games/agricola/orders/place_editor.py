"""Putting a ranking of spaces together, in the panel and on the board."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from msgspec.structs import replace

from games.agricola.orders.choices import MOST_CHOICES, MOST_PILED, Choice, Ranked
from games.agricola.orders.forecast import Person, may_open
from games.agricola.orders.rehearsing import Rehearsal, hindrance, rehearse
from games.agricola.orders.wording import worded
from games.agricola.rules.components import SPACES
from games.agricola.rules.farmer import Farmer
from games.agricola.rules.goods import pictured
from games.agricola.rules.spaces import is_free
from games.agricola.rules.yard import GRID
from games.kit import Offer, OneOf, upper_first
from games.kit.orders import Chip, Chips, Editor, Ranking, Stepper

_ON_SQUARES = ("plow", "rooms", "stables", "fence")
_MOST_CHIPS = 10
_MOST_ON_SQUARES = 4
"""The rest are tapped on the farm."""


@dataclass(frozen=True)
class PlaceDraft:
    me: Farmer
    """A forecast."""
    person: Person
    ranked: Ranked

    @cached_property
    def focus(self) -> int:
        """The place of the choice whose moves are being planned."""
        unfinished = self.ranked.unfinished
        return len(self.ranked.choices) - 1 if unfinished is None else unfinished

    @cached_property
    def spaces(self) -> dict[str, str]:
        """Those that can be tapped, each with the draft that adds it or takes it out."""
        choices, found = self.ranked.choices, {}
        for space in [*(space.id for space in self.me.world.spaces), *may_open(self.me.world)]:
            others = [each for each in choices if each.space != space]
            if len(others) < len(choices):
                found[space] = Ranked(others).text
            elif len(choices) < MOST_CHOICES and is_free(self.me, SPACES[space]):
                found[space] = Ranked([*choices, Choice(space)]).text
        return found

    @cached_property
    def drawing(self) -> tuple[tuple[str, ...], list[str]]:
        """The moves before the one that a tap on the farm would change, and that one's words, if any."""
        if not self.ranked.choices:
            return (), []
        moves = self.ranked.choices[self.focus].moves
        words = moves[-1].split() if moves else [""]
        if words[0] in _ON_SQUARES:
            return moves[:-1], [word for word in words if word in (words[0], "+", *GRID.cells)]
        tried = self._tried[self.focus]
        verbs = [] if tried.refusal else [offer.verb for offer in tried.offers]
        return moves, [verb for verb in verbs if verb in _ON_SQUARES][:1]

    @property
    def squares(self) -> dict[str, str]:
        """Each that can be tapped, with the draft that follows."""
        earlier, words = self.drawing
        if not words:
            return {}
        space, yard = self.ranked.choices[self.focus].space, self.me.farm.yard
        is_single = words[0] == "plow" and not any(
            share for power in self.me.powers for share in power.plowshares(self.me, space)
        )
        found = {}
        for square in (each for each in GRID.cells if each not in (*yard.rooms, *yard.fields)):
            if square in words:
                after = [word for word in words if word != square]
            else:
                after = [*(words[:1] if is_single else words), square]
            move = " ".join(after).replace("+ +", "+").replace("fence +", "fence")
            found[square] = self._with_moves(self.focus, (*earlier, move) if " " in move else earlier)
        return found

    @property
    def hint(self) -> str:
        """What to tap next."""
        if not self.ranked.choices:
            return "Tap spaces, best first."
        name, tried = SPACES[self.ranked.choices[self.focus].space].name, self._tried[self.focus]
        if self.drawing[1]:
            return f"Tap your farm to plan {name}, or tap another space."
        if tried.question and not tried.refusal:
            return f"{name} leaves a choice, which you can make in the order."
        return "Tap another space, in case that one is taken."

    @property
    def warnings(self) -> list[str]:
        found = []
        for choice, tried in zip(self.ranked.choices, self._tried, strict=True):
            name = SPACES[choice.space].name
            if stop := hindrance(self.me, choice):
                found.append(f"{name}: {stop}.")
            elif tried.refusal:
                found.append(f"{name}: {tried.refusal}")
            elif tried.costs:
                found.append(f"{name} {tried.costs}.")
        return found

    def editor(self) -> Editor:
        choices = self.ranked.choices
        ranking = Ranking.of(
            "The first that will do",
            choices,
            lambda choice: self._label(choice.space),
            lambda others: Ranked(others).text,
            lambda place: list(self._details(place)),
        )
        return Editor(
            f"Place {self.person.spoken}",
            [ranking, self._more()],
            Ranked(choices).text if choices else "",
            "Tap spaces on the board, best first.",
        )

    @cached_property
    def _tried(self) -> list[Rehearsal]:
        return [rehearse(self.me, choice) for choice in self.ranked.choices]

    def _label(self, space: str) -> str:
        pile = self.me.world.piles.get(space)
        return SPACES[space].name + (f" · {pictured(pile)}" if pile else "")

    def _more(self) -> Chips:
        choices = self.ranked.choices
        if not self.ranked.wants_more:
            listing = Ranked(choices, wants_more=True).text if len(choices) < MOST_CHOICES else ""
            return Chips("", [Chip("Add from a list", listing)])
        ranked, closed = {each.space for each in choices}, may_open(self.me.world)
        chips = [
            Chip(self._label(space) + (", if it opens" if space in closed else ""), draft)
            for space, draft in self.spaces.items()
            if space not in ranked and not hindrance(self.me, Choice(space))
        ]
        return Chips("Add", chips)

    def _details(self, place: int) -> Iterator[Chips | Stepper]:
        choice, tried = self.ranked.choices[place], self._tried[place]
        # Within a round, what lies there is known and cannot grow.
        if SPACES[choice.space].accumulate and (choice.least or may_open(self.me.world)):
            yield self._condition(place)
        chips = [
            Chip(_worded(move), self._with_moves(place, choice.moves[:number]), picked=True)
            for number, move in enumerate(choice.moves)
        ]
        offers = [] if tried.refusal else tried.offers
        if place != self.focus:
            chips += [Chip("Plan more", self._with_moves(place, choice.moves))] if offers else []
            yield Chips("", chips)
            return
        earlier, words = self.drawing
        if words[:1] == ["fence"] and words[-1] in GRID.cells:
            chips.append(
                Chip("Another pasture", self._with_moves(place, (*earlier, " ".join([*words, "+"]))))
            )
        chips += [
            Chip(label, self._with_moves(place, (*choice.moves, move)), picked=False)
            for offer in offers
            for move, label in _ways(offer)
        ]
        yield Chips("Then tap your farm, or pick" if words else "Then", chips)

    def _condition(self, place: int) -> Stepper:
        """It steps by what a round adds, which is how a pile grows."""
        choice = self.ranked.choices[place]
        step = sum(self.me.world.gathers(SPACES[choice.space]).values())
        more, less = max(choice.least, step) + step, choice.least - step
        return Stepper(
            "At least",
            str(choice.least or "any"),
            self._with(place, replace(choice, least=less if less > step else 0)) if choice.least else "",
            self._with(place, replace(choice, least=more)) if more <= MOST_PILED else "",
        )

    def _with_moves(self, place: int, moves: Sequence[str]) -> str:
        return self._with(place, replace(self.ranked.choices[place], moves=tuple(moves)))

    def _with(self, place: int, choice: Choice) -> str:
        choices = list(self.ranked.choices)
        choices[place] = choice
        return Ranked(choices, place if choices[place + 1 :] else None).text


def _ways(offer: Offer) -> list[tuple[str, str]]:
    """Some moves, each with its label."""
    if offer.verb in ("convert", "release"):
        return []
    if offer.verb == "done":
        return [("done", offer.label)]
    if offer.verb == "play" and isinstance(cards := offer.parameters[0], OneOf):
        return [(f"play {card.id}", card.label) for card in cards.choices]
    most = _MOST_ON_SQUARES if offer.verb in _ON_SQUARES else _MOST_CHIPS
    return [(move, _worded(move)) for move in offer.examples()[:most]]


def _worded(move: str) -> str:
    return upper_first(worded(move))
