"""Schemathesis on the site's own OpenAPI document. Real tables and tokens take it past 404 and 409."""

import json

import hypothesis
import pytest
import requests
import schemathesis
from hypothesis import strategies as st
from schemathesis import GenerationMode, checks
from schemathesis.specs.openapi import checks as conformance

from portal.play.models import Fault
from tests.fuzz.fuzzing import SEED, SIZE, hang_guard, rolled_back
from tests.fuzz.games import SLUGS
from tests.fuzz.mutations import ODD_NUMBERS, ODD_TEXTS
from tests.portal.positions import play_on

CHECKS = [
    checks.not_a_server_error,
    conformance.status_code_conformance,
    conformance.content_type_conformance,
    conformance.response_headers_conformance,
    conformance.response_schema_conformance,
]
# Each route, with the answers that it must be brought to give.
ROUTES = {
    "POST /tables": {201, 422},
    "POST /tables/{id}/join": {200},
    "GET /tables/{id}": {200},
    "POST /tables/{id}/moves": {200, 422},
    "GET /tables/{id}/orders": {200},
    "POST /tables/{id}/orders": {200, 422},
    "GET /tables/{id}/log": {200},
    "GET /turns": {200},
}
odd_texts = st.lists(st.sampled_from(ODD_TEXTS), max_size=3).map("".join)


@pytest.fixture
def tables(clock, a_table, ann, bob, cat):
    """As ann sees them: three that wait for her move, one to join, one to watch, and the id of a secret."""
    own = [a_table(ann, bob, cat, game=slug) for slug in SLUGS]
    for table in own:
        while not ann.seat(table).owed:
            play_on(table, 1)
    others = [a_table(bob, players=2), a_table(bob, cat)]
    seen = [ann.read(table) | {"orders": examples_of_orders(ann, table)} for table in own]
    return [*seen, *map(ann.read, others), {"id": a_table(bob, cat, private=True).pk}]


def examples_of_orders(person, table):
    examples = person.api("GET", f"/tables/{table.pk}/orders").json()["examples"]
    return [*(each["order"] for each in examples), "order cancel all"]


def make_real(case, tables, draw):
    """Some parts of a generated request give way to real ones, and the rest stay as they were.

    Any new body is given back, since Schemathesis fails on half a surrogate pair in a case's own.
    """
    has_body = isinstance(case.body, dict)
    table = draw(st.sampled_from(tables[:3] * 3 + tables if has_body else tables))
    if "id" in case.path_parameters and draw(st.integers(0, 5)) < 5:
        case.path_parameters["id"] = table["id"]
    if not has_body:
        return None
    if "order" in case.body and table.get("orders"):
        legal = st.sampled_from(table["orders"])
        real = {
            "token": table["decision"]["token"],
            "order": draw(legal | st.tuples(legal, odd_texts).map("".join)),
        }
    elif "token" in case.body and table.get("decision"):
        legal = st.sampled_from(table["decision"]["examples"])
        real = {
            "token": table["decision"]["token"],
            "move": draw(legal | st.tuples(legal, odd_texts).map("".join)),
        }
    elif "game" in case.body:
        options = st.dictionaries(
            st.sampled_from(["variant", "leave_out", "start"]) | odd_texts, odd_texts, max_size=1
        )
        real = {"game": table.get("game", "bazaar"), "players": 3, "bots": 2, "options": draw(options)}
        real |= {"move_seconds": 3600, "bank_seconds": 0, "least_on_time": 0, "bot_level": "easy"}
        real |= {"lowest_rating": None, "highest_rating": None}
    else:
        return None
    spared = draw(st.none() | st.sampled_from(sorted(real)))
    body = case.body | {name: value for name, value in real.items() if name != spared}
    if spared and draw(st.booleans()):
        body[spared] = draw(odd_texts if isinstance(real[spared], str) else st.sampled_from(ODD_NUMBERS))
    return body


def send(case, new_body, browser, token):
    """Through Django's own client, which leaves the test's transaction open."""
    wanted = case.as_transport_kwargs(base_url="http://testserver")
    content = new_body or wanted.get("json")
    # Unlike that of `requests`, this encoder can write half a surrogate pair.
    body = wanted.get("data") if content is None else json.dumps(content)
    request = requests.Request(
        wanted["method"], wanted["url"], params=wanted.get("params"), data=body
    ).prepare()
    headers = {"Authorization": f"Bearer {token}"}
    answer = browser.generic(
        request.method, request.path_url, request.body or b"", "application/json", headers=headers
    )
    listed = {name.lower(): [value] for name, value in answer.items()}
    return schemathesis.Response(answer.status_code, listed, answer.content, request, elapsed=0, verify=False)


def test_no_request_fails_and_every_answer_is_as_the_document_says(fuzz, tables, ann, client, caplog):
    schema = schemathesis.openapi.from_dict(ann.api("GET", "/openapi.json").json())
    operations = {each.ok().label.replace("/api/v1", ""): each.ok() for each in schema.get_all_operations()}
    assert set(operations) == set(ROUTES)

    for route, operation in operations.items():
        cases = st.one_of(operation.as_strategy(generation_mode=mode) for mode in GenerationMode)

        @hypothesis.seed(SEED)
        @hypothesis.settings(
            max_examples=SIZE * (50 if 422 in ROUTES[route] else 20),
            database=None,
            deadline=None,
            suppress_health_check=list(hypothesis.HealthCheck),
        )
        @hypothesis.given(route=st.just(route), case=cases, data=st.data())
        def check(route, case, data):
            new_body = make_real(case, tables, data.draw)
            token = data.draw(st.sampled_from([ann.api_token] * 9 + ["tp_\xff\x00"]))
            with hang_guard(), rolled_back():
                answer = send(case, new_body, client, token)
                assert not Fault.objects.exists()
            fuzz.outcomes[route, answer.status_code] += 1
            case.validate_response(answer, checks=CHECKS)

        check()
    fuzz.conclude(*((route, status) for route, statuses in ROUTES.items() for status in statuses))
    assert not [record.message for record in caplog.records if record.levelname == "ERROR"]
