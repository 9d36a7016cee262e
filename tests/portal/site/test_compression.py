import gzip

import pytest

BROWSER = {"Accept-Encoding": "gzip, deflate, br"}


def test_a_page_is_compressed_and_its_length_varies(visitor):
    plain = visitor.get("/rules/agricola/")
    pages = [visitor.browser.get("/rules/", headers=BROWSER) for _ in range(8)]
    packed = visitor.browser.get("/rules/agricola/", headers=BROWSER)

    assert gzip.decompress(packed.content) == plain.content
    assert int(packed["Content-Length"]) == len(packed.content) < len(plain.content) / 2
    assert (packed["Content-Encoding"], "Content-Encoding" in plain) == ("gzip", False)
    assert all("Accept-Encoding" in each["Vary"] for each in (packed, plain))
    assert len({len(page.content) for page in pages}) > 1


@pytest.mark.parametrize(
    ("accepted", "is_packed"),
    [("br,GZIP", True), ("gzip;q=0.5", True), ("gzip; q=1.0, br", True), ("gzip;q=0", False), ("br", False)],
)
def test_only_for_those_who_take_it(visitor, accepted, is_packed):
    page = visitor.browser.get("/", headers={"Accept-Encoding": accepted})
    assert ("Content-Encoding" in page) == is_packed


@pytest.mark.parametrize(
    ("site", "query", "is_packed"),
    [
        ("cross-site", "?step=None&draft=bid", False),
        ("same-site", "?step=None&draft=bid", False),
        ("same-origin", "?step=None&draft=bid", True),
        ("cross-site", "", True),
    ],
)
def test_not_when_another_site_chose_some_of_its_text(stocking, ann, site, query, is_packed):
    page = ann.browser.get(stocking.get_absolute_url() + query, headers={**BROWSER, "Sec-Fetch-Site": site})
    assert (page.status_code, "Content-Encoding" in page) == (200, is_packed)


@pytest.mark.parametrize("address", ["/api/v1/openapi.json", "/archive/mine.csv"])
def test_other_answers_are_left_alone(ann, address):
    answer = ann.browser.get(address, headers=BROWSER)
    assert (answer.status_code, "Content-Encoding" in answer) == (200, False)
