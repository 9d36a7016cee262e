import uuid

from django.db import models

from portal.play.models import Seat


class Notice(models.Model):
    """A mail in the outbox. A turn notice is worded when it is sent, so that it is true then."""

    class State(models.TextChoices):
        WAITING = "waiting"
        SENT = "sent"
        CANCELLED = "cancelled"
        FAILED = "failed"

    turn_of = models.ForeignKey(Seat, models.CASCADE, null=True, related_name="notices")
    to = models.EmailField(blank=True)
    subject = models.TextField(blank=True)
    body = models.TextField(blank=True)

    key = models.UUIDField(default=uuid.uuid4, help_text="The Message-ID, the same on every attempt.")
    state = models.CharField(max_length=16, choices=State, default=State.WAITING)
    due_at = models.DateTimeField()
    attempts = models.PositiveSmallIntegerField(default=0)
    last_error = models.TextField(blank=True)

    class Meta:
        indexes = [models.Index(fields=["state", "due_at"])]

    def __str__(self) -> str:
        return f"Notice {self.pk}"
