from django.db import models

from portal.play.models import Seat, Table

LONGEST_MESSAGE = 1000
LONGEST_NOTE = 4000


class Message(models.Model):
    """Chat is for the players of a table. Spectators neither read nor write it."""

    table = models.ForeignKey(Table, models.CASCADE, related_name="messages")
    author = models.ForeignKey("accounts.User", models.PROTECT, related_name="+")
    text = models.TextField()
    at = models.DateTimeField(auto_now_add=True)
    hidden = models.BooleanField(default=False, help_text="By a moderator.")

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return f"Message {self.pk} at table {self.table_id}"


class Pad(models.Model):
    """What one player keeps to themselves at a table: their notes, and how far they have read."""

    seat = models.OneToOneField(Seat, models.CASCADE, related_name="pad")
    notes = models.TextField(blank=True)
    last_read = models.BigIntegerField(default=0)

    def __str__(self) -> str:
        return f"Notes of seat {self.seat_id}"
