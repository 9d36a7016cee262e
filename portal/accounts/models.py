from django.contrib.auth.models import AbstractUser
from django.db import models
from django.db.models.functions import Lower

from portal.accounts import names


class User(AbstractUser):
    username = models.CharField(
        "name", max_length=names.LONGEST_NAME, unique=True, validators=names.validators
    )
    time_zone = models.CharField(max_length=64, blank=True)
    confirm_turns = models.BooleanField(default=True)
    is_moderator = models.BooleanField(default=False)

    class Meta:
        constraints = [models.UniqueConstraint(Lower("username"), name="one_name_in_any_case")]


class ApiToken(models.Model):
    user = models.ForeignKey(User, models.CASCADE, related_name="api_tokens")
    digest = models.CharField(max_length=64, unique=True)
    created_at = models.DateTimeField(auto_now_add=True)

    def __str__(self) -> str:
        return f"API token of {self.user}"
