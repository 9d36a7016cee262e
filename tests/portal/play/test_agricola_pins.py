"""Coming back to a game of Agricola, each line of news has its pin on the board."""

import re

from tests.games.agricola.deck.tables import placing
from tests.games.agricola.positions import BEN, a_farm, starting
from tests.portal.positions import go_on_from


def pins_on(page):
    return sorted(map(int, re.findall(r'class="pin on"[^>]*>(\d+)<', page.text)))


def test_spaces_squares_cards_farms_and_the_round_are_each_pinned(a_table, ann, bob):
    ben = a_farm(hand="maid", grain=1)
    table = go_on_from(placing(seat=BEN, at_home=0, ben=ben), a_table(ann, bob, game="agricola"))
    table.log.all().delete()
    bob.play(table, "place plow", "plow c1", "eat 1 grain", "place occupation", "play maid")

    spots = set(table.log.values_list("spot", flat=True))
    assert spots > {"space-plow", "square-1-c1", "farm-1", "space-occupation", "cards-1", "rounds"}
    assert pins_on(ann.page(table)) == [1, 2, 3, 4, 5, 6, 7]


def test_a_card_that_is_passed_to_me_is_pinned_on_my_cards(a_table, ann, bob):
    ben = a_farm(hand="market_stall", grain=1)
    table = go_on_from(placing("improvement", seat=BEN, ben=ben), a_table(ann, bob, game="agricola"))
    bob.play(table, "place improvement", "play market_stall")
    assert 'class="pin on"' in ann.page(table).text.partition('id="my-cards"')[2].partition("<header")[0]


def test_picks_in_a_draft_are_pinned(a_table, ann, bob):
    table = go_on_from(starting(2, variant="standard", draft="yes"), a_table(ann, bob, game="agricola"))
    table.log.all().delete()
    bob.play(table, bob.read(table)["decision"]["examples"][0])
    assert pins_on(ann.page(table)) == [1]
