"""Ann has only her mailbox: all that she knows of the game is in it, and she answers from it."""

from itertools import count

import pytest

from games.kit import Dice
from tests.portal.commands import manage
from tests.portal.databases import once_on_postgresql

BOTS = {"agricola": 1, "bargello": 1, "florence": 2}


def some_choice(letter, dice):
    """One from the first list, which holds the turn's own moves. Now as a number, now in words."""
    first_list = letter.text.partition("YOUR CHOICES")[2].split("\n\n")[1]
    move, number = dice.pick(
        [each for each in letter.choices.items() if f"{each[1]}. {each[0]}" in first_list]
    )
    return dice.pick(
        [number, f"Hi,\n\n{number}.\n\nThanks,\nAnn", move, f"{move.upper()}\n\nSent from my iPhone"]
    )


@pytest.mark.parametrize("game", once_on_postgresql("bargello", BOTS))
def test_a_whole_game_by_mail(post, clock, a_table, ann, game):
    table, dice = a_table(ann, game=game, bots=BOTS[game]), Dice(game)

    for sweeps in count():
        assert sweeps < 2000
        letters = post.to(ann)
        assert not any("Nothing was played" in letter.text for letter in letters), letters[0].text
        if endings := [letter for letter in letters if "The game is over:" in letter.text]:
            break
        if letters and letters[-1].choices:
            post.send(letters[-1].reply(some_choice(letters[-1], dice), html_only=dice.roll(3) == 0))

    table.refresh_from_db()
    assert set(table.moves.filter(seat=0).values_list("source", flat=True)) == {"mail"}
    assert f"ann, {table.result['scores'][0]} point" in endings[0].text
    manage("checkgames")
