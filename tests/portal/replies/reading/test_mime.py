"""Encodings, wrapped lines, attachments and limits."""

import pytest

from portal.replies.reading import LARGEST_MAIL, Unclear
from tests.portal.replies.reading.mails import a_message, above_quote, moves_of, raw_mail, read

LONG = "take t09 pay left right left gain green left blue right yellow left red"


@pytest.mark.parametrize("encoding", ["base64", "quoted-printable", "8bit"])
def test_transfer_encodings(encoding):
    text = above_quote(f"{LONG} right construct left 1\n\nGrüße")
    assert moves_of(a_message(text, cte=encoding)) == [f"{LONG} right construct left 1"]


@pytest.mark.parametrize(
    ("text", "charset", "label"),
    [
        ("3\u00a0\nGrüße", "latin-1", "iso-8859-1"),
        ("3\nСпасибо", "koi8-r", "koi8-r"),
        ("３\nありがとう", "iso-2022-jp", "iso-2022-jp"),
        ("③", "cp932", "shift_jis"),
        ("3\n谢谢", "gbk", "gb2312"),
        ("3", "utf-16", "utf-16"),
        ("3\u00a0\nGrüße", "utf-8", "iso-8859-1"),
        ("3\u00a0\nGrüße", "latin-1", "utf-8"),
        ("3\u00a0", "utf-8", "us-ascii"),
        ("3", "ascii", "unknown-8bit"),
        ("3", "ascii", "hex"),
        ("3", "ascii", "punycode"),
    ],
)
def test_charsets_right_and_wrong(text, charset, label):
    assert moves_of(raw_mail(text.encode(charset), f"text/plain; charset={label}")) == [3]


def test_flowed_lines_are_joined():
    flowed = raw_mail(f"{LONG} \r\nconstruct left 1\r\ndone\r\n-- \r\nAnn\r\n", "text/plain; format=flowed")
    assert moves_of(flowed) == [f"{LONG} construct left 1", "done"]
    assert moves_of(raw_mail("place for \nest", "text/plain; format=flowed; delsp=yes")) == ["place forest"]


def test_a_hard_wrapped_move_is_joined():
    assert read(f"{LONG}\nright construct left 1\ndone") == [f"{LONG} right construct left 1", "done"]
    assert read(f"{LONG}\nThanks") == [LONG]
    assert read(f"{LONG}\n\ndone") == [LONG, "done"]


@pytest.mark.parametrize("tail", ["construct left 1", "2", "Ann"])
def test_half_a_move_is_never_played(tail):
    with pytest.raises(Unclear, match="end of the long line"):
        read(f"{LONG}\n{tail}")


def test_html_settles_how_a_line_was_wrapped():
    mail = a_message(f"{LONG}\nconstruct left 1", f"<p>{LONG} construct left 1</p>")
    assert moves_of(mail) == [f"{LONG} construct left 1"]


@pytest.mark.parametrize("text", ["3", ""])
def test_attachments_are_not_the_players_words(text):
    mail = a_message(text, f"<p>{text}</p>")
    mail.add_attachment("4", filename="plan.txt")
    mail.add_attachment(a_message("5"), disposition="inline")
    mail.add_attachment(bytes(50_000), maintype="image", subtype="png", filename="färm.png")
    if text:
        assert moves_of(mail) == [3]
    else:
        with pytest.raises(Unclear, match="no move"):
            moves_of(mail)


def test_text_after_a_picture_can_cast_doubt():
    mail = a_message("3")
    mail.add_attachment(b"picture", maintype="image", subtype="png", disposition="inline")
    mail.add_attachment("Sent from my iPhone", disposition="inline")
    assert moves_of(mail) == [3]
    mail.add_attachment("no wait, 4", disposition="inline")
    with pytest.raises(Unclear):
        moves_of(mail)


def test_a_mail_that_was_cut_short():
    whole = a_message("bid 1200", "<p>bid 1200</p>").as_bytes()
    with pytest.raises(Unclear):
        moves_of(whole[: whole.index(b"1200") + 2])


BEYOND_LIMITS = {
    "bytes": raw_mail("3\n" + " " * LARGEST_MAIL),
    "lines": raw_mail("3\n" + ">\n" * 6000),
    "own lines": raw_mail("3\n" + "Ann\n" * 300),
    "tags": raw_mail("3" + "<b></b>" * 7000, "text/html"),
    "depth of tags": raw_mail("3" + "<div>" * 200, "text/html"),
    "header": raw_mail("3", "text/plain" + "; a=b" * 300),
    "parts": raw_mail("--b\n\n3\n" + "--b\n\n" * 60 + "--b--", "multipart/mixed; boundary=b"),
    "depth of parts": b"".join(
        b"Content-Type: multipart/mixed; boundary=%d\n\n--%d\n" % (depth, depth) for depth in range(2000)
    ),
}


@pytest.mark.parametrize("limit", BEYOND_LIMITS)
def test_mail_beyond_a_limit_is_refused(limit):
    with pytest.raises(Unclear, match=r"too long|could not read"):
        moves_of(BEYOND_LIMITS[limit])
