import secrets
from datetime import datetime

from django.conf import settings
from django.db import models
from django.db.models import F, Q
from django.urls import reverse
from django.utils import timezone

from games.kit.game import SomeGame
from games.kit.registry import game_named
from portal.accounts.models import User
from portal.play.offering import is_withheld

# No account can have one of these names, since they hold a space.
_BOT_NAMES = ("Inkwell bot", "Quill bot", "Wax bot", "Parcel bot", "Franker bot", "Ledger bot")


def new_token() -> str:
    return secrets.token_hex(16)


class Status(models.TextChoices):
    OPEN = "open"
    RUNNING = "running"
    PAUSED = "paused"
    FINISHED = "finished"
    ABANDONED = "abandoned"


IN_PLAY = (Status.RUNNING, Status.PAUSED)


class Pause(models.TextChoices):
    FAULT = "fault"
    AGREED = "agreed"
    DESERTED = "deserted"


class Absence(models.TextChoices):
    """Why a bot keeps a person's seat."""

    MISSED = "missed"
    RESIGNED = "resigned"


class Source(models.TextChoices):
    PAGE = "page"
    API = "api"
    MAIL = "mail"
    BOT = "bot"
    CARETAKER = "caretaker"


class TableQuerySet(models.QuerySet["Table"]):
    def visible_to(self, user: User | None) -> "TableQuerySet":
        if user is None:
            return self.filter(private=False)
        return self.filter(Q(private=False) | Q(pk__in=Seat.objects.filter(user=user).values("table")))

    def advertised(self) -> "TableQuerySet":
        """Those that the lobby lists for strangers."""
        return self.filter(private=False).exclude(slug__in=settings.WITHHELD_GAMES)


class Table(models.Model):
    slug = models.CharField("game", max_length=32)
    players = models.PositiveSmallIntegerField()
    options = models.JSONField(default=dict)
    move_seconds = models.PositiveIntegerField(null=True, help_text="Null for no clock.")
    bank_seconds = models.PositiveIntegerField(default=0, help_text="Each seat's, for the whole game.")
    private = models.BooleanField(default=False)
    practice = models.BooleanField(default=False)
    host = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, related_name="+")
    invite_key = models.CharField(max_length=32, unique=True, default=new_token)

    status = models.CharField(max_length=16, choices=Status, default=Status.OPEN, db_index=True)
    pause = models.CharField(max_length=16, choices=Pause, blank=True)
    waits_until = models.DateTimeField(
        null=True, db_index=True, help_text="When an open or deserted table is given up, or a pause ends."
    )
    version = models.PositiveIntegerField(default=0, help_text="Rises with every change that a page shows.")
    stage = models.CharField(max_length=100, blank=True)
    result = models.JSONField(null=True)

    seed = models.CharField(max_length=32, blank=True)
    snapshot = models.BinaryField(default=b"")
    revision = models.PositiveIntegerField(default=0)
    fixes = models.PositiveIntegerField(default=0, help_text="The game's bug fixes when last moved in.")
    replay_from = models.PositiveIntegerField(
        null=True, help_text="Moves up to this version were played before a bug fix and are not replayed."
    )

    created_at = models.DateTimeField(auto_now_add=True)
    changed_at = models.DateTimeField(auto_now=True)

    objects = TableQuerySet.as_manager()

    def __str__(self) -> str:
        return f"{self.game.title}, table {self.pk}"

    def get_absolute_url(self) -> str:
        return reverse("table", args=[self.pk])

    @property
    def game(self) -> SomeGame:
        return game_named(self.slug)

    @property
    def game_is_offered(self) -> bool:
        return not is_withheld(self.slug)

    @property
    def started(self) -> bool:
        return bool(self.seed)

    @property
    def predates_a_fix(self) -> bool:
        """All its moves were played before a bug fix, so they cannot be replayed."""
        return self.fixes != self.game.fixes


class SeatQuerySet(models.QuerySet["Seat"]):
    def owing(self) -> "SeatQuerySet":
        """The seats that a running game is waiting for, nearest deadline first."""
        waiting = self.filter(owed_since__isnull=False, table__status=Status.RUNNING)
        return waiting.order_by(F("deadline").asc(nulls_last=True), "owed_since", "table_id")

    def waiting_for(self, user: User) -> "SeatQuerySet":
        return self.filter(user=user, bot="").owing()


class Seat(models.Model):
    table = models.ForeignKey(Table, models.CASCADE, related_name="seats")
    index = models.PositiveSmallIntegerField()
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, null=True, related_name="seats")
    bot = models.CharField(max_length=16, blank=True, help_text="The bot's level, if a bot plays here.")
    absence = models.CharField(max_length=16, choices=Absence, blank=True)
    misses = models.PositiveSmallIntegerField(default=0, help_text="Turns in a row that the caretaker took.")
    muted = models.BooleanField(default=False)

    token = models.CharField(max_length=32, default=new_token)
    step = models.PositiveIntegerField(null=True)
    prompt = models.TextField(blank=True)
    moved_at_version = models.PositiveIntegerField(default=0)

    owed_since = models.DateTimeField(null=True, db_index=True)
    clock = models.JSONField(default=dict, help_text="The three instants below are worked out from it.")
    remind_at = models.DateTimeField(null=True, db_index=True)
    bank_from = models.DateTimeField(null=True, help_text="When the turn starts to spend the bank.")
    deadline = models.DateTimeField(null=True, db_index=True, help_text="When the caretaker moves.")

    objects = SeatQuerySet.as_manager()
    shares_initial = False

    class Meta:
        ordering = ["index"]
        constraints = [
            models.UniqueConstraint("table", "index", name="one_player_to_a_seat"),
            models.UniqueConstraint("table", "user", name="one_seat_to_a_player"),
        ]

    def __str__(self) -> str:
        return self.name

    @property
    def name(self) -> str:
        return self.user.username if self.user else _BOT_NAMES[self.index % len(_BOT_NAMES)]

    @property
    def badge(self) -> str:
        """What stands on its pawn, so that colour is never all that tells two seats apart."""
        return self.name[0].upper() + (str(self.index + 1) if self.shares_initial else "")

    @property
    def owed(self) -> bool:
        return self.owed_since is not None

    @property
    def is_present(self) -> bool:
        """A person plays it."""
        return self.user_id is not None and not self.bot

    @property
    def is_in_bank(self) -> bool:
        return self.bank_from is not None and self.bank_from <= timezone.now()

    @property
    def move_by(self) -> datetime | None:
        """The deadline to show: the turn's own, and once that has passed the bank's."""
        return self.deadline if self.is_in_bank else self.bank_from or self.deadline


def seat_of(user: User | None, seats: list[Seat]) -> Seat | None:
    return next((seat for seat in seats if user and seat.user_id == user.pk), None)


def slowest(seats: list[Seat]) -> Seat | None:
    """The one whose time is up last."""
    timed = {moment: seat for seat in seats if (moment := seat.move_by)}
    return timed[max(timed)] if timed else None


def tell_apart(seats: list[Seat]) -> list[Seat]:
    initials = [seat.name[0].upper() for seat in seats]
    for seat, initial in zip(seats, initials, strict=True):
        seat.shares_initial = initials.count(initial) > 1
    return seats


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

    class Meta:
        ordering = ["version"]
        constraints = [models.UniqueConstraint("table", "version", name="one_move_to_a_version")]

    def __str__(self) -> str:
        return f"Move {self.version} at table {self.table_id}"


class LogLineQuerySet(models.QuerySet["LogLine"]):
    def read_by(self, seat: int | None) -> "LogLineQuerySet":
        if seat is None:
            return self.filter(audience=None)
        return self.alias(bit=F("audience").bitand(1 << seat)).filter(Q(audience=None) | Q(bit__gt=0))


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


class Heartbeat(models.Model):
    """One row: when the sweep last ran."""

    at = models.DateTimeField()

    def __str__(self) -> str:
        return f"Swept at {self.at}"
