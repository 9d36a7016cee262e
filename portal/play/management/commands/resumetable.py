from django.core.management import CommandError, CommandParser

from portal.play.faults import resume
from portal.play.models import Fault, Table
from portal.site.commands import DatabaseCommand
from portal.site.refusals import Refusal


class Command(DatabaseCommand):
    help = "Lets play go on at a table that a fault in the rules has paused."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("table", type=int)
        parser.add_argument("--show", action="store_true", help="only print the fault; it may hold secrets")

    def handle(self, *, table: int, show: bool, **_: object) -> None:
        if show:
            fault = Fault.objects.filter(table__in=Table.objects.filter(pk=table)).order_by("pk").last()
            self.stdout.write(
                f"{fault.doing}\n{fault.traceback}" if fault else f"Table {table} has no fault."
            )
            return
        try:
            resume(table)
        except Table.DoesNotExist:
            raise CommandError(f"There is no table {table}.") from None
        except Refusal as refusal:
            raise CommandError(refusal) from None
        self.stdout.write(f"Table {table} is running again.")
