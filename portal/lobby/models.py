from django.conf import settings
from django.db import models

from portal.play.models import Table

LONGEST_GREETING = 200


class Invitation(models.Model):
    """Lets one person see and join a table while it is open. It does not hold a seat for them."""

    table = models.ForeignKey(Table, models.CASCADE, related_name="invitations")
    guest = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="invitations")
    inviter = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    greeting = models.CharField(max_length=LONGEST_GREETING, blank=True)
    declined = models.BooleanField(default=False)

    class Meta:
        ordering = ["pk"]
        constraints = [models.UniqueConstraint("table", "guest", name="one_invitation_to_a_guest")]

    def __str__(self) -> str:
        return f"Invitation to table {self.table_id}"
