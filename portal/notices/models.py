import uuid

from django.conf import settings
from django.db import models
from django.utils import timezone

from portal.play.models import Seat, Table


class Channel(models.TextChoices):
    MAIL = "mail"
    WEBHOOK = "webhook"
    PUSH = "push"


class Notice(models.Model):
    """A message in the outbox. One with a topic is worded when it is sent, so that it is true then.

    One without is a letter, such as a password's reset, and holds its own subject and body.
    """

    class State(models.TextChoices):
        WAITING = "waiting"
        HELD = "held", "Held for the next digest"
        GATHERED = "gathered", "Gathered into a digest"
        SENT = "sent"
        CANCELLED = "cancelled"
        FAILED = "failed"

    topic = models.CharField(max_length=24, blank=True)
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, null=True, related_name="notices")
    table = models.ForeignKey(Table, models.CASCADE, null=True, related_name="notices", db_index=False)
    facts = models.JSONField(default=dict, help_text="What the topic needs beside the table as it stands.")
    digest = models.ForeignKey("self", models.CASCADE, null=True, related_name="gathered")
    subject = models.TextField(blank=True)
    body = models.TextField(blank=True)

    channel = models.CharField(max_length=16, choices=Channel, default=Channel.MAIL)
    to = models.CharField(max_length=254, blank=True, help_text="A letter's address, or a browser's id.")
    route = models.CharField(max_length=254, help_text="The mailbox or host, which gets one at a time.")
    key = models.UUIDField(default=uuid.uuid4, help_text="The Message-ID, the same on every attempt.")

    state = models.CharField(max_length=16, choices=State, default=State.WAITING)
    posted_at = models.DateTimeField(default=timezone.now)
    due_at = models.DateTimeField()
    attempts = models.PositiveSmallIntegerField(default=0)
    last_error = models.TextField(blank=True)

    class Meta:
        indexes = [
            models.Index(fields=["state", "due_at"]),
            models.Index(fields=["table", "user", "state", "due_at"]),
        ]

    def __str__(self) -> str:
        return f"Notice {self.pk}"


class Slip(models.Model):
    """What a reply address stands for: one person, at one seat, at one decision, with one list."""

    key = models.CharField(max_length=32, unique=True)
    seat = models.ForeignKey(Seat, models.CASCADE, related_name="+")
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    token = models.CharField(max_length=32)
    choices = models.JSONField(help_text="The moves that the mail numbers, from 1.")
    made_at = models.DateTimeField(auto_now_add=True, db_index=True)

    def __str__(self) -> str:
        return f"Slip for seat {self.seat_id}"
