"""Many seeded games that lean towards playing cards, to find faults and to see every card at work."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from games.agricola.game import AGRICOLA
from games.agricola.rules.cards import CARDS, Card
from games.agricola.rules.components import BOX, SPACES
from games.agricola.rules.faces import HAND_KINDS, Face
from games.agricola.rules.farmer import Farmer
from games.agricola.rules.fences import fences_used
from games.agricola.rules.world import World
from games.kit import Decision, Dice, IllegalMove, Move, Options, State
from games.kit.game import STANDARD_BOT
from games.kit.running.match import Match

HAND_CARDS = [card.id for card in CARDS.values() if card.face.kind in HAND_KINDS]
_MOST_MOVES = 3000
_MOST_EXCHANGES = 500
_EXCHANGES = ("trade", "convert")
_ANY_TIME = (*_EXCHANGES, "release")
_CARD_SPACES = {
    space.id
    for space in SPACES.values()
    if any(part.do in ("occupation", "improvement") for part in space.actions)
}
_DEALS: list[Options] = [{}, {}, {"draft": "yes"}, {"deal": "10"}, {"draft": "yes", "deal": "10"}]


class SoakFault(Exception):
    """The message names the seed."""


@dataclass
class Findings:
    games: int = 0
    moves: int = 0
    played: Counter[str] = field(default_factory=Counter)
    effective: dict[str, int] = field(default_factory=dict)
    """For each card, a seed in which its own task was done, or a move went otherwise than with it blank."""

    def add(self, other: "Findings") -> None:
        self.games += other.games
        self.moves += other.moves
        self.played += other.played
        self.effective = other.effective | self.effective


def soak(seeds: range, effective: dict[str, int] | None = None) -> Findings:
    """Cards already known to be `effective` are spared the costly replays."""
    findings = Findings(effective=dict(effective or {}))
    for seed in seeds:
        try:
            _play(seed, findings)
        except Exception as fault:
            raise SoakFault(f"Seed {seed}: {fault!r}") from fault
    return findings


@contextmanager
def blanked(card_id: str) -> Iterator[None]:
    """The card has its price and its points, and does nothing. One that only scores loses its points."""
    card, space = CARDS[card_id], SPACES.pop(card_id, None)
    kept = ("kind", "players", "cost", "cost_alt", "returns", "prerequisite", "passes_left", "family")
    face = Face(
        card.id,
        card.name,
        vp=card.face.vp if card.powers or space else 0,
        **{name: getattr(card.face, name) for name in kept},
    )
    CARDS[card_id] = Card(card.id, card.name, face, ())
    try:
        yield
    finally:
        CARDS[card_id] = card
        if space:
            SPACES[card_id] = space


def _play(seed: int, findings: Findings) -> None:
    players, dice = AGRICOLA.players[seed % len(AGRICOLA.players)], Dice(f"soak {seed}")
    deal = {key: value for key, value in dice.pick(_DEALS).items() if players > 1 or key != "draft"}
    state, _ = AGRICOLA.rules.setup(
        players, AGRICOLA.check_setup(players, deal), str(seed), AGRICOLA.revision
    )
    match = Match(AGRICOLA, state)
    # Random players build little, so some seats mostly follow the bot, to reach what cards do on a rich farm.
    care = [dice.pick((0, 0, 0, 9)) for _ in range(players)]
    findings.games += 1
    for _ in range(_MOST_MOVES):
        if match.result():
            return
        if not (owing := match.owing()):
            raise AssertionError("Nobody is asked anything, and the game is not over.")
        seat = dice.pick(owing) if dice.roll(12) else dice.roll(players)
        if decision := match.decision(seat):
            _move(state, seat, _choose(match, seat, decision, dice, care[seat]), seed, findings)
            if not dice.roll(100):
                _exchange_until_nothing_is_left(Match.load(AGRICOLA, match.snapshot()), seat, dice)
    raise AssertionError(f"The game did not end within {_MOST_MOVES} moves.")


def _choose(match: Match, seat: int, decision: Decision, dice: Dice, care: int) -> str:
    """`care` is in tenths."""
    by_verb = {offer.verb: offer for offer in decision.offers}
    if "play" in by_verb and dice.roll(10):
        return by_verb["play"].random(dice)
    if "place" in by_verb and not dice.roll(3):
        spaces = [move for move in by_verb["place"].examples() if move.split()[1] in _CARD_SPACES]
        if spaces:
            return dice.pick(spaces)
    if decision.owed and dice.roll(10) < care:
        return match.sight(seat).bot_move(STANDARD_BOT, dice)
    others = [offer for offer in decision.offers if offer.verb not in _ANY_TIME]
    return dice.pick(others).random(dice) if others and dice.roll(6) else decision.random_move(dice)


def _move(state: State[World], seat: int, text: str, seed: int, findings: Findings) -> None:
    match, world = Match(AGRICOLA, state), state.world
    held = {card for farm in world.farms for card in farm.cards}
    named = set(text.split()[1:2] if text.startswith("play") else ())
    unproven = [card for card in HAND_CARDS if card not in findings.effective and card in held | named]
    before = match.snapshot() if unproven else b""
    for event in match.play(seat, text).events:
        if isinstance(card := event.facts.get("card"), str):
            findings.played[card] += 1
        if (source := event.facts.get("source")) in HAND_CARDS and event.kind != "promise":
            findings.effective.setdefault(str(source), seed)
    findings.moves += 1
    _check(state)
    if unproven:
        outcome = _outcome(match)
        for card in unproven:
            if _outcome_without(card, before, seat, text) != outcome:
                findings.effective[card] = seed


def _outcome(match: Match) -> object:
    """What the farms have, and the final scores. A card's own bookkeeping is no effect."""
    world: World = AGRICOLA.snapshots.load(match.snapshot()).world
    farms = [
        (each.stock, each.yard, each.crops, each.house, each.at_home, each.begging) for each in world.farms
    ]
    result = match.result()
    return farms, result and result.scores


def _outcome_without(card: str, before: bytes, seat: int, text: str) -> object:
    """None if the move, or the position itself, would not be legal."""
    state: State[World] = AGRICOLA.snapshots.load(before)
    for farm in state.world.farms:
        farm.promises = [promise for promise in farm.promises if promise.card != card]
    is_housed = not Farmer(state.world, seat).is_crowded
    with blanked(card):
        if is_housed and Farmer(state.world, seat).is_crowded:
            return None
        try:
            AGRICOLA.rules.apply(state, seat, Move(text))
        except IllegalMove:
            return None
        return _outcome(Match(AGRICOLA, state))


def _check(state: State[World]) -> None:
    world = state.world
    cards = [
        *world.majors,
        *world.gone,
        *(card for farm in world.farms for card in (*farm.cards, *farm.hand)),
    ]
    if len(cards) != len(set(cards)):
        raise AssertionError("A card is in two places.")
    for seat, farm in enumerate(world.farms):
        if min(farm.stock.values()) < 0 or not 0 <= farm.at_home <= farm.people <= BOX.limits.people:
            raise AssertionError(f"Seat {seat} has less than nothing, or too many people.")
        if len(farm.yard.stables) > BOX.limits.stables or fences_used(farm.yard) > BOX.limits.fences:
            raise AssertionError(f"Seat {seat} has built more than the box holds.")
        if Farmer(world, seat).is_crowded and not state.agenda.question(seat):
            raise AssertionError(f"Seat {seat} keeps more animals than fit.")


def _exchange_until_nothing_is_left(match: Match, seat: int, dice: Dice) -> None:
    for _ in range(_MOST_EXCHANGES):
        decision = match.decision(seat)
        offers = [offer for offer in decision.offers if offer.verb in _EXCHANGES] if decision else []
        if not offers:
            return
        match.play(seat, dice.pick(offers).first_example())
    raise AssertionError(f"Seat {seat} could exchange goods without end.")
