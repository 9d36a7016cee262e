"""Ranked spaces for the seat's next person."""

from collections.abc import Sequence

from msgspec.structs import replace

from games.agricola.orders.choices import MOST_CHOICES, Choice, Ranked
from games.agricola.orders.follow_ups import KEY, FollowUp
from games.agricola.orders.forecast import Person, at_placement, farmer_of, may_open, my_farm, next_person
from games.agricola.orders.place_reading import read_ranking
from games.agricola.orders.rehearsing import hindrance, rehearse
from games.agricola.orders.wording import in_words
from games.agricola.rules.agricola import RULES
from games.agricola.rules.cards import named
from games.agricola.rules.components import BOX, SPACES
from games.agricola.rules.farmer import Farmer
from games.agricola.rules.spaces import is_free
from games.agricola.rules.view import Asked, View
from games.kit import Decision, IllegalMove, listed
from games.kit.orders import Lapse, Play, StandingOrder, Stop


class PlaceOrder(StandingOrder[View], frozen=True, tag="place"):
    person: Person
    choices: tuple[Choice, ...]

    @property
    def key(self) -> str:
        return KEY

    @property
    def text(self) -> str:
        return Ranked(self.choices).text

    def describe(self, view: View) -> str:
        me = at_placement(view)
        told, usable = zip(*(_told(me, choice) for choice in self.choices), strict=True)
        if not told[1:]:
            return f"Sends {self.person.spoken} to {told[0]}. Otherwise you are asked."
        ranks = "\n".join(f"{place}.\N{NO-BREAK SPACE}{each}." for place, each in enumerate(told, 1))
        first = [
            SPACES[choice.space].name
            for choice, is_usable in zip(self.choices, usable, strict=True)
            if is_usable and choice.space not in may_open(me.world)
        ]
        now = f"As things stand, that is {first[0]}." if first else "As things stand, none will do."
        opening = f"Sends {self.person.spoken} to the first of these that will do, or else asks you."
        return f"{opening}\n{ranks}\n{now}"

    def review(self, view: View) -> Stop | Lapse | None:
        if next_person(view) > self.person:
            return Lapse(f"The turn of {self.person.spoken} has passed.")
        if next_person(view) < self.person:
            return Stop(f"The placement before {self.person.spoken} was taken back.")
        # Within a round no pile grows and nobody leaves a space, so these cannot come right again.
        if view.round == self.person.round and all(_is_gone(view, choice) for choice in self.choices):
            return self._none_left(at_placement(view))
        return None

    def answer(self, view: View, decision: Decision) -> Play[View] | Stop | None:
        if my_farm(view).asked is not Asked.PLACE or next_person(view) != self.person:
            return None
        me = at_placement(view)
        for choice in self.choices:
            if hindrance(me, choice) or (tried := rehearse(me, choice)).refusal:
                continue
            name = SPACES[choice.space].name
            if tried.costs_more_than(choice):
                return Stop(f"{name} was next for {self.person.spoken}, but going there now {tried.costs}.")
            then = FollowUp(self.person, choice.moves, choice.lost) if tried.moves[1:] else None
            return Play(tried.moves[0], f"Sent {self.person.spoken} to {name}.", then)
        return self._none_left(me)

    def _none_left(self, me: Farmer) -> Stop:
        reasons = (
            f"{SPACES[each.space].name}: {hindrance(me, each) or rehearse(me, each).refusal.rstrip('.')}."
            for each in self.choices
        )
        return Stop(f"None of the spaces for {self.person.spoken} will do. {' '.join(reasons)}")


def has_a_person(view: View) -> bool:
    return next_person(view).round <= BOX.game.rounds


def read_place(words: Sequence[str], view: View) -> PlaceOrder:
    if not has_a_person(view):
        raise IllegalMove("You have nobody left to place in this game.")
    me = at_placement(view)
    ranked = read_ranking(words, me.world)
    if not ranked.choices:
        raise IllegalMove("Name some spaces, best first, as in “order place wood if 6 or clay or fishing”.")
    if ranked.unfinished is not None:
        raise IllegalMove("After “then”, write a move, as in “order place plow then plow b2”.")
    if ranked.choices[MOST_CHOICES:]:
        raise IllegalMove(f"Rank up to {MOST_CHOICES} spaces.")
    choices = {choice.text: choice for choice in (_checked(me, each) for each in ranked.choices)}
    order = PlaceOrder(next_person(view), tuple(choices.values()))
    if ending := order.review(view):
        raise IllegalMove(ending.reason)
    return order


def _checked(me: Farmer, choice: Choice) -> Choice:
    """With its moves in canonical form, and its costs as the description gives them."""
    name = SPACES[choice.space].name
    for move in choice.moves:
        if not RULES.is_move(move):
            raise IllegalMove(f"“{move[:40]}” is not a move to make at {name}. Put “or” between spaces.")
    tried = rehearse(me, choice)
    if not tried.moves:
        return choice
    if tried.refusal:
        raise IllegalMove(f"{name}: {tried.refusal}")
    return replace(choice, moves=(*tried.moves[1:], *tried.spare), lost=tried.lost, short=tried.short)


def _is_gone(view: View, choice: Choice) -> bool:
    space = SPACES[choice.space]
    if (space.stage and space.id not in view.opened) or sum(
        view.piles.get(space.id, {}).values()
    ) < choice.least:
        return True
    return space.id in view.workers and not is_free(farmer_of(view), space)


def _told(me: Farmer, choice: Choice) -> tuple[str, bool]:
    """Also says whether the person could go there now."""
    conditions = ["opens"] if choice.space in may_open(me.world) else []
    conditions += [f"holds {choice.least} or more"] if choice.least else []
    text = SPACES[choice.space].name + (f" if it {listed(conditions)}" if conditions else "")
    text += f", to {in_words(choice.moves)}" if choice.moves else ""
    tried, stop = rehearse(me, choice), hindrance(me, choice)
    if stop or tried.refusal:
        return f"{text} ({stop or 'that is not possible now'})", False
    notes = []
    if tried.costs:
        notes.append(tried.costs + (", so the order would stop" if tried.costs_more_than(choice) else ""))
    if tried.askers:
        notes.append(f"waits for you at {named(tried.askers)}, unless you have a standing answer")
    if tried.question:
        notes.append("your turn then waits for you")
    return f"{text} ({'; '.join(notes)})" if notes else text, True
