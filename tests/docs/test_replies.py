"""Mail, as the manual shows it: replies are read as it says, and `checkmail` sends one to answer."""

import re
from functools import partial

import pytest

from games.agricola.game import AGRICOLA
from portal.replies.playing import is_instruction
from portal.replies.reading import Unclear, read_moves
from tests.docs.manual import claim, code_in, page
from tests.docs.shell import commands_in
from tests.games.agricola.positions import placing
from tests.portal.commands import manage
from tests.portal.replies.reading.mails import NAMES, above_quote, raw_mail

MAIL = page("docs/playing/mail.md")
REPLY = claim(MAIL.name, "place plow")
CHECK_MAIL = claim("docs/hosting/mail.md", "checkmail")


def read(words):
    return read_moves(raw_mail(above_quote(words)), partial(is_instruction, AGRICOLA), NAMES)


def test_the_reply_plows_a_field():
    assert placing().script(*read(REPLY.text)).log()[-1].endswith("c1.")


@pytest.mark.parametrize("word", [code_in(row[0])[0] for row in MAIL.rows("A word by itself")])
def test_a_word_by_itself_is_understood(word):
    assert read(word) == [word]


def test_each_way_to_write_a_number_gives_it():
    ways = code_in(re.search(r"(?s)harm,(.*?)are\s+all\s+3", MAIL.text)[1])

    assert {tuple(read(way)) for way in ways} == {(3,)}


@pytest.mark.parametrize("words", code_in(*(row[1] for row in MAIL.rows("Refused"))))
def test_what_is_in_doubt_is_refused(words):
    with pytest.raises(Unclear):
        read(words if words.startswith("3") else f"3\n{words}")


def test_checkmail_reaches_the_smtp_server(post):
    ((_, *arguments),) = commands_in(CHECK_MAIL.text)

    manage(*arguments)

    assert len(post.server.handler.take(arguments[-1])) == 1
