from django.conf import settings
from django.db import models
from django.db.models import F, Q


class Tie(models.Model):
    """What one person has decided about another, who is not told."""

    class Kind(models.TextChoices):
        FRIEND = "friend"
        BLOCK = "block"

    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="ties")
    other = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="ties_to")
    kind = models.CharField(max_length=8, choices=Kind)

    class Meta:
        constraints = [
            models.UniqueConstraint("owner", "other", name="one_tie_to_a_person"),
            models.CheckConstraint(condition=~Q(owner=F("other")), name="no_tie_to_oneself"),
        ]

    def __str__(self) -> str:
        return f"Tie {self.pk}"
