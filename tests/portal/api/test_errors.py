import pytest
from django.test import Client

from portal.play.models import Table
from tests.portal.positions import everything_stored

TABLE = {"game": "bazaar", "players": 2}


def short(value):
    return ascii(value)[:40]


def assert_error(answer, status, code=None):
    body = answer.json()
    assert (answer.status_code, set(body)) == (status, {"error", "message"})
    assert all(isinstance(text, str) and text.encode() for text in body.values())
    assert code in (None, body["error"])


@pytest.mark.parametrize(
    "header", ["", "Bearer", "Bearer wrong", "Basic YTpi", "Bearer é\0", "tp_x"], ids=short
)
def test_a_missing_or_wrong_token_is_401(ann, header):
    answer = ann.browser.get("/api/v1/turns", headers={"Authorization": header})
    assert_error(answer, 401, "unauthorized")
    assert answer["WWW-Authenticate"] == "Bearer"


def test_the_api_needs_no_csrf_token(ann):
    headers = {"Authorization": f"Bearer {ann.api_token}"}
    answer = Client(enforce_csrf_checks=True).post(
        "/api/v1/tables", TABLE, "application/json", headers=headers
    )
    assert answer.status_code == 201


@pytest.mark.parametrize(
    "body",
    [b"{", b"game=bazaar", b"\xff\xfe\xfd", b"[" * 50_000, b'{"players": ' + b"9" * 5000 + b"}"],
    ids=short,
)
def test_a_body_that_is_not_json_is_400(ann, body):
    assert_error(ann.api("POST", "/tables", body), 400)


@pytest.mark.parametrize("body", [b"", b"null", b"[]", b"7", b'"bazaar"', b"{}", b"true"])
@pytest.mark.parametrize("path", ["/tables", "/tables/1/moves"])
def test_a_body_of_the_wrong_shape_is_422(ann, path, body):
    assert_error(ann.api("POST", path, body), 422, "invalid_request")


@pytest.mark.parametrize(
    "mistake",
    [
        *({"game": game} for game in ("chess", "", "\0", "\ud800", 7, None, ["bazaar"])),
        *({"players": players} for players in (1, 6, -2, 10**30, 2.5, "2", True, None, float("nan"))),
        *({"bots": bots} for bots in (-1, 2, 10**30, "1")),
        *({"bot_level": level} for level in ("random", "", "\ud800", None)),
        *({"move_seconds": seconds} for seconds in (29, 0, -1, 10**30, "day")),
        *({"options": options} for options in ([], "x", {"rounds": "9"}, {"rounds": []}, {"\ud800": "\0"})),
        {"private": "yes"},
        {"practice": True},
        {"move_second": 60},
        {"\ud800": 1},
    ],
    ids=short,
)
def test_a_table_on_bad_terms_is_422(ann, mistake):
    assert_error(ann.api("POST", "/tables", {**TABLE, **mistake}), 422, "invalid_request")
    assert not Table.objects.exists()


def test_the_message_names_the_field(ann):
    assert "players" in ann.api("POST", "/tables", {"game": "bazaar"}).json()["message"]


@pytest.mark.parametrize(
    "move", ["bid 9", "", "\0", "bid \ud800", "x" * 50_000, 1, None, ["sell"]], ids=short
)
def test_an_illegal_move_is_422(trading, ann, move):
    stored = everything_stored(trading)
    body = {"token": ann.seat(trading).token, "move": move}
    assert_error(ann.api("POST", f"/tables/{trading.pk}/moves", body), 422)
    assert everything_stored(trading) == stored


@pytest.mark.parametrize("token", ["", "0" * 32, "\0", "é" * 5000], ids=short)
def test_a_stale_token_is_409_even_with_an_illegal_move(trading, ann, token):
    body = {"token": token, "move": "bid 9"}
    assert_error(ann.api("POST", f"/tables/{trading.pk}/moves", body), 409, "stale_token")


def test_a_move_sent_twice_is_409_the_second_time(trading, ann):
    body = {"token": ann.seat(trading).token, "move": "sell"}
    assert ann.api("POST", f"/tables/{trading.pk}/moves", body).status_code == 200
    assert_error(ann.api("POST", f"/tables/{trading.pk}/moves", body), 409, "already_played")


@pytest.mark.parametrize("after", ["-1", "x", "9" * 30, "%00"])
def test_a_bad_place_in_the_log_is_422(trading, ann, after):
    assert_error(ann.api("GET", f"/tables/{trading.pk}/log?after={after}"), 422)


@pytest.mark.parametrize("path", ["/", "/nothing", "/tables/1", "/tables/x", "/tables/-1", "/turns/", "/%00"])
def test_an_unknown_address_is_404(ann, path):
    assert_error(ann.api("GET", path), 404, "not_found")


@pytest.mark.parametrize(
    ("method", "path", "allowed"),
    [("GET", "/tables", "POST"), ("DELETE", "/tables/1", "GET"), ("POST", "/turns", "GET")],
)
def test_a_wrong_method_is_405(ann, method, path, allowed):
    answer = ann.api(method, path)
    assert_error(answer, 405)
    assert answer["Allow"] == allowed


def test_a_crash_has_the_same_shape(trading, ann):
    Table.objects.update(result={"damaged": True})
    headers = {"Authorization": f"Bearer {ann.api_token}"}
    answer = Client(raise_request_exception=False).get(f"/api/v1/tables/{trading.pk}", headers=headers)
    assert_error(answer, 500)


def test_too_many_tables_is_429_unless_limits_are_lifted(clock, settings, ann):
    for _ in range(60):
        assert ann.api("POST", "/tables", TABLE).status_code == 201
    assert_error(ann.api("POST", "/tables", TABLE), 429, "rate_limited")
    settings.RATE_LIMITS = False
    assert ann.api("POST", "/tables", TABLE).status_code == 201
