"""Replies in HTML, as each client writes them."""

import pytest

from portal.replies.reading import Unclear
from tests.portal.replies.reading.mails import OUR_HTML, OURS, a_message, above_quote, moves_of, read_html

WROTE = (
    "On Mon, 7 Jan 2030 at 12:00, Turnpost &lt;<a href='mailto:r@example.org'>r@example.org</a>&gt; wrote:"
)
HEADERS = (
    "<b>From:</b> Turnpost &lt;r@example.org&gt;<br><b>Sent:</b> 07 January 2030 12:00<br><b>To:</b> Ann"
)
RUN_TOGETHER = " ".join(OURS.split())
CLIENTS = {
    "gmail": f"""<div dir="ltr">ANSWER</div><br><div class="gmail_quote gmail_quote_container">
        <div dir="ltr" class="gmail_attr">{WROTE}<br></div>
        <blockquote class="gmail_quote">{OUR_HTML}</blockquote></div>""",
    "outlook desktop": f"""<html><head><meta name=Generator content="Microsoft Word 15"><style><!--
        p.MsoNormal {{margin:0cm;}} --></style><!--[if gte mso 9]><xml><o:idmap data="1" /></xml><![endif]-->
        </head><body><div class=WordSection1><p class=MsoNormal>ANSWER<o:p></o:p></p>
        <p class=MsoNormal><o:p>&nbsp;</o:p></p><div style='border-top:solid #E1E1E1 1.0pt'>
        <p class=MsoNormal>{HEADERS}</p></div>{OUR_HTML}</div></body></html>""",
    "outlook web": f"""<div class="elementToProof">ANSWER</div><div id="appendonsend"></div>
        <hr tabindex="-1"><div id="divRplyFwdMsg">{HEADERS}<div>&nbsp;</div></div><div>{OUR_HTML}</div>""",
    "outlook mobile": f"""<div>ANSWER</div><div id="ms-outlook-mobile-signature">Get
        <a href="https://example.org">Outlook for iOS</a></div><hr><div id="divRplyFwdMsg">{HEADERS}</div>
        {OUR_HTML}""",
    "apple mail": f"""<body dir="auto">ANSWER<br id="lineBreakAtBeginningOfSignature">
        <div dir="ltr">Sent from my iPhone</div><div dir="ltr"><br><blockquote type="cite">{WROTE}<br><br>
        </blockquote></div><blockquote type="cite"><div>\ufeff{OUR_HTML}</div></blockquote></body>""",
    "thunderbird": f"""<p>ANSWER</p><div class="moz-cite-prefix">On 07/01/2030 12:00, Turnpost
        wrote:<br></div><blockquote type="cite">{OUR_HTML}</blockquote>
        <pre class="moz-signature" cols="72">-- \nAnn Example\n020 7946 0000</pre>""",
    "yahoo": f"""<div class="ydp1yahoo-style-wrap"><div dir="ltr">ANSWER</div><div><br></div></div>
        <div id="yahoo_quoted_1" class="yahoo_quoted"><div><div>{WROTE}</div><div><br></div>
        <div id="yiv1">{OUR_HTML}</div></div></div>""",
    "proton": f"""<div>ANSWER</div><div class="protonmail_signature_block">Sent with
        <a href="https://example.org">Proton Mail</a> secure email.</div><div class="protonmail_quote">
        {WROTE}<br><blockquote class="protonmail_quote" type="cite">{OUR_HTML}</blockquote><br></div>""",
    "samsung": f"""<body dir="auto"><div dir="auto">ANSWER</div><div id="composer_signature">Sent from my
        Galaxy</div><div><br></div><div><div>-------- Original message --------</div><div>From: Turnpost
        &lt;r@example.org&gt; </div><div>Date: 07/01/2030 12:00 (GMT+00:00) </div></div>{OUR_HTML}</body>""",
}


@pytest.mark.parametrize("client", CLIENTS)
def test_each_client(client):
    def reply(answer):
        return read_html(CLIENTS[client].replace("ANSWER", answer))

    assert reply("Hi,<br><b>2</b>&nbsp;<br>sow\n  grain c1") == [2, "sow grain c1"]
    with pytest.raises(Unclear, match="no move"):
        reply("")


def test_gmail_with_the_answer_inside_the_quote():
    html = f"""<div class="gmail_quote"><div class="gmail_attr">{WROTE}</div><blockquote>7</blockquote>
        <div>3</div><blockquote>8</blockquote></div>"""
    assert read_html(html) == [3]


@pytest.mark.parametrize(
    "html",
    [
        "<s>3</s><br>4",
        "<del>3</del>",
        'place <span style="text-decoration: line-through">forest</span>',
        "<style>.gone { text-decoration: line-through }</style><p class='x gone'>3</p>",
        '<div class="gmail_quote">3</div>',
        "<div><blockquote>7</div>8</blockquote>",
        "<div style='display:none'>3</div><!-- 4 --><script>5</script><title>6</title>",
        "<ol start=3><li>place forest</li></ol>",
        "<table><tr><td><p>3.</p></td><td><p>place forest</p></td></tr></table>",
        "1<sup>2</sup>",
        "3<br><a href='no wait, 4",
    ],
)
def test_html_that_plays_nothing(html):
    with pytest.raises(Unclear):
        read_html(html)


def test_a_stroke_in_the_quote_does_no_harm():
    assert read_html("3<blockquote><s>4</s></blockquote>") == [3]


def test_a_stroke_counts_though_the_plain_text_hides_it():
    with pytest.raises(Unclear, match="“3” is struck through"):
        moves_of(a_message("3\n4", "<div><strike>3</strike></div><div>4</div>"))


@pytest.mark.parametrize(
    "plain",
    [
        above_quote("*3*\ndone"),
        "This mail needs a reader that shows HTML.",
        f"3doneSent from my Galaxy\n-------- Original message --------From: Turnpost {RUN_TOGETHER}",
        "",
    ],
)
def test_html_is_preferred_to_garbled_plain_text(plain):
    assert moves_of(a_message(plain, CLIENTS["samsung"].replace("ANSWER", "3<br>done"))) == [3, "done"]


@pytest.mark.parametrize("plain", ["4", "3\n4", "3 or 4", "3\nno wait, 4"])
def test_versions_that_disagree(plain):
    with pytest.raises(Unclear, match="do not say the same"):
        moves_of(a_message(plain, "<p>3</p>"))


def test_empty_html_leaves_the_plain_text():
    assert moves_of(a_message("3", "<html><body></body></html>")) == [3]


def test_a_large_picture_in_the_signature():
    assert read_html(f'3<br>Ann<img src="data:image/png;base64,{"QUJD" * 100_000}">') == [3]
