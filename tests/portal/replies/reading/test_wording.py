"""What a player may write, and what is too doubtful to play."""

import pytest

from portal.replies.reading import MOST_LINES, Unclear
from tests.portal.replies.reading.mails import above_quote, read

DISCLAIMER = """This e-mail and any attachments are confidential and intended solely for the
use of the addressee. If you are not the intended recipient, you must not
take any action in reliance on it. Please notify the sender and ignore it.

Example Ltd is registered in England, no. 01234567. Registered office: 3 High
Street, Exampleton EX1 2AB."""


@pytest.mark.parametrize(
    "text",
    [
        *(
            "3",
            "3.",
            "#3",
            "3)",
            "(3)",
            "[3]",
            "No. 3",
            "Nr. 3",
            "n° 3",
            "choice 3",
            "Option #3",
            "*3*",
            "３",
        ),
        *("3 please", "3, please.", "Please 3", "3!", "**3**.", '"3"', "③", "3️⃣", "3 🙂", "3 :)", "３。"),
        *(
            "\u00a03\u00a0",
            "\ufeff\u200b3",
            "Hi, 3",
            "Hi 3",
            "Hello Turnpost, 3 please. Thanks, Ann",
            "OK, 3",
        ),
        *("3 bitte", "3, merci", "3でお願いします", "3 Sent from my iPhone", "3, thanks!", "Hi Bob, 3"),
    ],
)
def test_ways_to_write_a_number(text):
    assert read(above_quote(text)) == [3]


@pytest.mark.parametrize(
    ("text", "moves"),
    [
        ("Place Forest.", ["Place Forest"]),
        ("place\u00a0forest", ["place forest"]),
        ("*place forest*", ["place forest"]),
        ("Hi, please place forest, thanks", ["place forest"]),
        ("2 please\nsow grain c1\n\ndone\nThanks", [2, "sow grain c1", "done"]),
        ("- place forest\n- done", ["place forest", "done"]),
        ("play well", ["play well"]),
        ("keep best", ["keep best"]),
        ("3\nno thanks", [3, "no thanks"]),
        ("undo\n4", ["undo", 4]),
        ("place Sow and/or Bake", ["place Sow and/or Bake"]),
        ("work poet 4 with +2 per lake", ["work poet 4 with +2 per lake"]),
        ("bid 1,200", ["bid 1,200"]),
    ],
)
def test_moves_in_the_notation(text, moves):
    assert read(above_quote(text)) == moves


@pytest.mark.parametrize(
    "greeting",
    ["Hi,", "Hello Turnpost!", "Dear all,", "Guten Tag,", "Bonjour,", "¡Hola!", "Привет!", "你好，"],
)
def test_a_greeting_first(greeting):
    assert read(above_quote(f"{greeting}\n\n3")) == [3]


@pytest.mark.parametrize(
    "ending",
    [
        *("Thanks", "Take care", "Keep well,\nAnn", "Thanks and best regards,\nAnnie", "Cheers, Annie"),
        *("Ann", "- Ann", "ann_e", "A.", "AE", "Ann x", "Mit freundlichen Grüßen\nAnn Example", "Pozdrawiam"),
        *("Cordialement,", "С уважением,\nАнна", "よろしくお願いします。\n山田", "谢谢！", "Thanks! 🙂"),
        *("Sent from my iPhone", "Sent from my iPhone 15", "Von meinem iPhone gesendet", "iPhoneから送信"),
        *("Get Outlook for iOS<https://example.org/o0ukef>", "Envoyé de mon iPad", "发自我的iPhone"),
        *("Sent with Proton Mail secure email.", "Отправлено с iPhone", "Skickat från min iPhone"),
        "-- \nAnn\nAll the world is a stage, and I am late for it.",
        "--\nAnn Example\nWork: +44 20 7946 0000\n020 7946 0001 ext. 12",
        "Ann Example\nBuild Engineer\nExample Ltd\n12 Acacia Grove\nExampleton EX1 2AB\nann@example.org",
        "Dr Ann Example (she/her) | Head of IT\nRoom 12, 3 High Street\nOpen Mon-Fri 9-5",
        "Viele Grüße\nAnn\n\nBeispiel GmbH\nHauptstraße 5\n12345 Beispielstadt\nTel.: 030 23125 000",
        "Ann\n3, place de la Gare\n75000 Exempleville\n01 99 00 12 34",
        "\nExample Ltd\n(555) 555-0100\n[cid:image001.png@01DA.5F]",
        *("Ann\n5555550100", "Ann\nTel 12 34 56 78", "Thanks\nannie", "Ann\nsoftware engineer\nexample.it"),
        "--\nSent from my Android device with K-9 Mail. Please excuse my brevity.",
        f"\n{DISCLAIMER}",
        f"Regards\nAnn\n________________________________\n{DISCLAIMER}",
        "\nPlease consider the environment before printing this e-mail.",
    ],
)
def test_what_may_follow_the_move(ending):
    assert read(above_quote(f"3\n{ending}")) == [3]


@pytest.mark.parametrize(
    "text",
    [
        *(
            "3 or 4",
            "3 4",
            "3, 4",
            "not 3",
            "no 3",
            "3?",
            "3...",
            "-3",
            "3.5",
            "1²",
            "3 ❌",
            "~3~",
            "3\u0336",
        ),
        *("I think 3", "3 is tempting", "If Bob passes:\n3", "3\nif it is free", "3\nForest", "1234"),
        *("3\nno wait, 4", "3\nno", "3\nno, 4", "3\nNo. 4", "3\nundo", "3\nor\n4", "3\nNo problem"),
        *("place forest?", "place forest or quarry", "place forest if free", "place forest ❌", "| pass"),
        *("3. place forest (6 wood)", "3 - place forest", "3) place forest", "3 place forest"),
        *("3\nThanks\n4", "3\nAnn\nplace forest", "3\n-- \nAnn\n4", "3 thanks\n4", "3\nThanks, 4"),
        *("3\nSent from my iPhone\n4", "3\nAnn\nP.S. 4", "3\nAnn\nPS the quarry", "3\nThanks\nPlace Forest"),
        *("3\nAnn\nActually, the quarry", "3\n--\nAnn\n4 would be nicer", "3\nAnn\n4 please", "3\nAnn\nfour"),
        *("3\nAnn\nOnly when Bob has passed.", "3\nThanks, pass", "3\nThanks, Pass", "3\nAnn\n4. place lake"),
        *("3\nThanks but no", "3\nAnn\nNo!", "3\nGet 4 by mail", "Hi Not, 3", "3\nAnn\nやっぱり4"),
        *(
            "3\nAnn\nOr 4\n+44 20 7946 0000",
            "3\nAnn\nTake 4\n+44 20 7946 0000",
            "3\nAnn\nplace Market Square 2",
        ),
        *(f"3\n\n{DISCLAIMER}\n4", f"3\n\n{DISCLAIMER}\nplace forest", f"3\n\nno wait, 4\n{DISCLAIMER}"),
        *("3\nAnn\nAnd sow grain", "3\n--\nAnn\nthen pass", "3\nAnn\nThe Quarry please", "Hi, Avoid\n3"),
        *("3\n\nDo not play yet, call 020 7946 0000", "3\nFrom: Turnpost list, I meant 4"),
        *("3\nCorrection forwarded below:\n4", "3\nMove for 2030 from Turnpost:\n4"),
        *("3\n\nthe quarry\nAnn\n020 7946 0000", "3\n\nQuarry\n\nAnn\n020 7946 0000"),
        *("", "Thanks!", "Take care", "Hi,\n\nAnn", "Thanks\nAnn\n3"),
    ],
)
def test_doubt_plays_nothing(text):
    with pytest.raises(Unclear):
        read(above_quote(text))


def test_a_name_that_is_also_a_verb():
    names = ["cook", "Cook Example"]
    assert read("3\nCook Example", names) == [3]
    assert read("3\nThanks,\nCook", names) == [3]
    assert read("cook 2 sheep", names) == ["cook 2 sheep"]
    with pytest.raises(Unclear, match="your name or a move"):
        read("3\nCook", names)


def test_a_number_is_never_a_name():
    assert read("3\n4", ["4", "Ann 4"]) == [3, 4]


def test_a_line_from_the_list_is_explained():
    with pytest.raises(Unclear, match=r"“3\. place forest” has both a number and a move"):
        read("3. place forest")


def test_the_line_at_fault_is_clipped():
    with pytest.raises(Unclear, match=r"“(well ){11}well…”"):
        read("well " * 100)


def test_only_so_many_moves():
    assert read("1\n" * MOST_LINES) == [1] * MOST_LINES
    with pytest.raises(Unclear, match=f"up to {MOST_LINES} moves"):
        read("1\n" * (MOST_LINES + 1))
