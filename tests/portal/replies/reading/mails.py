"""Replies, and our own mail for them to quote."""

from email.message import EmailMessage
from html import escape

from games.kit.words import words_of
from portal.replies.reading import CLOSING, OPENING, read_moves

VERBS = {"take", "place", "play", "pass", "done", "keep", "open", "work", "build", "bid", "sow", "rooms"}
VERBS |= {"construct", "no", "use", "room", "cook", "undo", "back"}
NAMES = ("ann_e", "Ann Example")
US = "Turnpost <reply+k3y@example.org>"
ATTRIBUTION = f"On Mon, 7 Jan 2030 at 12:00, {US} wrote:"

OURS = f"""{OPENING}

Your turn at Harvest Moon
Place a person.

 1. place reed_bank - Reed Bank: 1 reed
 3. place forest - Forest: 6 wood
Or write: rooms SQUARE …

7
8

Your note:
place quarry
9

{CLOSING}
"""
OUR_HTML = '<div style="display: none">Place a person</div>' + "".join(
    f"<p>{escape(line)}</p>" for line in OURS.splitlines()
)


def is_move(line):
    return bool(VERBS.intersection(words_of(line)[:1]))


def marked(text):
    return "".join(f"> {line}\n" for line in text.splitlines())


def a_message(text=None, html=None, **options):
    message = EmailMessage()
    if text is None:
        message.set_content(html, subtype="html", **options)
    else:
        message.set_content(text, **options)
        if html is not None:
            message.add_alternative(html, subtype="html", **options)
    message["From"] = "Ann Example <ann@example.org>"
    message["To"] = US
    return message


def raw_mail(body, content_type="text/plain; charset=utf-8"):
    content = body.encode() if isinstance(body, str) else body
    return f"From: ann@example.org\r\nContent-Type: {content_type}\r\n\r\n".encode() + content


def moves_of(mail, names=NAMES):
    return read_moves(mail if isinstance(mail, bytes) else mail.as_bytes(), is_move, names)


def read(text, names=NAMES):
    return moves_of(raw_mail(text), names)


def read_html(html):
    return moves_of(raw_mail(html, "text/html; charset=utf-8"))


def above_quote(text):
    return f"{text}\n\n{ATTRIBUTION}\n{marked(OURS)}"
