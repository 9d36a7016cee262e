"""What moderators set for the whole site."""

from django.db import models

LONGEST_BANNER = 300


class Banner(models.Model):
    """At most one row: the announcement at the top of every page."""

    text = models.CharField(max_length=LONGEST_BANNER)
    until = models.DateTimeField(null=True, help_text="Null for one that stays until it is taken down.")

    def __str__(self) -> str:
        return self.text


class Rate(models.Model):
    """A rate limit that a moderator has changed."""

    limit = models.CharField(max_length=16, primary_key=True)
    most = models.PositiveSmallIntegerField()

    def __str__(self) -> str:
        return f"{self.limit}: {self.most}"
