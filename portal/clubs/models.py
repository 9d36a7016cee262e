from django.conf import settings
from django.db import models
from django.db.models import Q
from django.urls import reverse

from portal.accounts.models import User
from portal.play.models import Table

LONGEST_NAME = 80
LONGEST_DESCRIPTION = 2000


class EventQuerySet(models.QuerySet["Event"]):
    def of(self, user: User) -> "EventQuerySet":
        """Those that the user organises, or is seated or invited in."""
        seated, asked = user.seats.values("table"), user.invitations.values("table")
        entries = Entry.objects.filter(Q(table__in=seated) | Q(table__in=asked))
        return self.filter(Q(organiser=user) | Q(pk__in=entries.values("event")))

    def visible_to(self, user: User | None) -> "EventQuerySet":
        public = self.filter(private=False)
        return public | self.of(user) if user else public


class Event(models.Model):
    name = models.CharField(max_length=LONGEST_NAME)
    description = models.TextField(blank=True)
    organiser = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, related_name="events")
    private = models.BooleanField(default=False, help_text="So are its tables. It never changes.")
    created_at = models.DateTimeField(auto_now_add=True)

    objects = EventQuerySet.as_manager()

    class Meta:
        constraints = [models.UniqueConstraint("organiser", "name", name="one_event_to_a_name")]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("event", args=[self.pk])


class Entry(models.Model):
    """A table's place in an event."""

    event = models.ForeignKey(Event, models.CASCADE, related_name="entries")
    table = models.OneToOneField(Table, models.CASCADE, related_name="entry")

    def __str__(self) -> str:
        return f"Table {self.table_id} in event {self.event_id}"


class Receipt(models.Model):
    """Of a round that has been opened, so that sending its form again opens no more tables."""

    digest = models.CharField(max_length=64, unique=True)

    def __str__(self) -> str:
        return f"Receipt {self.pk}"
