from tests.portal.lobby.rooms import tables_on
from tests.portal.stock import add_games


def test_each_list_stays_short_with_1000_games(league, ann, bob):
    add_games(1000, league, ann.user, bob.user)

    for address in (
        "/",
        "/tables/",
        "/tables/mine/",
        "/tables/organised/",
        "/events/",
        league.get_absolute_url(),
    ):
        page = ann.get(address)
        assert page.status_code == 200
        assert len(tables_on(page)) + page.text.count('href="/events/') < 120
    assert 'href="/tables/mine/"' in ann.get("/").text
    events = ann.get("/events/", mine=2, page="9" * 30)
    assert (events.context["mine"].number, events.context["page"].number) == (2, 5)
