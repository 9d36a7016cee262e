from games.kit.result import Result, ScoreLine
from games.kit.running.example import Example
from games.kit.running.selfplay import Record
from games.kit.running.summary import Summary


def a_game(reason, slowest, *seats):
    lines = [[ScoreLine(label, "", points) for label, points in seat.items()] for seat in seats]
    return Record(10, 1.0, Result.of(reason, lines), slowest, Example(len(seats), "1", []))


def test_it_sums_up_by_seat_by_level_by_score_line_and_by_ending():
    summary = Summary(["easy", "standard", "easy"])
    summary.add(a_game("Time.", [0.001, 0.25, 0.004], {"Wool": 6, "Debt": -3}, {"Wool": 9}, {"Wool": 0}))
    summary.add(a_game("Rain.", [0.002, 0.1, 0.003], {"Wool": 4, "Debt": 0}, {"Wool": 4}, {"Wool": 2}))
    assert [" ".join(line.split()) for line in str(summary).splitlines()] == [
        "Seat Wins Mean score Slowest decision",
        "1 easy 1 (50.0%) 3.5 2 ms",
        "2 standard 2 (100.0%) 6.5 250 ms",
        "3 easy 0 (0.0%) 1.0 4 ms",
        "All easy 1 (25.0%) 2.2 4 ms",
        "",
        "Score line Mean, easy Not 0 Mean, standard Not 0",
        "Wool 3.0 3 (75.0%) 6.5 2 (100.0%)",
        "Debt -0.8 1 (25.0%) 0.0 0 (0.0%)",
        "",
        "Ending Games",
        "Time. 1 (50.0%)",
        "Rain. 1 (50.0%)",
    ]
