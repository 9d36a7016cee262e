import pytest

from tests.games.florence.orders.attending import Table
from tests.games.florence.positions import ANN, BEN, CAT, CROWDED, in_auctions, in_turn


def jester_on_sale(**parts):
    position = in_auctions(4, first=BEN, **parts).script("Ben open lake, Cat pass, Dan pass, Ann pass")
    return Table(position.script("Ben place e6 f6 f5 g5, Cat open jester"))


@pytest.mark.parametrize(
    ("text", "orders"),
    [
        ("order limit 900", ["limit jester 900"]),
        ("Order: bid up to 1,200 florins.", ["limit jester 1200"]),
        ("order limit 600 for the builder", ["limit builder 600"]),
        ("order limit 900 fl. builder, 500 park", ["limit park 500", "limit builder 900"]),
        (
            "order limit 900 builder, 500 park, forest 0",
            ["limit forest 0", "limit park 500", "limit builder 900"],
        ),
        ("order limit to 900", ["limit jester 900"]),
        ("order pass", ["limit jester 0"]),
        ("order pass on the park and the builder", ["limit park 0", "limit builder 0"]),
        ("order limits: Builders 600, prestige card pass", ["limit builder 600", "limit prestige 0"]),
        ("order limit forest and park up to 300", ["limit forest 300", "limit park 300"]),
        ("order open the park, then recr, else decline", ["open park recruiting decline"]),
        ("order open lake park", ["open lake park"]),
        ("order decline", ["open decline"]),
        ("order place the park on E1, d2 and d1", ["place park d1 d2 e1"]),
        ("order if I win a park, put it on d1 d2 e1", ["place park d1 d2 e1"]),
    ],
)
def test_an_order_is_read_forgivingly(text, orders):
    table = jester_on_sale()
    table.give(ANN, text)
    assert table.standing() == [f"order {each}" for each in orders]


@pytest.mark.parametrize("others", ["others 0", "and all the others pass", "pass on the rest"])
def test_the_others_are_the_stacks_not_named_that_the_player_could_still_get(others):
    table = jester_on_sale(ann={"builders": 3})
    table.give(ANN, f"order limit 900 {others}")
    limits = ["forest 0", "park 0", "jester 900", "prestige 0", "recruiting 0"]
    assert table.standing() == [f"order limit {each}" for each in limits]


@pytest.mark.parametrize(
    ("text", "because"),
    [
        ("order dance", "write “limit”, “open”, “place” or “cancel”"),
        ("order limit", "Name each stack"),
        ("order limit jester", "expected the most to bid"),
        ("order limit jester 950", "multiple of 100"),
        ("order limit jester -100", "the most to bid"),
        ("order limit dragon 300", "Expected a stack"),
        ("order limit jester 300 jester 400", "two limits"),
        ("order limit 900, builder 500", "Name the stack for each limit"),
        ("order limit 900, builder 500, others 0", "Name the stack for each limit"),
        ("order limit jester 900 lake 300", "already been sold"),
        ("order limit forest 300", "no room for the forest"),
        ("order open", "Name the stacks"),
        ("order open lake", "already been sold"),
        ("order open park park", "named twice"),
        ("order open decline park", "must come last"),
        ("order place park", "its squares"),
        ("order place tower a3 b3 c3", "Expected a landscape"),
        ("order place park a3 b3 c3", "outline of the park"),
        ("order place park a2 a3 b3", "taken by your palazzo"),
    ],
)
def test_nonsense_is_refused_with_the_reason(text, because):
    assert because in jester_on_sale(ann={"tiles": CROWDED}).refusal(text)


@pytest.mark.parametrize(
    ("position", "text", "because"),
    [
        (in_auctions(), "order limit 900", "No auction is running"),
        (in_auctions().script("Ann decline"), "order open park", "You are out"),
        (in_auctions(first=CAT).script("Cat open park, Ann pass"), "order limit 900", "You have passed"),
        (in_turn(round=7), "order limit jester 900", "no more auctions"),
        (in_turn(round=7), "order place park d1 d2 e1", "no more auctions"),
    ],
)
def test_an_order_that_could_never_act_is_refused(position, text, because):
    assert because in Table(position).refusal(text)
