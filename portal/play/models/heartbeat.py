from django.db import models


class Heartbeat(models.Model):
    """One row: when the sweep last ran."""

    at = models.DateTimeField()
    collected_at = models.DateTimeField(null=True, help_text="Replies that had come by then are played.")

    def __str__(self) -> str:
        return f"Swept at {self.at}"
