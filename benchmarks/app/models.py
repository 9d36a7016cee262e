from django.db import models


class Row(models.Model):
    """What the empty view commits."""

    number = models.IntegerField(default=0)

    def __str__(self) -> str:
        return f"Row {self.pk}"
