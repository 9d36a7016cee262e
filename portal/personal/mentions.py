"""A person's name and addresses where they are stored as text, outside the rows that are erased."""

import re
from email.parser import BytesHeaderParser
from email.utils import parseaddr

from allauth.account.models import EmailAddress
from django.conf import settings
from django.contrib.admin.models import LogEntry
from django.contrib.contenttypes.models import ContentType
from django.db.models import CharField, Model, QuerySet
from django.db.models.functions import Cast, Lower

from games.kit.events import plain_text
from portal.accounts.models import User
from portal.clubs.models import Event
from portal.notices.models import Channel, Notice
from portal.notices.topics import ANSWER
from portal.play import positions
from portal.play.changes import changing
from portal.play.faults import RulesFault, rules_at_work
from portal.play.models import IN_PLAY, Table

# A shorter name is often part of an ordinary word.
_UNMISTAKABLE_LENGTH = 5


def addresses_of(user: User) -> set[str]:
    """Present and earlier ones, in lower case. Anyone can ask to add another's, which stays the other's."""
    mailed_to = user.notices.filter(channel=Channel.MAIL).values_list("route", flat=True).distinct()
    added = EmailAddress.objects.filter(user=user).values_list("email", flat=True)
    addresses = {address.lower() for address in (user.email, *added, *mailed_to) if address}
    others = User.objects.exclude(pk=user.pk).annotate(address=Lower("email")).filter(address__in=addresses)
    return addresses - set(others.values_list("address", flat=True))


def erase(user: User, name: str, addresses: set[str]) -> None:
    """`user` has been emptied, and `name` is what they were called."""
    Notice.objects.alias(address=Lower("to")).filter(user=None, address__in=addresses).delete()
    erase_admin_log(User.objects.filter(pk=user.pk))
    LogEntry.objects.alias(called=Lower("object_repr")).filter(called__in={name.lower(), *addresses}).delete()
    _reword_answers(user, _as_a_word(name, *addresses))
    _reword_events(user, name)
    user.reports_made.update(text="")


def erase_mail_files(addresses: set[str]) -> None:
    """Those that a site without a mail server writes."""
    for path in (settings.DATA_DIRECTORY / "mail").glob("*.eml"):
        headers = BytesHeaderParser().parsebytes(path.read_bytes())
        if parseaddr(str(headers["To"]))[1].lower() in addresses:
            path.unlink(missing_ok=True)


def erase_admin_log(rows: QuerySet[Model]) -> None:
    """An entry holds the name of the row that an administrator changed."""
    ids = rows.annotate(as_text=Cast("pk", CharField())).values("as_text")
    kind = ContentType.objects.get_for_model(rows.model)
    LogEntry.objects.filter(content_type=kind, object_id__in=ids).delete()


def reword_prompts(user: User) -> None:
    """The rules are asked again, since a name may also be a word of the game."""
    for table_id in list(_tables_of(user).filter(status__in=IN_PLAY).values_list("pk", flat=True)):
        with changing(table_id) as change:
            names = [seat.name for seat in change.seats]
            for seat, prompt in zip(change.seats, _prompts(change.table), strict=True):
                seat.prompt = plain_text(prompt, names)
                seat.save(update_fields=["prompt"])


def _prompts(table: Table) -> list[str]:
    try:
        match = positions.load(table)
        with rules_at_work():
            decisions = [match.decision(seat) for seat in range(table.players)]
    except RulesFault:
        return [""] * table.players
    return [decision.prompt if decision else "" for decision in decisions]


def _reword_answers(user: User, word: re.Pattern[str]) -> None:
    """Of all notices, only the answer to a reply is worded before it is sent."""
    for notice in Notice.objects.filter(topic=ANSWER, table__in=_tables_of(user)).iterator():
        headline, paragraphs, *rest = notice.facts["answer"]
        reworded = [word.sub(user.username, paragraph) for paragraph in paragraphs]
        if reworded != paragraphs:
            notice.facts["answer"] = [headline, reworded, *rest]
            notice.save(update_fields=["facts"])


def _reword_events(user: User, name: str) -> None:
    """A description may say where the organiser lives. The title is how the others know the event."""
    events = Event.objects.filter(organiser=user)
    events.update(description="")
    for event in events:
        if _is_named_in(event.name, name):
            event.name = f"Event {event.pk} of {user.username}"
            event.save(update_fields=["name"])


def _is_named_in(title: str, name: str) -> bool:
    """Finds “ann” in “Anns cup”, “AnnCup” and “ann2030”, but not in “Annual cup”."""
    if len(name) >= _UNMISTAKABLE_LENGTH:
        return name.lower() in title.lower()
    return bool(re.search(rf"(?:(?<![a-z])|(?=[A-Z]))(?i:{re.escape(name)})s?(?![a-z])", title))


def _tables_of(user: User) -> QuerySet[Table]:
    return Table.objects.played_by(user).order_by("pk")


def _as_a_word(*texts: str) -> re.Pattern[str]:
    """Finds “ann” at the end of a sentence, but not in “ann-marie” or “ann@example.org”."""
    either = "|".join(map(re.escape, texts))
    return re.compile(rf"(?<![\w.@+-])(?:{either})(?![\w@+-]|\.\w)", re.IGNORECASE)
