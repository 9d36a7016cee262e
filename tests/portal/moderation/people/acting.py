"""Using the moderators' page for a person, and reading what comes of it."""

from portal.moderation.models import Entry
from portal.notices.models import Notice

OWN_PAGE = "/accounts/sanctions/"


def page_of(person):
    return f"/moderation/people/{person.user.pk}/"


def do(moderator, deed, person, reason="For being rude", **fields):
    answer = moderator.post(f"{page_of(person)}?deed={deed}", reason=reason, **fields)
    person.user.refresh_from_db()
    return answer


def lift(moderator, person, sanction=None, reason="It was a mistake"):
    """The latest, unless one is given."""
    return do(moderator, f"lift-{(sanction or person.user.sanctions.first()).pk}", person, reason)


def log_in_again(person):
    person.browser.force_login(person.user)


def letters_to(person):
    return list(Notice.objects.filter(to=person.user.email).order_by("pk").values_list("body", flat=True))


def audited():
    return [(entry.actor and entry.actor.username, entry.action) for entry in Entry.objects.order_by("pk")]
