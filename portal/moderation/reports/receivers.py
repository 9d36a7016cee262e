from django.dispatch import receiver

from portal.moderation.reports.handling import release_claims_of_players
from portal.play.changes import Cause, Change, table_changed


@receiver(table_changed)
def release_claims(change: Change, **_: object) -> None:
    if change.cause in (Cause.SEATING, Cause.START, Cause.HANDOVER):
        release_claims_of_players(change.table)
