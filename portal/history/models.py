"""What is written down when a game ends, so that no figure needs the rules again."""

from django.conf import settings
from django.db import models

from portal.accounts.models import User
from portal.history.skill import Skill
from portal.play.models import Table


class OutcomeQuerySet(models.QuerySet["Outcome"]):
    def visible_to(self, user: User | None) -> "OutcomeQuerySet":
        return self.filter(models.Exists(Table.objects.visible_to(user).filter(pk=models.OuterRef("table"))))


class Outcome(models.Model):
    """One for each game that was finished or abandoned. Ratings follow the order of the ids."""

    table = models.OneToOneField(Table, models.CASCADE, related_name="outcome")
    ended_at = models.DateTimeField(db_index=True)
    counted = models.BooleanField(help_text="In statistics: finished here, not practice, and without bots.")
    rated = models.BooleanField()
    chart = models.JSONField(null=True, help_text="The scores as the game went on.")

    objects = OutcomeQuerySet.as_manager()

    def __str__(self) -> str:
        return f"Outcome of table {self.table_id}"


class Role(models.TextChoices):
    STAYED = "stayed"
    LEFT = "left"
    SUBSTITUTE = "substitute"
    BOT = "bot"


class Effect(models.TextChoices):
    NO_GAIN = "no_gain"
    NO_LOSS = "no_loss"


class Caveat(models.Model):
    """A moderator has barred an opponent. Here the one can only lose, and the other only gain."""

    table = models.ForeignKey(Table, models.CASCADE, related_name="caveats")
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, related_name="+")
    effect = models.CharField(max_length=16, choices=Effect)

    class Meta:
        constraints = [models.UniqueConstraint("table", "user", name="one_caveat_to_a_player")]

    def __str__(self) -> str:
        return f"Caveat at table {self.table_id}"


class Part(models.Model):
    """One player in one game. A seat has one for whoever began at it, and one for a substitute who ended."""

    outcome = models.ForeignKey(Outcome, models.CASCADE, related_name="parts")
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, null=True, related_name="parts")
    role = models.CharField(max_length=16, choices=Role)
    seat = models.PositiveSmallIntegerField()
    order = models.PositiveSmallIntegerField(help_text="In the first round, from 1 for the start player.")
    score = models.IntegerField(null=True, help_text="The seat's. Null if abandoned, or a substitute left.")
    place = models.PositiveSmallIntegerField(null=True, help_text="The seat's, likewise.")
    rank = models.PositiveSmallIntegerField(help_text="The place, with those who left put last.")
    won = models.BooleanField(help_text="First of those who stayed, at a table for several.")
    caveat = models.CharField(max_length=16, choices=Effect, blank=True)
    rating_before = models.SmallIntegerField(null=True)
    rating_after = models.SmallIntegerField(null=True)

    class Meta:
        ordering = ["seat", "id"]

    def __str__(self) -> str:
        return f"Seat {self.seat} in outcome {self.outcome_id}"

    @property
    def gain(self) -> int | None:
        if self.rating_before is None or self.rating_after is None:
            return None
        return self.rating_after - self.rating_before


class CardUse(models.Model):
    """A card that a player could have played, in a game whose rules say which those are."""

    part = models.ForeignKey(Part, models.CASCADE, related_name="cards")
    kind = models.CharField(max_length=40)
    name = models.CharField(max_length=80)
    played = models.BooleanField()

    def __str__(self) -> str:
        return self.name


class Rating(models.Model):
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, related_name="ratings")
    slug = models.CharField("game", max_length=32)
    mu = models.FloatField(default=Skill().mu)
    sigma = models.FloatField(default=Skill().sigma)
    games = models.PositiveIntegerField(default=0)

    class Meta:
        constraints = [models.UniqueConstraint("user", "slug", name="one_rating_to_a_game")]
        indexes = [models.Index(fields=["slug", "-mu"])]

    def __str__(self) -> str:
        return f"Rating {self.pk}"

    @property
    def skill(self) -> Skill:
        return Skill(self.mu, self.sigma)

    @property
    def points(self) -> int:
        return self.skill.points


class Turn(models.Model):
    """A turn for which other people waited."""

    table = models.ForeignKey(Table, models.CASCADE, related_name="+", db_index=False)
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="turns", db_index=False)
    number = models.PositiveIntegerField()
    seconds = models.PositiveIntegerField(null=True, help_text="Null if the turn was missed.")
    timed = models.BooleanField(help_text="The table has a clock.")

    class Meta:
        constraints = [models.UniqueConstraint("table", "user", "number", name="a_turn_counts_once")]
        indexes = [models.Index(fields=["user", "-id"])]

    def __str__(self) -> str:
        return f"Turn {self.number} at table {self.table_id}"
