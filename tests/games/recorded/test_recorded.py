import pytest

from portal.history.files import gamefile
from portal.history.files.proving import prove
from tests.games.recorded import record
from tests.games.recorded.record import FOLDER, wanted


def test_every_game_has_a_file_for_every_number_of_players():
    for table in wanted():
        assert table.path.exists(), "Run python -m tests.games.recorded.record"
        file = gamefile.read(table.path.read_bytes())
        assert (file.game, len(file.players)) == (table.game.slug, table.players)
        assert table.options.items() <= file.options.items()


@pytest.mark.parametrize("path", sorted(FOLDER.glob("*.json")), ids=lambda path: path.stem)
def test_a_frozen_game_replays_to_the_same_scores(path):
    """If this fails, see record.py."""
    file = gamefile.read(path.read_bytes())
    proof = prove(file)
    assert (proof.result.scores, proof.result.places) == (file.result.scores, file.result.places)
    assert not proof.doubt


def test_recording_leaves_the_files_that_exist_alone(monkeypatch, tmp_path):
    monkeypatch.setattr(record, "FOLDER", tmp_path)
    for table in wanted():
        table.path.write_text("frozen")
    record.record_missing()
    assert {path.read_text() for path in tmp_path.iterdir()} == {"frozen"}
