from django.db import models


class Installation(models.Model):
    """One row: what the machines of a site must agree on."""

    key_print = models.CharField(
        max_length=64, help_text="Names the site's secret-key without giving it away."
    )
    probed_at = models.DateTimeField(null=True, help_text="Written to prove that the database takes writes.")

    def __str__(self) -> str:
        return "This site"
