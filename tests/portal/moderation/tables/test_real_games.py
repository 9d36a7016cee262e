"""Rewinding the real games. Each follows a frozen game, which is left for other moves and rejoined."""

import json
from contextlib import suppress
from dataclasses import replace

import pytest

from games.kit import IllegalMove
from games.kit.running.match import Match
from games.kit.running.registry import register
from portal.play import frames, moves
from portal.play.models import Source
from portal.play.refusals import CannotUndo
from tests.games.recorded.record import FOLDER
from tests.portal.commands import manage
from tests.portal.history.looking import exported, imported, play_on_from
from tests.portal.moderation.tables.ruling import rewind, standing
from tests.portal.positions import play_on

PAST_A_CHECKPOINT = 27


class Line:
    """Keeps its own match, by the rules alone, beside the table's."""

    def __init__(self, file, table, people, moderator):
        self.file, self.table, self.people, self.moderator = file, table, people, moderator
        match, _ = Match.start(table.game, table.players, file["options"], file["seed"], file["revision"])
        self.positions = [match.snapshot()]

    def play(self, seat, text):
        match = Match.load(self.table.game, self.positions[-1])
        match.play(seat, text)
        moves.submit(self.table.pk, seat, self.table.seats.get(index=seat).token, text, Source.API)
        self.positions.append(match.snapshot())

    def follow(self, until):
        for entry in self.file["moves"][len(self.positions) - 1 : until]:
            self.play(entry["seat"], entry["move"])

    def stray(self, count):
        """Never by the move that the frozen game has at that point, unless there is no other."""
        for _ in range(count):
            match = Match.load(self.table.game, self.positions[-1])
            seat, frozen = match.owing()[-1], self.file["moves"][len(self.positions) - 1]["move"]
            for text in sorted(match.decision(seat).examples(), key=frozen.__eq__):
                with suppress(IllegalMove):
                    self.play(seat, text)
                    break

    def undo(self):
        """Strays until a move can be taken back."""
        while True:
            self.stray(1)
            with suppress(CannotUndo):
                self.people[self.table.moves.last().seat].undo(self.table)
                return self.positions.pop()

    def rewind(self, kept):
        rewind(self.moderator, self.table, kept)
        del self.positions[kept + 1 :]
        self.check()

    def check(self):
        self.table.refresh_from_db()
        assert bytes(self.table.snapshot) == self.positions[-1]
        match = Match.load(self.table.game, self.positions[-1])
        assert sorted(seat.index for seat in self.table.seats.owing()) == match.owing()
        assert manage("checkgames") == ["Checked 1 tables; none differs."]


@pytest.fixture(params=["bargello-2", "florence-3", "agricola-3-draft-yes"])
def line(request, clock, a_table, ann, bob, cat, mod, monkeypatch):
    """Each of these opens with a simultaneous step."""
    file = json.loads((FOLDER / f"{request.param}.json").read_bytes())
    people = [ann, bob, cat][: len(file["players"])]
    monkeypatch.setattr(moves, "secret_seed", lambda: file["seed"])
    table = a_table(*people, game=file["game"], options=file["options"])
    table.seats.update(muted=True)
    game = table.game
    yield Line(file, table, people, mod)
    register(game)


def test_other_moves_after_a_rewind_replay_to_the_end_and_travel(line, mod, ann):
    line.follow(4)
    line.rewind(1)
    line.stray(3)
    line.check()
    line.rewind(0)

    line.follow(PAST_A_CHECKPOINT)
    line.undo()
    line.stray(1)
    line.rewind(PAST_A_CHECKPOINT - 1)
    line.rewind(20)
    line.undo()
    line.stray(2)
    line.check()
    line.rewind(20)

    last = len(line.file["moves"])
    line.follow(last - 4)
    line.rewind(last - 6)
    line.stray(2)
    table = line.table
    play_on(table, 100)

    assert table.status == "finished"
    assert standing(table) != [entry["move"] for entry in line.file["moves"]]
    replayed = [frames.at_start(table), *(after for _, after in frames.of_standing_moves(table))]
    assert replayed[: len(line.positions)] == line.positions
    assert ann.page(table, "replay/", move=21).status_code == 200
    assert imported(exported(ann, table)).result == table.result

    practice = play_on_from(ann, table, move=10)
    play_on(practice, 3)
    rewind(mod, practice, 0)
    assert bytes(practice.snapshot) == line.positions[10]
    play_on(practice, 3)
    assert manage("checkgames") == ["Checked 3 tables; none differs."]


def test_a_rewind_across_a_bug_fix(line):
    line.follow(5)
    register(replace(line.table.game, fixes=line.table.game.fixes + 1))
    line.follow(7)
    for kept in (5, 1):
        line.rewind(kept)
        line.stray(2)
        line.check()
