import pytest

from games.agricola.orders.wording import worded


@pytest.mark.parametrize(
    ("move", "words"),
    [
        ("done", "do no more"),
        ("rooms b1", "build a room on b1"),
        ("stables c1 e1 e3", "build stables on c1, e1 and e3"),
        ("plow c1 c2 using riding_plow", "plow c1 and c2 using the Riding Plow"),
        ("fence d1 e1 + d2", "fence a pasture on d1 and e1, another on d2"),
        ("sow grain c1 c2 vegetable bean_field", "sow grain on c1 and c2, and vegetable on the Bean Field"),
        ("sow 2 grain 1 vegetable", "sow 2 grain and 1 vegetable"),
        ("bake 1 cook 1 sheep", "bake 1 grain and cook 1 sheep"),
        ("take 1 reed 1 stone", "take 1 reed and 1 stone"),
        ("play cook", "play the Cook"),
        (
            "play cooking_hearth_4 return fireplace_2",
            "buy the Cooking Hearth (4 clay), returning the Fireplace (2 clay)",
        ),
    ],
)
def test_a_move_is_put_in_words(move, words):
    assert worded(move) == words
