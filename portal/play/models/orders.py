from django.db import models

from portal.play.models.seats import Seat


class OrderReport(models.Model):
    """What a standing order did, or why it ended. It is not in the log, which others come to read."""

    seat = models.ForeignKey(Seat, models.CASCADE, related_name="order_reports", db_index=False)
    version = models.PositiveIntegerField(help_text="The table's, just afterwards.")
    fate = models.CharField(max_length=16)
    order = models.TextField(help_text="In canonical notation.")
    text = models.TextField(help_text="With the kit's marks for seats and icons.")
    revival = models.TextField(blank=True, help_text="The order as JSON, if an undo could bring it back.")
    at = models.DateTimeField()

    class Meta:
        ordering = ["version", "id"]
        indexes = [models.Index(fields=["seat", "version"])]

    def __str__(self) -> str:
        return f"Report on an order of seat {self.seat_id}"
