from django.db import models

from portal.play.models import Table


class Motion(models.TextChoices):
    PAUSE = "pause"
    RESUME = "resume"
    ABANDON = "abandon"


class Proposal(models.Model):
    """Something that happens once every person at the table has agreed. A table has one at a time."""

    table = models.OneToOneField(Table, models.CASCADE, related_name="+")
    motion = models.CharField(max_length=16, choices=Motion)
    days = models.PositiveSmallIntegerField(default=0, help_text="Of a pause.")
    agreed = models.JSONField(help_text="The ids of the users who have, the proposer's first.")
    lapses_at = models.DateTimeField()

    def __str__(self) -> str:
        return f"Proposal at table {self.table_id}"
