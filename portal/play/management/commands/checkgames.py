from django.core.management import CommandError

from portal.play.changes import changing
from portal.play.models import Table
from portal.play.replay_check import difference
from portal.site.commands import DatabaseCommand


class Command(DatabaseCommand):
    help = "Replays every stored table and compares it with its snapshot. Exits with 1 on a difference."

    def handle(self, **_: object) -> None:
        table_ids = list(Table.objects.exclude(seed="").order_by("pk").values_list("pk", flat=True))
        differing = unreplayed = 0
        for table_id in table_ids:
            table = Table.objects.get(pk=table_id)
            if not difference(table):
                unreplayed += table.predates_a_fix
            else:
                # An undo on a running site can fool a check made without the lock.
                with changing(table_id) as change:
                    if found := difference(change.table):
                        differing += 1
                        self.stdout.write(f"Table {table_id}: {found}.")
        if unreplayed:
            self.stdout.write(f"Loaded but not replayed, having been played before a bug fix: {unreplayed}.")
        if differing:
            raise CommandError(f"{differing} of {len(table_ids)} tables differ.")
        self.stdout.write(f"Checked {len(table_ids)} tables; none differs.")
