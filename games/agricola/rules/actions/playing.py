"""Putting a card into play: a major improvement from the table, or a card from the hand."""

from collections.abc import Iterator

from games.agricola.rules.actions.action import Action, Job, Obstacle, unaffordable
from games.agricola.rules.cards import CARDS, Card, Deed, Purchase
from games.agricola.rules.components import BOX, CardKind
from games.agricola.rules.farmer import Farmer
from games.agricola.rules.goods import total
from games.agricola.rules.naming import read_card
from games.agricola.rules.prices import Price, affordable, prices, read_price, with_price
from games.agricola.rules.world import Promise
from games.kit import Choice, IllegalMove, Move, Offer, OneOf
from games.kit.notation import listed

_KIND_NAMES = {"major": "a major improvement", "minor": "a minor improvement", "occupation": "an occupation"}


class PlayCard(Action):
    verb = "play"

    def kinds(self, job: Job) -> tuple[CardKind, ...]:
        raise NotImplementedError

    def fee(self, job: Job) -> int:
        """The food that the space asks on top of the card's own cost."""
        return 0

    def candidates(self, job: Job) -> list[Card]:
        cards = (CARDS[card] for card in (*job.me.world.majors, *job.me.farm.hand))
        return [card for card in cards if card.face.kind in self.kinds(job)]

    def prices(self, job: Job, card: Card) -> list[Price]:
        ways = prices(job.me, Purchase("card", card.id), total([card.face.cost, {"food": self.fee(job)}]))
        if family := card.face.or_return:
            ways += [Price({}, owned.id) for owned in job.me.cards if owned.face.family == family]
        return ways

    def hindrance(self, job: Job, card: Card) -> Obstacle | None:
        if unmet := card.unmet(job.me):
            return Obstacle("Prerequisite not met", unmet)
        return unaffordable(job.me, f"The {card.name}", self.prices(job, card))

    def wish(self, job: Job) -> str:
        kinds = self.kinds(job)
        verb = "buy" if kinds == ("major",) else "play"
        return f"{verb} {listed((_KIND_NAMES[kind] for kind in kinds), 'or')}"

    def obstacle(self, job: Job) -> Obstacle | None:
        cards = self.candidates(job)
        if not cards:
            return Obstacle("No card left", "There is no card left that you could play here.")
        if any(not card.unmet(job.me) and affordable(job.me, self.prices(job, card)) for card in cards):
            return None
        if unmet := [card for card in cards if affordable(job.me, self.prices(job, card))]:
            return self.hindrance(job, unmet[0])
        return Obstacle("None that you can afford", "You cannot afford any card that could be played here.")

    def seems_possible(self, job: Job) -> bool:
        return any(card.face.kind != "major" for card in self.candidates(job)) or super().seems_possible(job)

    def offers(self, job: Job) -> Iterator[Offer]:
        choices = []
        for card in self.candidates(job):
            ways = [] if card.unmet(job.me) else self.prices(job, card)
            choices += [
                Choice(with_price(card.id, way, ways), f"{card.name} for {way.spoken}")
                for way in affordable(job.me, ways)
            ]
        yield Offer("play", self.wish(job).capitalize(), (OneOf("Card", tuple(choices)),))

    def play(self, job: Job, move: Move) -> Deed:
        card = self._read_card(job, move)
        if unmet := card.unmet(job.me):
            raise IllegalMove(unmet)
        ways = self.prices(job, card)
        price = read_price(job.me, move, ways, f"The {card.name}")
        move.restate(with_price(f"play {card.id}", price, ways))
        job.pay(price)
        _put_into_play(job.me, card)
        did = "bought" if card.face.kind == "major" else "played"
        passed = " and passed it on" if card.face.passes_left and not job.me.world.is_solo else ""
        return job.report(f"{did} the {card.name} for {price.pictured}{passed}", card=card.id)

    def _read_card(self, job: Job, move: Move) -> Card:
        cards = self.candidates(job)
        card = read_card(move, cards, "a card")
        if card.face.kind not in self.kinds(job):
            raise IllegalMove(
                f"The {card.name} is {_KIND_NAMES[card.face.kind]}. Here you can {self.wish(job)}."
            )
        if card not in cards:
            where = "is no longer on offer" if card.face.kind == "major" else "is not in your hand"
            raise IllegalMove(f"The {card.full_name} {where}.")
        return card


class Improvement(PlayCard):
    def kinds(self, job: Job) -> tuple[CardKind, ...]:
        if job.me.world.variant == "family" and "major" in job.part.kinds:
            return ("major",)
        return job.part.kinds


class Occupation(PlayCard):
    def kinds(self, job: Job) -> tuple[CardKind, ...]:
        return ("occupation",)

    def fee(self, job: Job) -> int:
        played = sum(card.face.kind == "occupation" for card in job.me.cards)
        return job.part.food_cost[min(played, len(job.part.food_cost) - 1)]


def _put_into_play(me: Farmer, card: Card) -> None:
    world, farm, face = me.world, me.farm, card.face
    (world.majors if face.kind == "major" else farm.hand).remove(card.id)
    if not face.passes_left:
        farm.cards.append(card.id)
    elif not world.is_solo:
        world.farms[world.seats_from(me.seat)[1]].hand.append(card.id)
    if face.promise:
        last = min(world.round + face.promise.rounds, BOX.game.rounds)
        farm.promises += [
            Promise(each, face.promise.goods, card.id) for each in range(world.round + 1, last + 1)
        ]
