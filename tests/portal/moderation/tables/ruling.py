"""Acting on a table from a moderator's or a player's pages, and reading what comes of it."""

from django.core import mail

from portal.clocks.models import Proposal
from portal.clocks.tasks import sweep
from portal.moderation.models import Entry
from portal.notices.models import Notice
from tests.portal.pages import field_value
from tests.portal.positions import everything_stored

WHY = "As we discussed"
TICKS = {"end": "on", "cancel": "on"}


def desk(table, part=""):
    return f"/moderation/tables/{table.pk}/{part}"


def send(moderator, table, deed, reason=WHY, **fields):
    answer = moderator.post(desk(table, f"{deed}/"), reason=reason, **TICKS | fields)
    table.refresh_from_db()
    return answer


def rule(moderator, table, deed, **fields):
    """It must be accepted."""
    assert send(moderator, table, deed, **fields).status_code == 302


def turn_of(person, table):
    """The fields that name their present turn."""
    table.refresh_from_db()
    return {"player": person.seat(table).index, "seen": table.version}


def preview(person, table, kept):
    """Of a rewind after which so many moves stand, by the page that is this person's."""
    before = table.moves.filter(undone=False)[kept].version
    if person.user.is_moderator:
        return person.get(desk(table, "rewind/"), before=before)
    return person.page(table, "propose-rewind/", before=before)


def cut(page):
    return {name: field_value(page, name) for name in ("before", "stamp")}


def rewind(moderator, table, kept):
    rule(moderator, table, "rewind", **cut(preview(moderator, table, kept)))


def propose(person, table, remedy, reason=WHY, **fields):
    answer = person.act(table, f"propose-{remedy}", reason=reason, **fields)
    table.refresh_from_db()
    return answer


def propose_rewind(person, table, kept, **fields):
    return propose(person, table, "rewind", **cut(preview(person, table, kept)), **fields)


def agree(table, *people):
    for person in people:
        person.act(table, "agree", number=Proposal.objects.get(table=table).pk)
    table.refresh_from_db()


def is_asked(person, table):
    return 'id="proposal"' in person.page(table).text


def standing(table):
    return list(table.moves.filter(undone=False).values_list("text", flat=True))


def audited():
    """What was done, without what was only proposed."""
    entries = Entry.objects.exclude(action="propose").order_by("pk")
    return [(entry.actor and entry.actor.username, entry.action, entry.by_consent) for entry in entries]


def all_of(table):
    return everything_stored(table), Entry.objects.count(), Notice.objects.count(), table.glimpses.count()


def forget_mail():
    Notice.objects.all().delete()
    mail.outbox.clear()


def mailed():
    """By name, the texts of all mail since the last call, once the sweep has sent what is due."""
    sweep()
    texts = {}
    for message in mail.outbox:
        texts.setdefault(message.to[0].partition("@")[0], []).append(" ".join(message.body.split()))
    mail.outbox.clear()
    return texts
