import pytest

from portal.play.models import Table
from tests.portal.lobby.rooms import organise

TABLE = {"game": "bazaar", "players": 2}


def test_a_table_with_requirements_refuses_with_a_code_of_its_own(ann, bob):
    body = {**TABLE, "least_on_time": 90, "lowest_rating": 1600, "highest_rating": None}
    number = ann.api("POST", "/tables", body).json()["id"]

    refusal = bob.api("POST", f"/tables/{number}/join")

    assert Table.objects.get().least_on_time == 90
    assert (refusal.status_code, refusal.json()["error"]) == (403, "requirement_not_met")
    assert "1600 or more" in refusal.json()["message"]


@pytest.mark.parametrize(
    "mistake", [{"least_on_time": -1}, {"lowest_rating": 10**30}, {"highest_rating": "1500"}], ids=str
)
def test_a_requirement_out_of_range_is_invalid(ann, mistake):
    assert ann.api("POST", "/tables", {**TABLE, **mistake}).json()["error"] == "invalid_request"


def test_joining_takes_the_seat_that_is_held_for_you_and_no_other(ann, bob, cat):
    path = f"/tables/{organise(ann, 'bot bob').pk}/join"
    assert cat.api("POST", path).json()["error"] == "table_closed"
    assert bob.api("POST", path).json()["seat"] == 1
