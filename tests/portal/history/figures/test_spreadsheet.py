import csv
import io

import pytest

from portal.history.figures.spreadsheet import results_csv
from tests.portal.history.figures.rows import Sat, ended, many_ended
from tests.portal.pages import words


def results(person):
    return list(csv.DictReader(io.StringIO(download(person).decode("utf-8-sig"), newline="")))


def download(person):
    return person.get("/archive/mine.csv").getvalue()


def test_a_row_tells_the_whole_result(settings, ann, bob, cat):
    settings.SITE_URL = "https://post.example.org"
    ann.prefer(time_zone="Europe/Berlin")
    seats = Sat(ann.user, -4, rating=(1500, 1470)), Sat(bob.user, 5), Sat(cat.user, 2, left=True)
    table = ended(*seats, options={"rounds": "1"})
    ended(Sat(bob.user, 1), Sat(cat.user, 2))

    assert results(ann) == [
        {
            "Ended": "2030-01-07 13:00",
            "Game": "Bazaar",
            "Players": "3",
            "Options": "Rounds: One round",
            "Place": "3",
            "Score": "-4",
            "Result": "lost",
            "Rating before": "1500",
            "Rating after": "1470",
            "Opponents": "bob, cat (left)",
            "Private": "no",
            "Practice": "no",
            "Rated": "yes",
            "Address": f"https://post.example.org/tables/{table.pk}/",
        }
    ]


def test_every_kind_of_ending_is_there(ann, bob, cat):
    ended(Sat(ann.user, 30), private=True)
    ended(Sat(ann.user), Sat(bob.user))
    ended(Sat(ann.user, 9, substitute=cat.user), Sat(bob.user, 5))
    ended(Sat(cat.user, 1, substitute=ann.user), Sat(bob.user, 5))
    ended(Sat(ann.user, 9), Sat(None, 5), practice=True)

    assert [row["Result"] for row in results(ann)] == ["won", "substituted", "left", "abandoned", "solo"]


def test_no_name_becomes_a_formula(ann):
    names = ["=1+1", "+1", "-1", "@SUM(A1)", "  =1", "\u00a0=1", "\u200b=1", "＝1", "＋1", "－1", "＠A"]
    names += ["\tA", "\rA", "\n=1"]
    many_ended([(Sat(ann.user, 1), Sat(name, 2)) for name in names], imported=True)

    assert [row["Opponents"][0] for row in results(ann)] == ["'"] * len(names)


@pytest.mark.parametrize("separator", [",", ";", "\t"])
def test_no_name_begins_a_cell_of_its_own_whatever_the_separator(ann, separator):
    many_ended([(Sat(ann.user, 1), Sat(f'a"{mark}=1', 2)) for mark in ",;\t\r\n"], imported=True)

    lines = list(csv.reader(io.StringIO(download(ann).decode(), newline=""), delimiter=separator))

    assert len(lines) == 6
    assert not any(cell.startswith("=") for line in lines for cell in line)


def test_excel_is_told_that_it_is_utf_8(ann):
    ended(Sat(ann.user, 1), Sat('Zoë "李"', 2), imported=True)

    assert download(ann).startswith(b"\xef\xbb\xbfEnded,")
    assert results(ann)[0]["Opponents"] == 'Zoë "李"'
    assert ann.get("/archive/mine.csv")["Content-Disposition"].startswith("attachment")


def test_a_long_record_is_sent_in_pieces(ann, bob):
    many_ended([(Sat(ann.user, 1), Sat(bob.user, 2))] * 201)

    sent = list(ann.get("/archive/mine.csv").streaming_content)

    assert len(sent) > 1
    assert b"".join(sent).decode() == "".join(results_csv(ann.user))
    assert b"".join(sent).count(b"\r\n") == 202


def test_downloads_need_a_login_and_are_limited(clock, visitor, ann):
    assert "/accounts/login/" in visitor.get("/archive/mine.csv")["Location"]
    assert {ann.get("/archive/mine.csv").status_code for _ in range(30)} == {200}
    assert "The limit is 30 downloads in 10 minutes." in words(ann.get("/archive/mine.csv", follow=True))
