"""Finding the game in a package, and telling its author what it still lacks."""

from collections import Counter
from collections.abc import Iterator
from importlib import import_module
from importlib.util import find_spec

from games.kit.game import Game, SomeGame
from games.kit.rules import Rules, View
from games.kit.steps import Automatic, Question, Step, World

_SETTINGS = {
    "world_type": "the struct that holds the world",
    "step_types": "the classes of all the steps",
    "verbs": "the words that can open a move, or no reply by mail will be played",
}


class UnfinishedGame(Exception):
    """The message says what to add."""


def game_in(package: str) -> SomeGame:
    module = f"{package}.game"
    names = vars(import_module(module)) if find_spec(module) else {}
    found = [each for each in names.values() if isinstance(each, Game)]
    if len(found) != 1:
        raise UnfinishedGame(f"{module.replace('.', '/')}.py must hold one Game. See docs/adding-a-game.md.")
    if faults := list(_faults(found[0], package.rpartition(".")[2])):
        raise UnfinishedGame("\n- ".join([f"{package} is not ready. See docs/adding-a-game.md.", *faults]))
    return found[0]


def _faults(game: SomeGame, slug: str) -> Iterator[str]:
    if game.slug != slug:
        yield f"Give it the slug “{slug}”, which is the name of its package, and not “{game.slug}”."
    if not (isinstance(game.players, range) and game.players):
        yield "Give `players` as a range: range(2, 5) is 2 to 4."
    if isinstance(game.rules, Rules):
        yield from _faults_of_rules(game.rules)
    else:
        yield "Give `rules` an instance of your subclass of Rules."


def _faults_of_rules(rules: Rules[World, View]) -> Iterator[str]:
    for name, what in _SETTINGS.items():
        if not getattr(rules, name, None):
            yield f"Set {type(rules).__name__}.{name} to {what}."
    steps = getattr(rules, "step_types", ())
    for step in steps:
        yield from _faults_of_step(step)
    for tag, count in Counter(step.tag() for step in set(steps)).items():
        if count > 1:
            yield f"Give each step a tag of its own: {count} have “{tag}”."


def _faults_of_step(step: type[Step[World]]) -> Iterator[str]:
    if not issubclass(step, Question | Automatic):
        yield f"Make {step.__name__} a Question or an Automatic step."
    for base, methods in ((Question, ("prompt", "offers", "play")), (Automatic, ("run",))):
        for method in methods:
            if issubclass(step, base) and getattr(step, method) is getattr(base, method):
                yield f"Write {step.__name__}.{method}."
