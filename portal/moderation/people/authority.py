"""Who may sanction whom, and what a person's sanctions come to."""

from django.db.models import Max, Q

from portal.accounts.locks import lock_accounts
from portal.accounts.models import User
from portal.moderation.models import Measure
from portal.moderation.powers import check_moderator
from portal.site.refusals import NotAllowed

BARRING = (Measure.SUSPENSION, Measure.BAN)


def lock_both(moderator: User, person: User) -> tuple[User, User]:
    """As they are now, since either may have changed while the page was open. After any table's lock."""
    current = lock_accounts(moderator, person)
    return current[moderator.pk], current[person.pk]


def why_out_of_reach(moderator: User, person: User) -> str:
    """Empty if this moderator may impose and lift this person's sanctions."""
    if person.is_deleted:
        return "This account has been deleted."
    if person == moderator:
        return "Nobody can sanction themselves, or lift a sanction of their own."
    if (person.is_moderator or person.is_superuser) and not moderator.is_superuser:
        return "Only an administrator can sanction a moderator, or lift a moderator’s sanction."
    return ""


def check_within_reach(moderator: User, person: User) -> None:
    check_moderator(moderator)
    if why := why_out_of_reach(moderator, person):
        raise NotAllowed(why)


def total_sanctions(person: User) -> None:
    """Of those that overlap, the one that ends last counts."""
    unlifted = person.sanctions.filter(lifted_at=None)
    ends = unlifted.aggregate(
        mute=Max("until", filter=Q(measure=Measure.MUTE)),
        suspension=Max("until", filter=Q(measure=Measure.SUSPENSION)),
    )
    person.muted_until, person.suspended_until = ends["mute"], ends["suspension"]
    person.is_banned = unlifted.filter(measure=Measure.BAN).exists()
    person.save(update_fields=["muted_until", "suspended_until", "is_banned"])
