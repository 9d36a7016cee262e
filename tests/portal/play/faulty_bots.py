"""Bots for the thinker's process to load by name. It has no Django, so they stand apart from their tests."""

import os
import signal


def own_process(view, decision, dice):
    print("A stray remark.")
    return f"{os.getpid()} {os.nice(0)} {os.getpgrp()}"


def hangs(view, decision, dice):
    while True:
        pass


def dies(view, decision, dice):
    os.kill(os.getpid(), signal.SIGKILL)


def raises(view, decision, dice):
    raise LookupError
