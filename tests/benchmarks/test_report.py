import json

import pytest

from benchmarks.figures import Baseline, Figure, Value, at_least, at_most, timing
from benchmarks.report import Report


def against(amount, baseline, target):
    other = None if baseline is None else Value(baseline, "ms")
    return Figure("Move", "embedded", Value(amount, "ms"), Baseline("empty view", other), target)


def test_a_timing_is_the_median_with_the_99th_time_of_each_hundred():
    assert timing(range(200, 0, -1)) == Value(100.5, "ms", p99=198, samples=200)


def test_the_p99_of_a_few_samples_is_the_worst():
    assert timing([2, 9, 1]).p99 == 9


@pytest.mark.parametrize(
    ("figure", "met"),
    [
        (against(6, 2, at_most(3)), True),
        (against(6.01, 2, at_most(3)), False),
        (against(1, 2, at_least(0.5)), True),
        (against(0.99, 2, at_least(0.5)), False),
        (against(1, None, at_most(3)), None),
        (against(1, 2, None), None),
        (Figure("Memory", "embedded", Value(201, "MB"), target=at_most(200)), False),
    ],
)
def test_a_target_judges_the_ratio_or_else_the_value(figure, met):
    assert figure.met is met


def test_a_report_shows_what_was_missed_and_counts_only_what_was_judged():
    figures = [against(4, 2, at_most(3)), against(7, 2, at_most(3)), against(7, None, at_most(3))]
    report = Report("Two cores.", figures, failures=["sockets: refused"])

    lines = report.as_markdown().splitlines()

    assert "| Move | embedded | 7 ms | empty view: 2 ms | 3.50 | ≤ 3 | **no** |" in lines
    assert "| Move | embedded | 7 ms | empty view: not run |  | ≤ 3 | not judged |" in lines
    assert "Targets met: 1 of 2." in lines
    assert "**Failed:** sockets: refused" in lines
    verdicts = [(each["ratio"], each["met"]) for each in json.loads(report.as_json())["figures"]]
    assert verdicts == [(2, True), (3.5, False), (None, None)]
