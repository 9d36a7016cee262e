import re

import pytest

from portal.play.templatetags.tabletop import sentence


@pytest.mark.parametrize(
    ("text", "unbroken"),
    [
        ("Took 12 [wood|wood] and 1 [food|food], twice.", ["12 *", "1 *,"]),
        ("Out fell [red|red] [blue|blue].", ["*."]),
        ("Round 2 began.", []),
    ],
)
def test_an_icon_stays_on_the_line_of_its_number_and_its_stop(text, unbroken):
    drawn = re.sub("<svg.*?</svg>", "*", sentence(text))

    assert re.findall('<span class="unbroken">(.*?)</span>', drawn) == unbroken
