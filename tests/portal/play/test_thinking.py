"""Bots thinking in a real child process."""

import os
import signal
import subprocess
import sys
from dataclasses import replace

import psutil
import pytest

from games.florence.game import FLORENCE
from games.kit.running import thinker as program
from games.kit.running.match import Match
from portal.play import thinking_process
from portal.play.thinking import apart, think
from tests.portal.play import faulty_bots

BOTS = {name: getattr(faulty_bots, name) for name in ("own_process", "hangs", "dies", "raises")}


@pytest.fixture(scope="module")
def sight():
    game = replace(FLORENCE, bots={**FLORENCE.bots, **BOTS, "nameless": lambda *_: "pass"})
    match, _ = Match.start(game, 3, game.check_setup(3, {}), "thinking", game.revision)
    return match.sight(match.owing()[0])


def child(sight):
    pid = int(think(sight, "own_process").split()[0])
    assert pid != os.getpid()
    return psutil.Process(pid)


def test_one_humbler_child_out_of_reach_of_ctrl_c_thinks_until_the_site_stops(sight):
    here = think(sight, "standard")
    with apart():
        pid, niceness, group = map(int, think(sight, "own_process").split())
        assert niceness == min(19, os.nice(0) + 10)
        assert group != os.getpgrp()
        assert think(sight, "standard") == here
        assert child(sight).pid == pid
    assert not psutil.pid_exists(pid)


def test_a_child_that_has_ended_is_replaced(sight):
    with apart():
        first = child(sight)
        first.kill()
        assert child(sight) != first


def test_an_idle_child_ends():
    idle = [sys.executable, "-m", program.__name__, "0.01", "5"]
    with subprocess.Popen(idle, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as waiting:
        assert waiting.wait(timeout=20) == -signal.SIGALRM


def test_the_child_ends_quietly_when_its_parent_is_gone():
    orphan = subprocess.run(
        [sys.executable, "-m", program.__name__, "60", "5"], input=b"", capture_output=True, timeout=20
    )
    assert (orphan.returncode, orphan.stderr) == (0, b"")


def test_a_thought_that_hangs_is_given_up_and_its_process_killed(sight, monkeypatch, caplog):
    monkeypatch.setattr(thinking_process, "SECONDS_TO_THINK", 0.5)
    with apart():
        hung = child(sight)
        assert think(sight, "hangs") is None
        assert not hung.is_running()
    assert "The hangs bot of The Princes of Florence failed." in caplog.messages


def test_a_bot_thinks_here_if_the_child_gets_no_time(sight, monkeypatch):
    with apart():
        starved = child(sight)
        starved.suspend()
        monkeypatch.setattr(thinking_process, "SECONDS_TO_ANSWER", 0.05)
        assert think(sight, "own_process").split()[0] == str(os.getpid())
        assert not starved.is_running()


def test_a_thought_that_kills_its_process_is_not_tried_in_the_site_s(sight):
    with apart():
        assert think(sight, "dies") is None


def test_a_bot_s_own_error_is_logged(sight, caplog):
    with apart():
        assert think(sight, "raises") is None
    assert caplog.records[-1].exc_info[0] is LookupError


def test_a_bot_that_cannot_be_sent_thinks_here(sight):
    with apart():
        assert think(sight, "nameless") == "pass"


@pytest.mark.parametrize("python", ["false", "no-such-python"])
def test_bots_think_here_if_no_child_can_start(sight, monkeypatch, python):
    monkeypatch.setattr(sys, "executable", python)
    with apart():
        assert think(sight, "own_process").split()[0] == str(os.getpid())
