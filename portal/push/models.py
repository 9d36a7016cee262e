from django.db import models

LONGEST_ENDPOINT = 2000
MOST_SUBSCRIPTIONS = 10


class Subscription(models.Model):
    """One browser that shows a user's notifications: where to post them, and the keys that seal them."""

    user = models.ForeignKey("accounts.User", models.CASCADE, related_name="push_subscriptions")
    endpoint = models.CharField(max_length=LONGEST_ENDPOINT, unique=True)
    p256dh = models.CharField(max_length=88)
    auth = models.CharField(max_length=24)

    def __str__(self) -> str:
        return f"Subscription {self.pk} of user {self.user_id}"
