import pytest

from games.kit import Event, icon, who
from games.kit.events import IconMark, SeatMark, pieces, plain_text

SENTENCE = f"{who(1)} gave {icon('thread-red', 'red')}{icon('coin', '2 coins')} to {who(0)}."


@pytest.mark.parametrize(
    ("audience", "reached"), [(None, [0, 1, 2, None]), ((0, 2), [0, 2]), ((0,), [0]), ((), [])]
)
def test_an_event_reaches_only_its_audience(audience, reached):
    event = Event("drew", "A card.", audience=audience)
    assert [seat for seat in (0, 1, 2, None) if event.reaches(seat)] == reached


def test_a_sentence_splits_into_text_and_marks():
    icons = [IconMark("thread-red", "red"), IconMark("coin", "2 coins")]
    assert list(pieces(SENTENCE)) == [SeatMark(1), " gave ", *icons, " to ", SeatMark(0), "."]


def test_plain_text_spells_out_names_and_icons():
    assert plain_text(SENTENCE, ["Ann", "Ben"]) == "Ben gave red2 coins to Ann."


def test_a_name_is_never_read_as_a_mark():
    assert plain_text(f"{who(0)} won.", [r"[@1]\1", "Ben"]) == r"[@1]\1 won."


def test_other_brackets_are_plain_text():
    assert list(pieces("[a] [@x] [|]")) == ["[a] [@x] [|]"]
