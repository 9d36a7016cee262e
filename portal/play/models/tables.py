import secrets

from django.conf import settings
from django.db import models
from django.db.models import Q

from games.kit.game import SomeGame
from games.kit.running.registry import game_named
from portal.accounts.models import User
from portal.play.offering import is_withheld
from portal.site.routes import route
from portal.site.rows import Watched


def new_token() -> str:
    return secrets.token_hex(16)


class Status(models.TextChoices):
    OPEN = "open"
    RUNNING = "running"
    PAUSED = "paused"
    FINISHED = "finished"
    ABANDONED = "abandoned"


IN_PLAY = (Status.RUNNING, Status.PAUSED)
UNFINISHED = (Status.OPEN, *IN_PLAY)


class Pause(models.TextChoices):
    FAULT = "fault"
    AGREED = "agreed"
    DESERTED = "deserted"
    MODERATOR = "moderator"


class TableQuerySet(models.QuerySet["Table"]):
    def visible_to(self, user: User | None) -> "TableQuerySet":
        if user is None:
            return self.filter(private=False)
        seated = Q(pk__in=user.seats.values("table"))
        return self.filter(Q(private=False) | seated | Q(organised=True, host=user))

    def played_by(self, user: User) -> "TableQuerySet":
        """Those at which they have a seat, or had one until a substitute came."""
        return self.filter(Q(pk__in=user.seats.values("table")) | Q(pk__in=user.former_seats.values("table")))

    def advertised(self) -> "TableQuerySet":
        """Those that the lobby lists for strangers."""
        return self.filter(private=False).exclude(slug__in=settings.WITHHELD_GAMES)


class Table(Watched):
    slug = models.CharField("game", max_length=32)
    players = models.PositiveSmallIntegerField()
    options = models.JSONField(default=dict)
    move_seconds = models.PositiveIntegerField(null=True, help_text="Null for no clock.")
    bank_seconds = models.PositiveIntegerField(default=0, help_text="Each seat's, for the whole game.")
    private = models.BooleanField(default=False)
    practice = models.BooleanField(default=False)
    imported = models.BooleanField(default=False, help_text="It was played elsewhere.")
    host = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, null=True, related_name="+")
    organised = models.BooleanField(default=False, help_text="Its host needs no seat, and may always watch.")
    least_on_time = models.PositiveSmallIntegerField(default=0, help_text="To join: a percentage of turns.")
    lowest_rating = models.SmallIntegerField(null=True, help_text="To join.")
    highest_rating = models.SmallIntegerField(null=True, help_text="To join.")
    invite_key = models.CharField(max_length=32, unique=True, default=new_token)

    status = models.CharField(max_length=16, choices=Status, default=Status.OPEN)
    pause = models.CharField(max_length=16, choices=Pause, blank=True)
    waits_until = models.DateTimeField(
        null=True, db_index=True, help_text="When an open or deserted table is given up, or a pause ends."
    )
    version = models.PositiveIntegerField(default=0, help_text="Rises with every change that a page shows.")
    stage = models.CharField(max_length=100, blank=True)
    result = models.JSONField(null=True)
    is_annulled = models.BooleanField(default=False, help_text="It counts for nobody.")
    rewound_at = models.PositiveIntegerField(default=0, help_text="The version of the last rewind.")

    seed = models.CharField(max_length=32, blank=True)
    snapshot = models.BinaryField(default=b"")
    frame_depth = models.PositiveSmallIntegerField(default=0, help_text="That of the next move's frame.")
    revision = models.PositiveIntegerField(default=0)
    fixes = models.PositiveIntegerField(default=0, help_text="The game's bug fixes when last moved in.")
    replay_from = models.PositiveIntegerField(
        null=True, help_text="Moves up to this version were played before a bug fix and are not replayed."
    )

    created_at = models.DateTimeField(auto_now_add=True)
    started_at = models.DateTimeField(null=True, help_text="Null too for an imported game.")
    changed_at = models.DateTimeField(auto_now=True)

    objects = TableQuerySet.as_manager()

    class Meta:
        indexes = [
            models.Index(fields=["status", "id"]),
            models.Index(fields=["host", "status"], condition=Q(organised=True), name="organised_tables"),
        ]

    def __str__(self) -> str:
        return f"{self.game.title}, table {self.pk}"

    def get_absolute_url(self) -> str:
        return route("table", self.pk)

    @property
    def game(self) -> SomeGame:
        return game_named(self.slug)

    @property
    def options_in_words(self) -> list[str]:
        described = (option.described(self.options.get(option.key, "")) for option in self.game.options)
        return list(filter(None, described))

    @property
    def game_is_offered(self) -> bool:
        return not is_withheld(self.slug)

    @property
    def started(self) -> bool:
        return bool(self.seed)

    @property
    def is_over(self) -> bool:
        return self.status in (Status.FINISHED, Status.ABANDONED)

    def is_organised_by(self, user: User | None) -> bool:
        return self.organised and user is not None and self.host_id == user.pk

    @property
    def predates_a_fix(self) -> bool:
        """All its moves were played before a bug fix, so they cannot be replayed."""
        return self.fixes != self.game.fixes
