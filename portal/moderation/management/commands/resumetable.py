from django.core.management import CommandError, CommandParser

from portal.moderation import audit
from portal.moderation.models import Action
from portal.moderation.tables.rulings import announce
from portal.play import mending
from portal.play.changes import Change, Ruling, changing
from portal.play.models import Table
from portal.site.commands import DatabaseCommand
from portal.site.refusals import Refusal

_OPERATOR = "Whoever runs the site"


class Command(DatabaseCommand):
    help = "Lets play go on at a table that a fault in the rules has paused."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("table", type=int)
        parser.add_argument("--show", action="store_true", help="only print the fault; it may hold secrets")
        parser.add_argument("--reason", default="To mend a fault.", help="for the audit log")

    def handle(self, *, table: int, show: bool, reason: str, **_: object) -> None:
        if not Table.objects.filter(pk=table).exists():
            raise CommandError(f"There is no table {table}.")
        try:
            with changing(table) as change:
                answer = _show(change, reason) if show else _retry(change, reason)
        except Refusal as refusal:
            raise CommandError(refusal) from None
        self.stdout.write(answer)


def _show(change: Change, reason: str) -> str:
    fault = change.table.faults.order_by("pk").last()
    if fault is None:
        return f"Table {change.table.pk} has no fault."
    audit.record(None, Action.LOOK, reason, "At its last fault.", table=change.table)
    announce(change, "looked", f"{_OPERATOR} read the report of the fault, which may hold secrets.")
    return f"{fault.doing}\n{fault.traceback}"


def _retry(change: Change, reason: str) -> str:
    change.ruling = Ruling(audit.record(None, Action.RETRY, reason, table=change.table).reason)
    mending.retry(change, f"{_OPERATOR} retried")
    return f"Table {change.table.pk} is running again."
