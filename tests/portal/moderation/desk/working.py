"""Using the moderators' desk as a browser would."""

import re

from portal.moderation.models import Entry
from tests.portal.pages import words


def switch(moderator, deed, reason="As agreed", **fields):
    return moderator.post(f"/moderation/site/?deed={deed}", follow=True, reason=reason, **fields)


def logged():
    return list(Entry.objects.order_by("pk").values_list("action", "detail", "reason"))


def overview(moderator):
    return words(moderator.get("/moderation/"))


def search(moderator, q="", **filters):
    return moderator.get("/moderation/search/", q=q, **filters)


def tables_in(page):
    return [int(each) for each in re.findall(r'href="/moderation/tables/(\d+)/"', page.text)]


def players_in(page):
    return re.findall(r'href="/moderation/people/\d+/">\s*<span>\s*<b>([^<]*)', page.text)
