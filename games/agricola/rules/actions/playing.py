"""Putting a card into play: a major improvement from the table, or a card from the hand."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import combinations

from games.agricola.rules.actions.action import Action, Job, Obstacle, unaffordable
from games.agricola.rules.cards import CARDS, Card, thanks_to
from games.agricola.rules.faces import CardKind, Returns, a_kind
from games.agricola.rules.farmer import Farmer
from games.agricola.rules.goods import Goods, facts_of, pictured, some, total
from games.agricola.rules.naming import read_card
from games.agricola.rules.paying import read_price, with_price
from games.agricola.rules.prerequisites import unmet
from games.agricola.rules.prices import Price, affordable, card_prices, in_food, lacking
from games.agricola.rules.terms import Deed
from games.agricola.rules.world import World
from games.kit import Choice, Event, IllegalMove, Move, Offer, OneOf, counted, listed, who

_ALL_ASKED = "Everyone who might hold it is asked, so that nobody can tell who does."


def to_return(returns: Returns) -> str:
    return counted(returns.count, returns.family or "improvement")


class PlayCard(Action):
    verb = "play"

    def kinds(self, job: Job) -> tuple[CardKind, ...]:
        raise NotImplementedError

    def fee(self, job: Job) -> int:
        """The food that the space or the card asks on top of the card's own cost."""
        return job.part.food_cost[0]

    def advances(self, job: Job) -> Mapping[str, Goods]:
        """What arrives before the price is paid, by card."""
        return {}

    def payer(self, job: Job) -> Farmer:
        advances = self.advances(job)
        return job.me.supposing({}, total(advances.values())) if advances else job.me

    def at_hand(self, job: Job) -> list[str]:
        """The cards to choose among, before their kinds are looked at."""
        return job.me.world.majors + job.me.farm.hand

    def allowed(self, job: Job, cards: Iterable[Card]) -> list[Card]:
        if job.part.card:
            return [card for card in cards if card.id == job.part.card]
        kinds = self.kinds(job)
        also = job.me.tableau.sold_as_minor if "minor" in kinds else ()
        return [card for card in cards if card.face.kind in kinds or card.id in also]

    def candidates(self, job: Job) -> list[Card]:
        return self.allowed(job, map(CARDS.__getitem__, self.at_hand(job)))

    def prices(self, job: Job, card: Card) -> list[Price]:
        """Empty if the player has too few cards to return."""
        return list(_prices(job.me, card, self.fee(job)))

    def payments(self, job: Job, card: Card) -> list[Price]:
        """Those that the player can make. Empty if there is a hindrance."""
        return next((able for _, able in self.playable(job, [card])), [])

    def playable(self, job: Job, cards: Iterable[Card]) -> Iterator[tuple[Card, list[Price]]]:
        """Each of these that has no hindrance, with the payments that the player can make."""
        me, payer, fee = job.me, self.payer(job), self.fee(job)
        for card in cards:
            if able := affordable(payer, _prices(me, card, fee)):
                needs = card.face.prerequisite
                if not (needs and any(unmet(me, needs))) and not _idle_effect(me, card):
                    yield card, able

    def hindrance(self, job: Job, card: Card) -> Obstacle | None:
        face = card.face
        if lack := next(unmet(job.me, face.prerequisite), None) if face.prerequisite else None:
            return Obstacle(f"Needs {lack.wanted}", f"The {card.name} needs {lack.wanted}; {lack.found}.")
        ways = self.prices(job, card)
        if face.returns and not ways:
            cards = to_return(face.returns)
            return Obstacle(
                f"Needs {cards} to return", f"The {card.name} costs {cards} that you have in play."
            )
        return unaffordable(self.payer(job), f"The {card.name}", ways) or _idle_effect(job.me, card)

    def wish(self, job: Job) -> str:
        kinds, fee = self.kinds(job), self.fee(job)
        if job.part.card:
            return f"play the {CARDS[job.part.card].name} for nothing if you hold it"
        cards = f"{'buy' if kinds == ('major',) else 'play'} {listed(map(a_kind, kinds), 'or')}"
        return f"{cards} for {fee} food{'' if kinds == ('occupation',) else ' more'}" if fee else cards

    def obstacle(self, job: Job) -> Obstacle | None:
        cards = self.candidates(job)
        if not cards and job.part.card:
            return Obstacle(
                "Not in your hand", f"The {CARDS[job.part.card].name} is not in your hand. {_ALL_ASKED}"
            )
        if not cards:
            return Obstacle("No card left", "There is no card left that you could play here.")
        fee = self.fee(job)
        if fee and (too_dear := unaffordable(self.payer(job), "Playing a card here", [in_food(fee)])):
            return too_dear
        if any(self.playable(job, cards)):
            return None
        if any(card.face.kind != "major" for card in cards):
            return Obstacle("No card to play", "You cannot afford any card here whose prerequisite you meet.")
        return Obstacle("None that you can afford", "You cannot afford any card that could be played here.")

    def seems_possible(self, job: Job) -> bool:
        if job.part.card and not _may_be_in_a_hand(job.me.world, CARDS[job.part.card]):
            return False
        if any(CARDS[card].face.kind in self.kinds(job) for card in job.me.farm.hand):
            return not lacking(self.payer(job), in_food(self.fee(job)))
        return super().seems_possible(job)

    def offers(self, job: Job) -> Iterator[Offer]:
        choices = []
        for card, able in self.playable(job, self.candidates(job)):
            ways = self.prices(job, card)
            choices += [
                Choice(with_price(card.id, way, ways), f"{card.name} for {way.spoken}") for way in able
            ]
        yield Offer("play", self.wish(job).capitalize(), (OneOf("Card", tuple(choices)),))

    def play(self, job: Job, move: Move) -> Deed:
        me, card = job.me, self._read_card(job, move)
        if hindrance := self.hindrance(job, card):
            raise IllegalMove(hindrance.reason)
        ways = self.prices(job, card)
        price = read_price(self.payer(job), move, ways, f"The {card.name}")
        move.restate(with_price(f"play {card.id}", price, ways))

        for giver, goods in self.advances(job).items():
            me.farm.gain(goods)
            job.events.append(me.did("take", f"took {pictured(goods)}{thanks_to([giver])}", facts_of(goods)))
        lapsed = [each for each in me.farm.promises if each.card in price.returned]
        lapsed = lapsed if card.face.returns and card.face.returns.promises_lapse else []
        lost = total([*(each.goods for each in lapsed), *_crops_on(me, price.returned)])
        job.pay(price)
        me.farm.promises = [each for each in me.farm.promises if each not in lapsed]
        if card.face.kind not in self.kinds(job):
            job.thanks += [power.card for power in me.powers if power.sells_as_minor(card.id)]
        did = "bought" if card.face.kind == "major" else "played"
        deed = job.report(f"{did} the {card.name} for {price.pictured}", played=card.face)
        if lost:
            job.events.append(me.did("forfeited", f"lost {pictured(lost)} with those cards", facts_of(lost)))
        job.events += _put_into_play(me, card)
        return deed

    def _read_card(self, job: Job, move: Move) -> Card:
        cards = self.candidates(job)
        card = read_card(move, cards, "a card")
        if not self.allowed(job, [card]):
            raise IllegalMove(f"The {card.name} is {a_kind(card.face.kind)}. Here you can {self.wish(job)}.")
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

    def at_hand(self, job: Job) -> list[str]:
        return job.me.farm.hand

    def fee(self, job: Job) -> int:
        played = len(job.me.cards) - len(job.me.improvements)
        return job.part.food_cost[min(played, len(job.part.food_cost) - 1)]

    def advances(self, job: Job) -> Mapping[str, Goods]:
        return job.me.tableau.before_occupation


def _prices(me: Farmer, card: Card, fee: int) -> Sequence[Price]:
    face = card.face
    ways: Sequence[Price] = card_prices(me.tableau.for_prices, card, fee)
    if returns := face.returns:
        owned = [each.id for each in me.improvements if returns.family in ("", each.face.family)]
        ways = [replace(way, returned=cards) for way in ways for cards in combinations(owned, returns.count)]
    if face.or_return:
        owned = [each.id for each in me.cards if each.face.family == face.or_return]
        ways = [*ways, *(Price(some({"food": fee}), (each,)) for each in owned)]
    return ways


def _may_be_in_a_hand(world: World, card: Card) -> bool:
    is_dealt = card.face.is_dealt(len(world.farms), world.revision)
    return is_dealt and card.id not in world.gone and not any(card.id in farm.cards for farm in world.farms)


def _idle_effect(me: Farmer, card: Card) -> Obstacle | None:
    """A card that is passed on cannot be played unless its effect can be carried out."""
    if not card.face.passes_left:
        return None
    for task in (task for power in card.powers for task in power.on_play(me)):
        obstacles = [Job(me, part, card.id).obstacle for part in task.parts]
        if all(obstacles):
            return obstacles[0]
    return None


def _crops_on(me: Farmer, cards: tuple[str, ...]) -> Iterator[Goods]:
    return ({crop.good: crop.count} for field, crop in me.farm.crops.items() if field in cards)


def _put_into_play(me: Farmer, card: Card) -> list[Event]:
    world, farm = me.world, me.farm
    (world.majors if card.face.kind == "major" else farm.hand).remove(card.id)
    if card.face.passes_left and not world.is_solo:
        left = world.seats_from(me.seat)[1]
        world.farms[left].hand.append(card.id)
        text = f"{who(me.seat)} passed the {card.name} to {who(left)}."
        return [Event("passed_card", text, {"to": left}, spot=f"cards-{left}")]
    if card.face.passes_left or not all(power.stays(me) for power in card.powers):
        world.gone.append(card.id)
        return [me.did("removed_card", f"put the {card.name} out of the game", {})]
    farm.cards.append(card.id)
    return []
