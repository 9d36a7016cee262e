"""Making reports and handling them, as the pages do."""

from urllib.parse import urlencode

from portal.chat.models import Message
from portal.moderation.models import Report

QUEUE = "/moderation/reports/"
OWN = "/accounts/reports/"


def send(person, about, ground="abuse", text="Please look at this.", **fields):
    return person.post(f"/report/?{urlencode(about)}", ground=ground, text=text, **fields)


def reported(person, text="Please look at this.", ground="abuse", who="table", **about):
    assert send(person, about, ground, text, who=who).status_code == 302
    return Report.objects.last()


def said(person, table, text):
    return Message.objects.create(table=table, author=person.user, text=text)


def address(report):
    return f"{QUEUE}{report.pk}/"


def do(moderator, report, deed, **fields):
    response = moderator.post(f"{address(report)}?deed={deed}", **fields)
    report.refresh_from_db()
    return response


def resolve(moderator, report, verdict="upheld", answer="Thank you, it is dealt with."):
    return do(moderator, report, "resolve", verdict=verdict, reason=answer)


def listed(moderator, **query):
    return list(moderator.get(QUEUE, **query).context["page"])


def exhibits(report):
    return [exhibit.text for exhibit in report.exhibits.all()]
