"""A program that thinks for bots: `python -m games.kit.running.thinker IDLE LONGEST`, started by the portal.

It reads pickled questions, and answers each with a line of JSON. It loads only the rules and bots
that they name, so it stays small. It ends with its input, after IDLE seconds without a new question,
or when one thought has used LONGEST seconds of the processor.
"""

import json
import os
import pickle
import signal
import sys
from contextlib import suppress

from games.kit.dice import Dice, Seed
from games.kit.running.match import Sight

READY = b"ready\n"
_NICENESS = 10


def question(sight: Sight, level: str, seed: Seed) -> bytes:
    game = sight.game
    return pickle.dumps((game.rules, game.bot(level), sight.seat, sight.view, seed))


def answer(asked: bytes) -> str | None:
    """Offers hold functions and cannot be sent, but a state imagined from the view has the same ones."""
    with suppress(Exception):
        rules, bot, seat, view, seed = pickle.loads(asked)
        decision = rules.decision(rules.imagine(view, "thinker"), seat, reasons=False)
        return str(bot(view, decision, Dice(seed)))
    return None


def main(idle: float, longest: float) -> None:
    os.nice(_NICENESS)
    # These signals end it without a word, even in the middle of a thought.
    for number in (signal.SIGALRM, signal.SIGPROF, signal.SIGPIPE):
        signal.signal(number, signal.SIG_DFL)
    # Whatever a bot prints must not pass for its answer.
    answers, sys.stdout = sys.stdout.fileno(), sys.stderr
    os.write(answers, READY)
    with suppress(EOFError, pickle.UnpicklingError):
        while True:
            signal.setitimer(signal.ITIMER_REAL, idle)
            asked = pickle.load(sys.stdin.buffer)
            signal.setitimer(signal.ITIMER_REAL, idle)
            signal.setitimer(signal.ITIMER_PROF, longest)
            os.write(answers, json.dumps(answer(asked)).encode() + b"\n")


if __name__ == "__main__":
    main(*map(float, sys.argv[1:]))
