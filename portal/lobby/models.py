from django.conf import settings
from django.db import models
from django.db.models import Exists, OuterRef, Q

from portal.play.models import IN_PLAY, Seat, Status, Table

LONGEST_GREETING = 200


class InvitationQuerySet(models.QuerySet["Invitation"]):
    def standing(self) -> "InvitationQuerySet":
        """Those that can be accepted."""
        to_substitute = Q(substitute_for__isnull=False, table__status__in=IN_PLAY)
        return self.filter(Q(table__status=Status.OPEN) | to_substitute, declined=False, over_at=None)

    def unaccepted(self) -> "InvitationQuerySet":
        return self.filter(~Exists(Seat.objects.filter(table=OuterRef("table"), user=OuterRef("guest"))))


class Via(models.TextChoices):
    NAME = "name"
    LINK = "link"
    SEAT = "seat", "Named for one seat"
    REMATCH = "rematch"


class Invitation(models.Model):
    """Lets one person join an open table, or take over a seat from a bot. Only a Hold keeps a seat free."""

    table = models.ForeignKey(Table, models.CASCADE, related_name="invitations")
    guest = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="invitations", db_index=False
    )
    inviter = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    substitute_for = models.ForeignKey(Seat, models.CASCADE, null=True, related_name="+")
    via = models.CharField(max_length=8, choices=Via, default=Via.NAME)
    greeting = models.CharField(max_length=LONGEST_GREETING, blank=True)
    declined = models.BooleanField(default=False)
    over_at = models.DateTimeField(
        null=True, help_text="When its table ended. It keeps old ones out of the way."
    )

    objects = InvitationQuerySet.as_manager()

    class Meta:
        ordering = ["pk"]
        constraints = [models.UniqueConstraint("table", "guest", name="one_invitation_to_a_guest")]
        indexes = [models.Index(fields=["guest", "over_at"])]

    def __str__(self) -> str:
        return f"Invitation to table {self.table_id}"


class Hold(models.Model):
    """An empty seat that only its guest can take. Without a guest, it waits for the organiser to name one."""

    table = models.ForeignKey(Table, models.CASCADE, related_name="holds")
    index = models.PositiveSmallIntegerField()
    guest = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="holds")
    declined = models.BooleanField(default=False, help_text="Its guest may still change their mind.")

    class Meta:
        ordering = ["index"]
        constraints = [
            models.UniqueConstraint("table", "index", name="one_hold_to_a_seat"),
            models.UniqueConstraint("table", "guest", name="one_hold_to_a_guest"),
        ]

    def __str__(self) -> str:
        return f"Hold on seat {self.index} at table {self.table_id}"

    @property
    def is_stuck(self) -> bool:
        """Nobody will take it until the organiser gives it away."""
        return self.declined or self.guest_id is None


class Rematch(models.Model):
    original = models.OneToOneField(Table, models.CASCADE, related_name="+")
    table = models.OneToOneField(Table, models.CASCADE, related_name="+")

    def __str__(self) -> str:
        return f"Rematch of table {self.original_id}"
