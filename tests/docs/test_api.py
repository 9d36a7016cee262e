"""The API's tables against its OpenAPI document and its refusals."""

import json
import re
from http import HTTPStatus

import pytest

from portal.api import schemas
from portal.api.routes import api
from portal.site.refusals import Refusal
from tests.docs.manual import ROOT, code_in, page

API = page("docs/api.md")
ROUTES = {route.strip("`"): cells for route, *cells in API.rows("Route")}


def kinds_of(refusal):
    return [refusal, *(kind for each in refusal.__subclasses__() for kind in kinds_of(each))]


def names_in(sample):
    return set(re.findall(r'"(\w+)"(?=[,:}])', re.sub(r': "\w+"', ": 0", sample)))


def test_the_routes_and_their_bodies_are_those_of_the_openapi_document():
    document = api.get_openapi_schema()
    bodies = {}
    for path, methods in document["paths"].items():
        for method, operation in methods.items():
            named = re.search(r"schemas/(\w+)", json.dumps(operation.get("requestBody")))
            fields = document["components"]["schemas"][named[1]]["properties"] if named else ()
            bodies[f"{method.upper()} {path.removeprefix('/api/v1')}"] = set(fields)

    assert {route: names_in(body) for route, (body, _) in ROUTES.items()} == bodies


def test_a_new_table_has_the_stated_defaults():
    sample = (
        ROUTES["POST /tables"][0].strip("`").replace('"game", "players"', '"game": "bargello", "players": 2')
    )

    assert json.loads(sample) == schemas.NewTable(game="bargello", players=2).model_dump()


@pytest.mark.parametrize(
    ("route", "shapes"),
    [("GET /turns", [schemas.Turns, schemas.Turn]), ("GET /tables/{id}/log", [schemas.Log, schemas.LogItem])],
)
def test_the_sample_of_a_list_has_its_fields(route, shapes):
    assert names_in(code_in(ROUTES[route][1])[0]) == {name for shape in shapes for name in shape.model_fields}


@pytest.mark.parametrize(
    ("heading", "shape", "inner"),
    [
        ("the-table", schemas.Table, {"result": schemas.Result}),
        ("the-decision", schemas.Decision, {"offers": schemas.Offer}),
        (
            "standing-orders",
            schemas.Orders,
            {"items": schemas.Order, "examples": schemas.OrderExample, "reports": schemas.OrderReport},
        ),
    ],
)
def test_a_table_of_fields_is_whole(heading, shape, inner):
    rows = {name: holds for names, holds in API.rows("Field", heading) for name in code_in(names)}

    assert set(rows) == set(shape.model_fields)
    for name, part in inner.items():
        assert names_in(code_in(rows[name])[0]) == set(part.model_fields)


def test_each_error_has_the_status_and_the_code_that_the_site_sends():
    statuses = {status.name.lower(): status for status in HTTPStatus}
    statuses |= {kind.code: kind.status for kind in kinds_of(Refusal)}
    source = "".join(path.read_text() for path in ROOT.glob("portal/**/*.py"))
    statuses |= {code: int(status) for status, code in re.findall(r'error\(\s*(\d{3}),\s*"(\w+)"', source)}

    for status, codes, _ in API.rows("Status"):
        for code in code_in(codes):
            assert statuses[code] == int(status) if code in statuses else f'"{code}"' in source, code
