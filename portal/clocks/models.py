from django.db import models

from portal.play.models import Table


class Proposal(models.Model):
    """Something that happens once every person at the table has agreed. A table has one at a time."""

    table = models.OneToOneField(Table, models.CASCADE, related_name="+")
    motion = models.CharField(max_length=16, help_text="The name of one of those in `motions`.")
    terms = models.JSONField(default=dict, help_text="Its fields.")
    version = models.PositiveIntegerField(default=0, help_text="The table's, when it was proposed.")
    agreed = models.JSONField(help_text="The ids of the users who have, the proposer's first.")
    lapses_at = models.DateTimeField()
    awaits_silence = models.BooleanField(default=False, help_text="The sweep has yet to count it again.")

    def __str__(self) -> str:
        return f"Proposal at table {self.table_id}"
