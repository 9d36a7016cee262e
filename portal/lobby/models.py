from django.conf import settings
from django.db import models
from django.db.models import Q

from portal.play.models import IN_PLAY, Seat, Status, Table

LONGEST_GREETING = 200


class InvitationQuerySet(models.QuerySet["Invitation"]):
    def standing(self) -> "InvitationQuerySet":
        """Those that can be accepted."""
        to_substitute = Q(substitute_for__isnull=False, table__status__in=IN_PLAY)
        return self.filter(Q(table__status=Status.OPEN) | to_substitute, declined=False)


class Invitation(models.Model):
    """Lets one person join an open table, or take over a seat from a bot. It does not hold the seat."""

    table = models.ForeignKey(Table, models.CASCADE, related_name="invitations")
    guest = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="invitations")
    inviter = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    substitute_for = models.ForeignKey(Seat, models.CASCADE, null=True, related_name="+")
    greeting = models.CharField(max_length=LONGEST_GREETING, blank=True)
    declined = models.BooleanField(default=False)

    objects = InvitationQuerySet.as_manager()

    class Meta:
        ordering = ["pk"]
        constraints = [models.UniqueConstraint("table", "guest", name="one_invitation_to_a_guest")]

    def __str__(self) -> str:
        return f"Invitation to table {self.table_id}"
