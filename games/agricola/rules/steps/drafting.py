"""Choosing a hand before the first round. Every seat goes at its own pace."""

from collections.abc import Iterator, Sequence

from games.agricola.rules.cards import CARDS, named
from games.agricola.rules.components import BOX
from games.agricola.rules.faces import HAND_KINDS, KIND_NAMES, CardKind
from games.agricola.rules.naming import read_cards
from games.agricola.rules.world import Farm, World
from games.kit import (
    Automatic,
    Choice,
    Event,
    Flow,
    IllegalMove,
    Move,
    Offer,
    OneOf,
    Question,
    SomeOf,
    counted,
    who,
)


def of_kind(cards: Sequence[str], kind: CardKind) -> list[str]:
    return [card for card in cards if CARDS[card].face.kind == kind]


def in_order(cards: Sequence[str]) -> list[str]:
    """The occupations, and then the minor improvements."""
    return [card for kind in HAND_KINDS for card in sorted(of_kind(cards, kind))]


def surplus(farm: Farm) -> int:
    """How many cards of each kind the hand has too many. Negative while it is being drafted."""
    return len(farm.hand) // len(HAND_KINDS) - BOX.setup.hand


class ChooseHands(Automatic[World], tag="choose_hands"):
    def run(self, world: World, flow: Flow[World]) -> None:
        for seat, farm in enumerate(world.farms):
            if farm.packs:
                flow.together(Pick(seat))
            elif surplus(farm) > 0:
                flow.together(Discard(seat))


class Pick(Question[World], tag="pick"):
    def prompt(self, world: World) -> str:
        number = BOX.setup.hand + surplus(world.farms[self.seat]) + 1
        return f"Keep one occupation and one minor improvement: pick {number} of {BOX.setup.hand}."

    def offers(self, world: World) -> Iterator[Offer]:
        pack = world.farms[self.seat].packs[0]
        choices = tuple(OneOf(KIND_NAMES[kind].capitalize(), _choices(pack, kind)) for kind in HAND_KINDS)
        yield Offer("pick", "Keep these two", choices, reveals=True)

    def barred(self, world: World) -> dict[str, str]:
        return {"keep": "Start your move with “pick”, and name one occupation and one minor improvement."}

    def forced(self, world: World) -> str | None:
        pack = world.farms[self.seat].packs[0]
        return " ".join(["pick", *pack]) if len(pack) == len(HAND_KINDS) else None

    def play(self, world: World, move: Move, flow: Flow[World]) -> None:
        farm, left = world.farms[self.seat], world.seats_from(self.seat)[1]
        kept = _read(move, farm.packs[0], 1, "in this pack")
        rest = [card for card in farm.packs.pop(0) if card not in kept]
        farm.hand = in_order(farm.hand + kept)
        passed = ""
        if surplus(farm) < 0:
            passed = " and passed the rest on"
            if not world.farms[left].packs:
                flow.together(Pick(left))
            world.farms[left].packs.append(rest)
        # A pick shows a pack to the next player, so it cannot be taken back.
        text = f"{who(self.seat)} picked two cards{passed}."
        flow.say(Event("picked", text, revealed=True, spot=f"cards-{self.seat}"))
        flow.say(_secretly(self.seat, "kept", kept))
        if farm.packs:
            flow.then(Pick(self.seat))


class Discard(Question[World], tag="discard"):
    def prompt(self, world: World) -> str:
        return f"Discard {_of_each(surplus(world.farms[self.seat]))}, and keep the rest."

    def offers(self, world: World) -> Iterator[Offer]:
        hand, count = world.farms[self.seat].hand, surplus(world.farms[self.seat])
        choices = (
            SomeOf(f"{KIND_NAMES[kind].capitalize()}s", _choices(hand, kind), count, count)
            for kind in HAND_KINDS
        )
        yield Offer("discard", "Discard these", tuple(choices), reveals=_is_last(world, self.seat))

    def barred(self, world: World) -> dict[str, str]:
        return {"keep": "Start your move with “discard”, and name the cards that you do not want."}

    def play(self, world: World, move: Move, flow: Flow[World]) -> None:
        farm = world.farms[self.seat]
        gone = _read(move, farm.hand, surplus(farm), "in your hand")
        farm.hand = [card for card in farm.hand if card not in gone]
        flow.say(
            Event("chose_hand", f"{who(self.seat)} chose a hand.", spot=f"cards-{self.seat}"),
            _secretly(self.seat, "discarded", gone),
        )


def _choices(cards: Sequence[str], kind: CardKind) -> tuple[Choice, ...]:
    return tuple(Choice(card, CARDS[card].name) for card in of_kind(cards, kind))


def _of_each(count: int) -> str:
    return " and ".join(counted(count, KIND_NAMES[kind]) for kind in HAND_KINDS)


def _read(move: Move, held: Sequence[str], count: int, where: str) -> list[str]:
    cards = [card.id for card in read_cards(move, [CARDS[card] for card in held], "a card")]
    for card in cards:
        if card not in held:
            raise IllegalMove(f"The {CARDS[card].name} is not {where}.")
    if any(len(of_kind(cards, kind)) != count for kind in HAND_KINDS):
        raise IllegalMove(f"Name {_of_each(count)}.")
    move.restate(" ".join([move.verb, *in_order(cards)]))
    return in_order(cards)


def _secretly(seat: int, did: str, cards: list[str]) -> Event:
    return Event(did, f"{who(seat)} {did} {named(cards)}.", {"cards": cards}, audience=(seat,))


def _is_last(world: World, seat: int) -> bool:
    return not any(surplus(farm) for each, farm in enumerate(world.farms) if each != seat)
