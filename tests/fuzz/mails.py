"""Whole replies, as no mail program would write them."""

import base64
import quopri

from tests.fuzz.mutations import ODD_TEXTS, spliced, spoilt_move

_LONGEST_HEAD, _LONGEST_BODY = 120_000, 260_000
_ODD_BYTES = [each.encode(errors="surrogatepass") for each in ODD_TEXTS]
_IN_HEADERS = [
    *_ODD_BYTES, b"\r\n ", b"\xff", b"<", b">", b"[", b"a.", b"a@b,", b"g:", b"(\\", b"; a=b",
    b"; a*0*=utf-16''%d8%00", b"=?", b"?=", b"=?utf-8?b?AA==?=", b"=?utf-8?q?=0D=0A?=",
    b"=?utf-7?q?+2AA-?=", b"=?x?q?=?= ", b"; a*=",
]  # fmt: skip
_IN_TEXT = [
    *_ODD_BYTES, b"\n", b"\n\n", b"\n>", b"> ", b"\n-- \n", b" \n", b"=\n", b"=0", b"\xff", b"1.", b"1 ",
    b"a", b"a ", b"A. ", b"On ", b" wrote:", b"\nFrom: a", b"\nOn 1 Jan, a wrote:\n", b"Thanks ", b"Hi ",
    b"Sent from my ", b"http://", b"www.a.", b"a@", b"a@b.", b"<mailto:", b"[cid:", b"[image: ", b"+1 2",
    b"---", b"___", b":-)", b"\nundo\n", b"\nback\n", b"\nshow\n", b"\n1\n", b"+2AA-", b"\\ud800",
    b"\x1b$B",
]  # fmt: skip
_IN_HTML = [
    *_IN_TEXT[-30:], b"<", b"</", b"<a ", b"<a b='", b"<!--", b"<![", b"<![CDATA[", b"<!", b"<?", b"&",
    b"&#", b"&#0;", b"&#xd800;", b"&#" + b"9" * 5000, b"<div>", b"</div>", b"<br>", b"<blockquote>",
    b"<ol start=", b"<li>", b"<pre>", b"<td>", b"<ol start=" + b"9" * 5000 + b"><li>", b"<style>",
    b"<script>", b"<img src='data:", b"data:image/png;base64,", b"<p style='display:none;",
    b"<div class='gmail_quote'>", b" a=b", b"<textarea>", b"<s>", b"\0",
]  # fmt: skip
_CHARSETS = [
    "utf-16", "utf-32", "utf-7", "iso-2022-jp", "gb2312", "cp037", "ascii", "latin-1", "", "\0",
    "x" * 300, "hex", "rot13", "zlib", "idna", "punycode", "unicode_escape", "undefined", "mbcs",
    "charmap",
]  # fmt: skip
_ENCODINGS = {"8bit": bytes, "base64": base64.encodebytes, "quoted-printable": quopri.encodestring}
_WRAPPERS = [
    "multipart/mixed", "multipart/alternative", "multipart/related", "multipart/digest", "message/rfc822",
]  # fmt: skip


def spoilt_reply(letter, dice):
    moves = list(letter.choices)
    words = dice.pick([dice.pick(moves), "1", spoilt_move(dice.pick(moves), moves, dice, 3000)])
    own = dice.pick(["{}", "Hi,\n{}\n\nThanks,\nAnn", "{}\n-- \nAnn Example\nwww.example.org"]).format(words)
    wrote = "On Mon, 7 Jan 2030 at 12:00, Turnpost wrote:"
    quote = "".join(f"> {line}\n" for line in letter.text.splitlines())
    html = (
        f"<div>{own.replace(chr(10), '<br>')}</div><div>{wrote}</div><blockquote>{letter.html}</blockquote>"
    )
    parts = [
        _part("plain", own, f"\n\n{wrote}\n{quote}", _IN_TEXT, dice),
        _part("html", html[: len(own) + 20], html[len(own) + 20 :], _IN_HTML, dice),
    ]
    body = dice.pick([*parts, _wrapped("multipart/alternative", parts, 0)])
    for depth in range(dice.pick([0, 0, 0, 0, 0, 1, 2, 7, 9, 1100])):
        others = [b"Content-Type: image/png\r\n\r\n"] * dice.pick([0, 0, 1, 60 if depth == 0 else 0])
        body = _wrapped(dice.pick(_WRAPPERS), [body, *others], depth + 1)
    raw = _head(letter, dice) + body
    return (
        raw if dice.roll(8) else spliced(raw, _IN_HEADERS, dice, 1_100_000)[: None if dice.roll(2) else -40]
    )


def _head(letter, dice):
    lines = [
        f"From: Ann <{letter.headers['To'].addresses[0].addr_spec}>".encode(),
        f"To: {letter.headers['Reply-To']}".encode(),
        b"Subject: Re: Your turn",
        b"Message-ID: <%d@example.org>" % dice.roll(10**9),
        dice.pick([b"Cc: a@example.org", b"Return-Path: <a@example.org>", b"Auto-Submitted: no"]),
    ]
    if not dice.roll(3):
        at = dice.roll(len(lines))
        lines[at] = spliced(lines[at], _IN_HEADERS, dice, dice.pick([990, 9900, _LONGEST_HEAD]))
    return b"".join(line + b"\r\n" for line in lines)


def _part(kind, own, quoted, splinters, dice):
    texts = [each.encode(errors="surrogatepass") for each in (own, quoted)]
    for _ in range(dice.roll(3)):
        at = dice.pick([0, 0, 1])
        texts[at] = spliced(texts[at], splinters, dice, dice.pick([2900, 11_000, _LONGEST_BODY - 40_000]))
    charset = "utf-8" if dice.roll(5) else dice.pick(_CHARSETS)
    encoding = dice.pick(list(_ENCODINGS))
    label = encoding if dice.roll(12) else dice.pick([*_ENCODINGS, "x-uuencode", "binary"])
    flowed = dice.pick(["", "; format=flowed", "; format=flowed; delsp=yes"])
    content_type = f'text/{kind}; charset="{charset}"{flowed}'
    head = f"Content-Type: {content_type}\r\nContent-Transfer-Encoding: {label}".encode()
    if not dice.roll(5):
        head = spliced(head, _IN_HEADERS, dice, dice.pick([990, 990, _LONGEST_HEAD]))
    return head + b"\r\n\r\n" + _ENCODINGS[encoding](b"".join(texts))


def _wrapped(kind, parts, depth):
    head = f'Content-Type: {kind}; boundary="b{depth}."\r\n\r\n'.encode()
    if kind == "message/rfc822":
        return head + parts[0]
    return head + b"".join(b"--b%d.\r\n%s\r\n" % (depth, part) for part in parts) + b"--b%d.--\r\n" % depth
