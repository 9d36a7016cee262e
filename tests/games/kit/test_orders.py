import pytest

from games.kit import IllegalMove
from games.kit.orders import Ranking
from games.kit.orders.reading import is_order
from games.kit.running import order_book as books
from games.kit.running.order_book import Book, is_cancellation
from tests.bazaar.game import BAZAAR
from tests.bazaar.orders import Planting, TollAnswer


class AnswerTo(TollAnswer, frozen=True, tag="answer_to"):
    @property
    def key(self):
        return self.word


def test_an_order_is_known_by_its_first_word():
    assert is_order(" ORDER: toll pay")
    assert not is_order("orders")
    assert is_cancellation("Order, cancel all")
    assert not is_cancellation("order toll cancel")


@pytest.mark.parametrize(
    ("named", "left"),
    [
        ("limit", ["open", "open late"]),
        ("limit lake", ["limit park", "open", "open late"]),
        ("open", ["limit lake", "limit park", "open late"]),
        ("all", []),
    ],
)
def test_cancelling_takes_the_key_or_else_all_that_begin_so(named, left):
    book = Book(BAZAAR.orders, map(AnswerTo, ["limit lake", "limit park", "open", "open late"]))
    book.cancel(f"order cancel {named}")
    assert list(book.standing) == left


def test_a_full_book_still_takes_a_replacement(monkeypatch):
    monkeypatch.setattr(books, "MOST_ORDERS", 1)
    assert Book(BAZAAR.orders, [TollAnswer("pay")]).give("order toll refuse", None) == [TollAnswer("refuse")]
    with pytest.raises(IllegalMove, match="Cancel one first"):
        Book(BAZAAR.orders, [Planting(("a1", "a2"), 1)]).give("order toll refuse", None)


def test_each_rank_can_go_up_or_away():
    ranks = Ranking.of("", "abc", str.upper, "".join).ranks
    assert [rank[:3] for rank in ranks] == [("A", "", "bc"), ("B", "bac", "ac"), ("C", "acb", "ab")]
