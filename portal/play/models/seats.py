from datetime import datetime

from django.conf import settings
from django.db import models
from django.db.models import Exists, F, OuterRef, Q
from django.utils import timezone

from portal.accounts.models import User
from portal.play.models.tables import Status, Table, new_token
from portal.site.rows import Watched
from portal.site.statements import Blank

# No account can have one of these names, since they hold a space.
_BOT_NAMES = ("Inkwell bot", "Quill bot", "Wax bot", "Parcel bot", "Franker bot", "Ledger bot")


class Absence(models.TextChoices):
    """Why a bot keeps a person's seat."""

    MISSED = "missed"
    RESIGNED = "resigned"
    BARRED = "barred", "Suspended or banned"
    REMOVED = "removed", "Removed by a moderator, who alone can give it back"


class SeatQuerySet(models.QuerySet["Seat"]):
    def owing(self) -> "SeatQuerySet":
        """The seats that a running game is waiting for, nearest deadline first."""
        # With a join, SQLite would start from all the running tables.
        is_running = Exists(Table.objects.filter(pk=OuterRef("table"), status=Status.RUNNING))
        waiting = self.filter(is_running, owed_since__isnull=False)
        return waiting.order_by(F("deadline").asc(nulls_last=True), "owed_since", "table_id")

    def unfinished(self) -> "SeatQuerySet":
        """At tables that are open or in play."""
        return self.filter(over_at=None)

    def waiting_for(self, user: User | Blank) -> "SeatQuerySet":
        return self.unfinished().filter(user=user, bot="").owing()


class Seat(Watched):
    table = models.ForeignKey(Table, models.CASCADE, related_name="seats")
    index = models.PositiveSmallIntegerField()
    user = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.PROTECT, null=True, related_name="seats", db_index=False
    )
    bot = models.CharField(max_length=16, blank=True, help_text="The bot's level, if a bot plays here.")
    guest = models.CharField(max_length=40, blank=True, help_text="A name from an imported game.")
    absence = models.CharField(max_length=16, choices=Absence, blank=True)
    taken_at_version = models.PositiveIntegerField(default=0, help_text="When a substitute came, if one did.")
    misses = models.PositiveSmallIntegerField(default=0, help_text="Turns in a row that the caretaker took.")
    muted = models.BooleanField(default=False)
    over_at = models.DateTimeField(
        null=True, help_text="The table's last change, once it is over. It keeps old games out of the way."
    )

    token = models.CharField(max_length=32, default=new_token)
    step = models.PositiveIntegerField(null=True)
    prompt = models.TextField(blank=True)
    moved_at_version = models.PositiveIntegerField(default=0)
    orders = models.TextField(blank=True, help_text="Its secret standing orders, as JSON. Empty for none.")
    order_changes = models.PositiveIntegerField(
        default=0, help_text="Their own version, which is secret too."
    )
    hinted = models.TextField(blank=True, help_text="The titles of the hints that it is past, one to a line.")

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
        indexes = [
            models.Index(fields=["user", "over_at"]),
            models.Index(
                fields=["owed_since"], condition=Q(owed_since__isnull=False) & ~Q(bot=""), name="bots_to_move"
            ),
        ]

    def __str__(self) -> str:
        return self.name

    @property
    def name(self) -> str:
        return self.user.username if self.user else self.guest or _BOT_NAMES[self.index % len(_BOT_NAMES)]

    @property
    def finisher(self) -> str:
        """Who gets the credit for its final score."""
        return f"{self.name}’s bot" if self.absence else self.name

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

    def has_turn_at(self, table: Table) -> bool:
        """The game is waiting for its person. `table` is its own, as the caller has read or changed it."""
        return self.owed and self.is_present and table.status == Status.RUNNING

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


class Substitution(models.Model):
    """Who sat at a seat before its present owner."""

    table = models.ForeignKey(Table, models.CASCADE, related_name="substitutions")
    seat = models.PositiveSmallIntegerField()
    former = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, related_name="former_seats")
    absence = models.CharField(max_length=16, choices=Absence, help_text="How they lost it.")
    version = models.PositiveIntegerField(help_text="The last before the substitute came.")

    class Meta:
        ordering = ["version"]

    def __str__(self) -> str:
        return f"Substitution at table {self.table_id}"


class Glimpse(models.Model):
    """A moderator has seen this table's secrets, and so can never take a seat at it."""

    table = models.ForeignKey(Table, models.CASCADE, related_name="glimpses")
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    until = models.DateTimeField(help_text="When they must give a reason again.")

    def __str__(self) -> str:
        return f"Glimpse of table {self.table_id}"
