from tests.portal.commands import manage
from tests.portal.pages import words


def test_a_game_against_bots_can_be_ended_and_stops_waiting(a_table, ann):
    table = a_table(ann, bots=2)
    assert "End this game early" in words(ann.page(table))

    ann.act(table, "abandon")

    answer = ann.read(table)
    assert (answer["status"], answer["decision"], answer["result"]) == ("abandoned", None, None)
    assert ann.api("GET", "/turns").json() == {"items": []}
    assert not table.seats.filter(deadline__isnull=False).exists()
    assert "ended before the final score" in words(ann.page(table))
    manage("checkgames")


def test_nobody_can_end_a_game_that_someone_else_is_playing(a_table, stocking, ann, cat):
    alone = a_table(ann, bots=1)

    assert "End this game early" not in words(ann.page(stocking))
    ann.act(stocking, "abandon")
    cat.act(alone, "abandon")

    assert [ann.read(table)["status"] for table in (stocking, alone)] == ["running", "running"]
