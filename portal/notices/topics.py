"""What a notice can be about. Each app words its own topics."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from portal.notices.models import Notice
from portal.play.sights import Sitting, sitting_for


@dataclass(frozen=True)
class Wording:
    headline: str
    """All that a webhook or a lock screen shows, so it holds no secret."""
    paragraphs: Sequence[str] = ()
    button: str = "Open the table"
    path: str = ""
    """Where the button leads, if not to the table."""
    subject: str = ""
    """For a reader who has no seat, and so no thread."""
    tells_turn: bool = False
    """If the reader has a turn, this is their call to it, and no other is needed."""
    shows_position: bool = False
    """Even if the reader has no turn."""
    news_after: int | None = None
    """A version. By default there is news only with a turn: all since the reader's last move."""


Words = Callable[[Notice, Sitting], Wording | None]
"""Gives None for a notice that is no longer true, or no longer of use."""


@dataclass(frozen=True)
class Topic:
    name: str
    words: Words
    is_secret: bool = False
    """Its mere coming tells a secret, so it goes only by mail."""


ANSWER = "answer"
"""To a reply by mail. It goes at once, whatever its reader has chosen for other notices."""

_topics: dict[str, Topic] = {}


def topic(name: str, is_secret: bool = False) -> Callable[[Words], Topic]:
    """The name is stored in the outbox, so it never changes."""

    def register(words: Words) -> Topic:
        _topics[name] = Topic(name, words, is_secret)
        return _topics[name]

    return register


def worded(notice: Notice) -> tuple[Wording, Sitting] | None:
    assert notice.table_id is not None
    assert notice.user is not None
    if notice.user.is_barred:
        return None
    sitting = sitting_for(notice.table_id, notice.user)
    if sitting.seat and sitting.seat.muted and notice.topic != ANSWER:
        return None
    wording = _topics[notice.topic].words(notice, sitting)
    return (wording, sitting) if wording else None
