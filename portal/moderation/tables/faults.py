"""Telling the moderators that a fault in the rules has paused a table."""

from django.dispatch import receiver
from django.template.loader import render_to_string
from django.urls import reverse

from portal.moderation.powers import is_impartial, moderators
from portal.notices import outbox
from portal.play.changes import Cause, Change, table_changed
from portal.site.address import absolute_url


@receiver(table_changed)
def report_fault(change: Change, **_: object) -> None:
    """The mail names no move and no error, which are secrets."""
    if change.cause is not Cause.FAULT:
        return
    table = change.table
    for moderator in moderators():
        may_act = is_impartial(moderator, table)
        path = reverse("moderation_table", args=[table.pk]) if may_act else table.get_absolute_url()
        context = {"table": table, "may_act": may_act, "url": absolute_url(path)}
        body = render_to_string("moderation/tables/fault.txt", context)
        outbox.write_to(moderator, f"[Turnpost] A fault has paused {table}", body)
