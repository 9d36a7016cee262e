import re
from xml.etree import ElementTree

import pytest

from games.bargello.cloth.patterns import CREAM, WOOLS
from games.bargello.cloth.stitching import STATIC, draw, pictures
from games.bargello.rules.components import TAPESTRIES, Tapestry

every_card = pytest.mark.parametrize("card", TAPESTRIES.values(), ids=list(TAPESTRIES))


def wools_in_view(picture: str) -> set[str]:
    """The wools with a stitch that starts in the part left by cropping the picture to 5:3."""
    return {
        path.attrib["stroke"]
        for path in ElementTree.fromstring(picture).findall(".//{*}path")
        if any(11 < float(top) < 109 for top in re.findall(r" (\S+?)v", path.attrib["d"]))
    }


def test_the_committed_files_are_what_the_generator_draws() -> None:
    paths = [*STATIC.glob("cloth/*"), STATIC / "cover.svg"]

    assert {path: path.read_text(encoding="utf-8") for path in paths} == pictures()


def test_the_cover_is_the_beacon_flame() -> None:
    assert pictures()[STATIC / "cover.svg"] == draw(TAPESTRIES["T06"])


def test_all_forty_cards_differ() -> None:
    assert len({draw(card) for card in TAPESTRIES.values()}) == 40


@every_card
def test_a_card_shows_all_of_its_colours(card: Tapestry) -> None:
    shown = wools_in_view(draw(card))

    assert all(shown.intersection(WOOLS[colour]) for colour in card.threads)


@every_card
def test_a_card_shows_no_other_hue(card: Tapestry) -> None:
    own_wools = {wool for colour in card.threads for wool in WOOLS[colour]}

    assert set(re.findall(r'stroke="(.*?)"', draw(card))) <= own_wools | {CREAM}


@every_card
def test_a_picture_is_small_and_needs_no_styles(card: Tapestry) -> None:
    picture = draw(card)

    assert len(picture) <= 8000
    assert "style" not in picture
