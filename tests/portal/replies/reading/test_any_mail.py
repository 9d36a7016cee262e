"""What holds for every mail."""

from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from portal.replies.reading import CLOSING, OPENING, Unclear, read_envelope
from tests.portal.replies.reading.mails import (
    ATTRIBUTION,
    OUR_HTML,
    OURS,
    a_message,
    above_quote,
    marked,
    moves_of,
    raw_mail,
    read,
)

quick = settings(max_examples=80, derandomize=True, deadline=None, database=None)

BOTH_VERSIONS = a_message(above_quote("3"), f"<p>3</p><blockquote>{OUR_HTML}</blockquote>")
BOTH_VERSIONS.set_boundary("boundary")
SAMPLES = [BOTH_VERSIONS.as_bytes(), raw_mail(f"Hi,\n3\nAnn\n{OURS}"), raw_mail(f"3{OUR_HTML}", "text/html")]
SPLINTERS = [
    b"\n",
    b"\n\n",
    b"<![",
    b"<!--",
    b"&#",
    b"=?utf-8?b?",
    b"*0*=",
    b'"',
    b"(",
    b";",
    b"\x00",
    b"\xff",
]
NOTE_LINES = ["4", "place quarry", "", "--", "Thanks", "> 4", "From: Ann", ATTRIBUTION, OPENING, CLOSING]


def check(raw):
    read_envelope(raw)
    with suppress(Unclear):
        assert moves_of(raw)


@quick
@given(st.binary(max_size=200))
def test_any_bytes_are_read_or_refused(raw):
    check(raw)
    check(raw_mail(raw, "text/html"))


@quick
@given(
    st.sampled_from(SAMPLES),
    st.lists(st.tuples(st.integers(0, 600), st.integers(0, 9), st.sampled_from(SPLINTERS)), max_size=5),
)
def test_a_damaged_mail_is_read_or_refused(raw, changes):
    for start, length, splinter in changes:
        raw = raw[:start] + splinter + raw[start + length :]
    check(raw)


@quick
@given(st.lists(st.sampled_from(NOTE_LINES), max_size=8), st.booleans(), st.sampled_from(["", ATTRIBUTION]))
def test_quoted_text_is_never_a_move(note, is_marked, attribution):
    ours = OURS.replace("place quarry", "\n".join(note))
    quote = f"{attribution}\n{marked(ours) if is_marked else ours}"
    with pytest.raises(Unclear):
        read(quote)
    # A note with both our last line and our first looks like two mails, with an answer between them.
    if is_marked or not {OPENING, CLOSING} <= set(note):
        assert read(f"3\n\n{quote}") == [3]
