"""Writing down how a game ended. It happens in the transaction that ends it, and so exactly once."""

from datetime import datetime

import msgspec

from portal.history import ratings
from portal.history.models import CardUse, Outcome, Part, Role
from portal.history.parts import parts_of
from portal.history.review import review
from portal.play.models import Seat, Table


def why_unrated(table: Table, has_bots: bool) -> str:
    reasons = {
        "it was imported": table.imported,
        "it is for practice": table.practice,
        "it is for one player": table.players == 1,
        "bots play in it": has_bots,
        "the table is private": table.private,
        "a moderator annulled it": table.is_annulled,
    }
    return next((reason for reason, holds in reasons.items() if holds), "")


def record(table: Table, seats: list[Seat], ended_at: datetime) -> None:
    if Outcome.objects.filter(table=table).exists():
        return
    seen = review(table)
    parts = parts_of(table, seats, seen.first_seat)
    rated, counted = _weight(table, parts)
    if rated:
        ratings.lock(table.slug)
        ratings.rate(table.slug, parts)

    outcome = Outcome.objects.create(
        table=table, ended_at=ended_at, counted=counted, rated=rated, chart=msgspec.to_builtins(seen.progress)
    )
    for part in parts:
        part.outcome = outcome
    Part.objects.bulk_create(parts)
    CardUse.objects.bulk_create(
        CardUse(part=part, kind=use.kind, name=use.name, played=use.played)
        for part in parts
        if counted and part.role == Role.STAYED
        for use in seen.cards.get(part.seat, ())
    )


def revise(table: Table) -> None:
    """After a game is annulled, is reinstated or loses its caveats. Every later rating follows."""
    outcome = Outcome.objects.filter(table=table).first()
    if outcome is None:
        return
    ratings.lock(table.slug)
    outcome.parts.exclude(user__in=table.caveats.values("user")).update(caveat="")
    was_rated = outcome.rated
    outcome.rated, outcome.counted = _weight(table, list(outcome.parts.all()))
    outcome.save(update_fields=["rated", "counted"])
    if outcome.rated or was_rated:
        ratings.rebuild(table.slug)


def _weight(table: Table, parts: list[Part]) -> tuple[bool, bool]:
    """Whether the game is rated, and whether it counts in statistics."""
    roles = {part.role for part in parts}
    # Abandoning must not save anyone who has left from their loss.
    rated = not why_unrated(table, Role.BOT in roles) and (bool(table.result) or Role.LEFT in roles)
    is_left_out = table.practice or table.imported or table.is_annulled or Role.BOT in roles
    return rated, bool(table.result) and not is_left_out
