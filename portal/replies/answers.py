"""The answer to a reply: what was played or why not, and then the table as it stands."""

from collections.abc import Sequence
from typing import NamedTuple

from portal.notices import outbox
from portal.notices.models import Notice, Slip
from portal.notices.topics import ANSWER, Wording, topic
from portal.play.sights import Sitting

_LONGEST_QUOTE = 80


class Answer(NamedTuple):
    headline: str
    paragraphs: Sequence[str] = ()
    news_after: int | None = None
    """The table's version before the reply, if it changed anything."""
    refused: bool = False


def refusal(*reasons: str) -> Answer:
    return Answer("Nothing was played.", reasons, refused=True)


def quoted(text: str) -> str:
    return f"“{text}”" if len(text) <= _LONGEST_QUOTE else f"“{text[:_LONGEST_QUOTE]}…”"


def post_answer(slip: Slip, answer: Answer, in_reply_to: str) -> None:
    outbox.tell(slip.user, slip.seat.table, answered, answer=answer, in_reply_to=in_reply_to)


@topic(ANSWER)
def answered(notice: Notice, sitting: Sitting) -> Wording:
    answer = Answer(*notice.facts["answer"])
    changed = answer.news_after is not None
    now = "It is your turn." if sitting.has_turn else "The game is over." if sitting.result else ""
    return Wording(
        f"{answer.headline} {now}" if now and changed else answer.headline,
        answer.paragraphs,
        button="Play" if sitting.has_turn else "Open the table",
        tells_turn=True,
        shows_position=not (changed or answer.refused),
        news_after=answer.news_after,
    )
