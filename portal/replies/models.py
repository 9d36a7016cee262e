from django.conf import settings
from django.db import models


class Outcome(models.TextChoices):
    """What became of a mail. The labels are for the operator."""

    DONE = "done", "It was carried out."
    REFUSED = "refused", "Nothing was played, and the player is told why."
    MISDIRECTED = "misdirected", "Nothing was played: the key is unknown, or not the sender's."
    IGNORED = "ignored", "It was ignored: it is automatic, or no reply of a player."
    DUPLICATE = "duplicate", "It was ignored: it has been received before."


class Receipt(models.Model):
    """Stored with a reply's moves, so that a second delivery does nothing. It holds none of the mail."""

    fingerprint = models.CharField(max_length=64, unique=True)
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    outcome = models.CharField(max_length=16, choices=Outcome)
    at = models.DateTimeField(auto_now_add=True, db_index=True)

    def __str__(self) -> str:
        return f"Receipt {self.pk}"
