from games.florence.game import FLORENCE
from games.kit.briefing import WIDEST_DRAWING
from tests.games.briefings import Mail
from tests.games.florence.positions import ANN, BEN, finished, in_auctions, in_turn, starting

HAND = "Your purse and hand"


def mail(position, seat=ANN):
    return Mail(position.match.sight(seat).briefing())


def test_a_principality_names_its_free_squares_and_brackets_those_beside_a_building():
    position = in_turn(ann={"tiles": "tower e7 f7 g7, park d1 d2 e1"})
    assert mail(position).sections["Your principality"].drawing == [
        " a7   b7   c7  (d7) TOWE TOWE TOWE",
        " a6   b6   c6   d6  (e6) (f6) (g6)",
        " a5   b5   c5   d5   e5   f5   g5",
        " a4   b4   c4   d4   e4   f4   g4",
        "(a3) (b3) (c3)  d3   e3   f3   g3",
        "#### #### #### PARK  e2   f2   g2",
        "#### #### #### PARK PARK  f1   g1",
    ]


def test_a_profession_shows_its_value_and_what_it_still_wants():
    ann = {"hand": "poet", "tiles": "lake", "jesters": 1, "bonus": "lakes", "florins": 900}
    assert mail(in_auctions(ann=ann)).lines(HAND) == [
        "900 florins",
        "Poet: worth 6, with your Lake; wants Theater +4 and Travel +3",
        "Bonus card “lakes”: +2 per lake. Adds 2 now",
    ]


def test_the_purse_and_the_hand_stay_out_of_the_public_sections():
    position = in_turn(ann={"hand": "poet", "prestige": "most_lakes", "florins": 100})
    assert "A building costs 700, and you have 100 florins and 0 points to sell." in mail(position).lines(
        HAND
    )
    for secret in ("100", "Poet", "Most lakes"):
        assert secret not in mail(position).public_text()


def test_a_rival_takes_three_lines():
    ben = {"points": 5, "tiles": "tower, lake", "builders": 1, "freedoms": "travel", "works": "poet"}
    assert mail(in_turn(ben=ben)).lines("Ben") == [
        "5 points, 1 work, 1 builder, freedom of Travel",
        "Tower, 1 lake; 36 empty squares",
        "Holds 3 professions. On the table: Poet",
    ]


def test_the_deal_says_what_each_choice_gives_back():
    glosses = mail(starting()).glosses("keep")
    assert len(set(glosses.values())) == 4
    assert all(gloss.startswith("Gives back the ") for gloss in glosses.values())


def test_a_bid_beyond_the_purse_says_what_it_would_sell():
    position = in_auctions(ben={"florins": 100, "points": 4}).script("Ann open jester")
    assert mail(position, BEN).glosses("bid") == {"bid 300": "Winning would sell 2 points"}


def test_a_landscape_comes_with_its_outline_and_a_few_places():
    position = in_auctions().script("Ann open lake, Ben pass, Cat pass")
    assert mail(position).sections["Tiles, to turn or flip as you like"].drawing == ["Lake", "[][]", "  [][]"]
    assert len(mail(position).glosses("place")) == 6
    assert mail(position).listings["place"].syntax


def test_every_building_has_two_places_and_a_wanted_one_leads_with_three():
    briefed = mail(in_turn(ann={"hand": "poet"}))
    kinds = [move.split()[1] for move in briefed.glosses("build")]
    assert kinds[:3] == ["theater"] * 3
    assert (len(kinds), len(set(kinds))) == (21, 10)
    assert next(iter(briefed.glosses("build").values())) == "For your Poet"
    assert max(map(len, briefed.sections["Tiles, to turn or flip as you like"].drawing)) <= WIDEST_DRAWING


def test_every_purchase_beyond_the_purse_says_what_it_would_sell():
    briefed = mail(in_turn(ann={"florins": 200, "points": 9}))
    assert all("ould sell 5 points" in gloss for gloss in briefed.glosses("build").values())
    assert briefed.glosses("bonus")["bonus"].startswith("Costs 300, which would sell 1 point")


def test_a_work_spends_the_least_bonus_card_that_will_do():
    ann = {"hand": "poet", "tiles": "lake", "jesters": 1, "bonus": "lakes landscapes"}
    assert mail(in_turn(ann=ann)).glosses("work") == {
        "work poet 3 with landscapes": "Worth 7: 3 points and 100 florins. Uses up 1 bonus card",
        "work poet 1 with landscapes": "Worth 7: 1 point and 500 florins. Uses up 1 bonus card",
        "work poet 0 with landscapes": "Worth 7: 700 florins. Uses up 1 bonus card",
        "work poet 4 with landscapes lakes": "Worth 9: 4 points and 100 florins. Uses up 2 bonus cards",
    }


def test_a_recruit_is_valued_for_the_reader_even_out_of_turn():
    position = in_turn(BEN, ann={"hand": 1, "recruiting": 1, "freedoms": "travel"}, ben={"works": "poet"})
    assert mail(position).glosses("recruit") == {
        "recruit poet": "Worth 5, with your Travel; wants Theater +4 and Lake +3. From Ben"
    }


def test_final_points_include_the_prestige_cards():
    briefed = mail(finished(ben={"points": 10, "jesters": 1, "prestige": "most_jesters"}))
    assert briefed.lines("Ben") == ["16 points, 1 jester"]
    assert not briefed.listings


def test_a_synonym_opens_a_move():
    assert FLORENCE.rules.is_move("End my turn")
    assert not FLORENCE.rules.is_move("Take care!")
