"""Seeded games, played once and kept move by move for all the checks to share."""

import os
from collections import defaultdict
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property

from games.kit import BadSetup, Dice, Game, Move, Option, State
from games.kit.game import RANDOM_BOT, STANDARD_BOT
from games.kit.running.match import Match, Played

MOST_MOVES = 5000
ORDINARY = 8
"""How many moments are sampled whatever their kind."""
EVERY_SAMPLE = bool(os.environ.get("TURNPOST_EVERY_SAMPLE"))


@dataclass(frozen=True)
class Moment:
    """A position, and the move that was made in it. The final position has no move."""

    game: Game
    players: int
    snapshot: bytes
    name: str
    seat: int | None = None
    text: str = ""
    played: Played | None = None

    def __repr__(self):
        return self.name

    def state(self) -> State:
        return self.game.snapshots.load(self.snapshot)

    def match(self) -> Match:
        return Match.load(self.game, self.snapshot)

    def viewers(self):
        return [*range(self.players), None]

    def decisions(self):
        match = self.match()
        return {seat: decision for seat in range(self.players) if (decision := match.decision(seat))}


@dataclass
class Table:
    """One game at one player count with one choice of options."""

    game: Game
    players: int
    options: dict[str, str]
    usual: "Table | None" = None
    """The same with no option changed. It is checked in depth, so this one mostly checks what is new."""

    def __str__(self):
        options = (f"{key}={value}" for key, value in self.options.items())
        return "-".join([self.game.slug, str(self.players), *options])

    def start(self, seed) -> State:
        return self.game.rules.setup(self.players, self.options, seed, self.game.revision)[0]

    @cached_property
    def recordings(self) -> dict[str, list[Moment]]:
        """One game is mostly the standard bot's, which gets to where random players never do."""
        levels = [RANDOM_BOT] if self.usual else [RANDOM_BOT, RANDOM_BOT, STANDARD_BOT]
        seeds = {f"{self} {number}": level for number, level in enumerate(levels)}
        return {seed: self._record(seed, level) for seed, level in seeds.items()}

    @cached_property
    def moments(self) -> list[Moment]:
        return [moment for recording in self.recordings.values() for moment in recording]

    @cached_property
    def kinds(self) -> dict[object, list[Moment]]:
        """A moment is of one kind for each offer in it, and of one for the move that was made."""
        kinds = defaultdict(list)
        for moment in self.moments:
            decision = moment.played and moment.match().decision(moment.seat)
            kinds[decision and (Move(moment.text).verb, decision.owed, decision.can_wait)].append(moment)
            for offer in {(offer.verb, offer.reveals): None for offer in decision.offers} if decision else ():
                kinds[offer].append(moment)
        return kinds

    @cached_property
    def samples(self) -> list[Moment]:
        """Two moments of each kind, for the costly checks, so that rare questions get their share."""
        dice, known, chosen = Dice("samples"), self.usual.kinds if self.usual else {}, {}
        for kind, alike in sorted(self.kinds.items(), key=lambda each: len(each[1])):
            if kind not in known:
                ranked = sorted(dice.shuffled(alike), key=lambda moment: moment.name not in chosen)
                chosen |= {moment.name: moment for moment in ranked[:2]}
        return list((chosen | {each.name: each for each in dice.shuffled(self.moments)[:ORDINARY]}).values())

    @cached_property
    def few_samples(self) -> list[Moment]:
        """For the checks that try dozens of texts at each. Every kind among the samples is still here."""
        if EVERY_SAMPLE:
            return self.samples
        sampled, chosen = {moment.name for moment in self.samples}, set()
        for alike in sorted(self.kinds.values(), key=len):
            names = [moment.name for moment in alike if moment.name in sampled]
            if names and chosen.isdisjoint(names):
                chosen.add(Dice(f"few {self} {names[0]}").pick(names))
        return [moment for moment in self.samples if moment.name in chosen]

    def _record(self, seed, level):
        """Any seat that can move may be next, so lanes interleave and any-time moves come out of turn."""
        match, dice, moments = Match(self.game, self.start(seed)), Dice(f"moves {seed}"), []
        while True:
            position = (self.game, self.players, match.snapshot(), f"seed “{seed}”, move {len(moments)}")
            if match.result() or not match.owing() or len(moments) == MOST_MOVES:
                return [*moments, Moment(*position)]
            able = [seat for seat in range(self.players) if match.decision(seat)]
            seat = dice.pick(match.owing() if dice.roll(4 if level == RANDOM_BOT else 30) else able)
            text = match.sight(seat).bot_move(level if seat in match.owing() else RANDOM_BOT, dice)
            moments.append(Moment(*position, seat, text, match.play(seat, text)))


def tables_of(game):
    """Every value of every option, with the other options at their defaults."""
    fixed = [option for option in game.options if isinstance(option, Option)]
    changes = [{option.key: value} for option in fixed for value in list(option.choices)[1:]]
    tables = []
    for players in game.players:
        usual = Table(game, players, game.check_setup(players, {}))
        tables.append(usual)
        for change in changes:
            with suppress(BadSetup):
                tables.append(Table(game, players, game.check_setup(players, change), usual))
    return tables
