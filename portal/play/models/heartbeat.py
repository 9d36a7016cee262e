from django.db import models


class Heartbeat(models.Model):
    """One row: whether time is counting."""

    at = models.DateTimeField(help_text="Every gap up to then has been credited, or is part of a halt.")
    swept_at = models.DateTimeField(null=True)
    served_at = models.DateTimeField(null=True, help_text="When a web process last said that it is alive.")
    halted_at = models.DateTimeField(null=True, help_text="Since when maintenance has stopped all clocks.")
    collected_at = models.DateTimeField(null=True, help_text="Replies that had come by then are played.")

    def __str__(self) -> str:
        return f"Swept at {self.swept_at}"
