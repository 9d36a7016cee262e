"""Each caption of Agricola's guide is true of its figure."""

import html
import re

import pytest

# What the picture holds, and what the caption says of it.
FIGURES = [
    (
        ["stone rooms on a1, a2, a3 and b3;", "a stable on e3"],
        "4 stone rooms, 5 fields, 4 pastures and a stable. No square is left unused.",
    ),
    (['aria-current="step">3', "Reed: Taken by", "Fishing: 3 food"], "Round 3"),
    (["wood rooms on a1 and a2", 'aria-label="a3, which is unused" aria-pressed="true"'], "room on a3"),
    (['#i-grain"', '#i-vegetable"'], "1 grain becomes 3, and 1 vegetable becomes 2"),
    (["a pasture for 4 on e3", 'value="fence d1 d2"'], "3 squares takes 7 fences"),
    (["Woodcutter", "1 extra wood", "Fireplace"], "The Woodcutter"),
    (["<output>1</output>", "Everyone eats.", "make 2"], "1 sheep is cooked for 2 food"),
    ([">45<", "4 people</span> <b>12", "4 stone rooms</span> <b>8", "No cattle</span> <b>-1"], "scores 45"),
]


@pytest.fixture
def figures(visitor):
    page = " ".join(html.unescape(visitor.get("/rules/agricola/guide/").text).split())
    return re.findall(r"<figure.*?>(.*?)<figcaption>(.*?)</figcaption>", page)


def test_each_figure_shows_what_its_caption_says(figures):
    for (picture, caption), (shown, said) in zip(figures, FIGURES, strict=True):
        assert said in caption
        assert [each for each in shown if each not in picture] == [], caption


def test_the_pieces_in_the_figures_come_to_the_captions_numbers(figures):
    finished, _, _, sown, fenced, *_ = (picture for picture, _ in figures)
    assert [finished.count(each) for each in ('#plowed"', "a pasture for", '#fallow"')] == [5, 4, 0]
    assert [sown.count(each) for each in ('#i-grain"', '#i-vegetable"')] == [3, 2]
    assert re.search(r'class="new" d="([^"]*)"', fenced)[1].count("M") == 7


def test_the_showcase_has_crops_animals_and_piles(visitor):
    picture = visitor.get("/rules/agricola/showcase/").text.partition("<figure")[2]
    assert [each for each in ("#room-clay", "#i-grain", "#i-sheep", "heap") if each not in picture] == []
