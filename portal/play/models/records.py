"""What has happened at a table."""

from datetime import datetime

from django.db import models
from django.db.models import F, Q

from games.kit import Event
from portal.play.models.tables import Table
from portal.site.statements import Blank


class Source(models.TextChoices):
    PAGE = "page"
    API = "api"
    MAIL = "mail"
    ORDER = "order", "A standing order"
    BOT = "bot"
    CARETAKER = "caretaker"


BY_BOTS = (Source.BOT, Source.CARETAKER)
UNATTENDED = (*BY_BOTS, Source.ORDER)
"""Such a move does not show that its player has been at the board."""


class Move(models.Model):
    table = models.ForeignKey(Table, models.CASCADE, related_name="moves")
    version = models.PositiveIntegerField(help_text="The table's version after this move.")
    seat = models.PositiveSmallIntegerField()
    text = models.TextField(help_text="Canonical notation. It may hold a secret of the seat.")
    source = models.CharField(max_length=16, choices=Source)
    token = models.CharField(max_length=32)
    turn = models.PositiveIntegerField(null=True)
    revealed = models.BooleanField()
    independent = models.BooleanField(help_text="Made in a simultaneous step that stayed open after it.")
    undone = models.BooleanField(default=False)
    made_at = models.DateTimeField()
    frame = models.BinaryField(default=b"", help_text="The position after it, packed against the one before.")
    frame_depth = models.PositiveSmallIntegerField(default=0, help_text="Moves since a frame was whole.")

    class Meta:
        ordering = ["version"]
        constraints = [models.UniqueConstraint("table", "version", name="one_move_to_a_version")]

    def __str__(self) -> str:
        return f"Move {self.version} at table {self.table_id}"


def bit_of(seat: int | None) -> int:
    """In a line's audience. A spectator has none."""
    return 0 if seat is None else 1 << seat


class LogLineQuerySet(models.QuerySet["LogLine"]):
    def read_by(self, seat: int | None) -> "LogLineQuerySet":
        return self.reaching(bit_of(seat))

    def reaching(self, bit: int | Blank) -> "LogLineQuerySet":
        return self.alias(bit=F("audience").bitand(bit)).filter(Q(audience=None) | Q(bit__gt=0))


class LogLine(models.Model):
    table = models.ForeignKey(Table, models.CASCADE, related_name="log", db_index=False)
    version = models.PositiveIntegerField()
    kind = models.CharField(max_length=40)
    text = models.TextField(help_text="With the kit's marks for seats and icons.")
    facts = models.JSONField(default=dict)
    audience = models.PositiveIntegerField(null=True, help_text="One bit for each seat. Null for everyone.")
    spot = models.CharField(max_length=40, blank=True)
    undone = models.BooleanField(default=False)
    at = models.DateTimeField()

    objects = LogLineQuerySet.as_manager()

    class Meta:
        ordering = ["version", "id"]
        indexes = [models.Index(fields=["table", "version"])]

    def __str__(self) -> str:
        return f"{self.kind} at table {self.table_id}"

    @classmethod
    def of(cls, event: Event, table: Table, version: int, at: datetime) -> "LogLine":
        return cls(
            table=table,
            version=version,
            kind=event.kind,
            text=event.text,
            facts=event.facts,
            audience=None if event.audience is None else sum(1 << seat for seat in set(event.audience)),
            spot=event.spot,
            at=at,
        )

    def as_event(self, players: int) -> Event:
        bits = self.audience
        audience = None if bits is None else tuple(seat for seat in range(players) if bits >> seat & 1)
        return Event(self.kind, self.text, self.facts, audience, spot=self.spot)


class Checkpoint(models.Model):
    table = models.ForeignKey(Table, models.CASCADE, related_name="checkpoints")
    version = models.PositiveIntegerField()
    compressed = models.BinaryField()

    class Meta:
        constraints = [models.UniqueConstraint("table", "version", name="one_checkpoint_to_a_version")]

    def __str__(self) -> str:
        return f"Checkpoint {self.version} of table {self.table_id}"


class Fault(models.Model):
    """A report for moderators: the rules failed, and the table was paused."""

    table = models.ForeignKey(Table, models.CASCADE, related_name="faults")
    version = models.PositiveIntegerField()
    doing = models.TextField()
    traceback = models.TextField()
    at = models.DateTimeField(auto_now_add=True)

    def __str__(self) -> str:
        return f"Fault at table {self.table_id}"
