"""Making and undoing ties. No answer depends on what the other person has decided."""

from portal.accounts.locks import lock_accounts, lock_with_tables
from portal.accounts.models import User
from portal.people.models import Tie
from portal.people.ties import blocked, unblocked
from portal.site.limits import Limit
from portal.site.refusals import BadInput
from portal.site.transactions import writing

MOST_OF_A_KIND = 200


def befriend(owner: User, other: User) -> None:
    with writing():
        kind = _present_kind(owner, other)
        if kind == Tie.Kind.BLOCK:
            raise BadInput(f"You have blocked {other.username}. Unblock them first.")
        if kind is None:
            _tie(owner, other, Tie.Kind.FRIEND)


def block(owner: User, other: User) -> list[int]:
    """Gives the open tables that `owner` has to leave. The other's own list stays, or they could tell."""
    with writing():
        lock_with_tables(owner, other)
        if _present_kind(owner, other) == Tie.Kind.BLOCK:
            return []
        _tie(owner, other, Tie.Kind.BLOCK)
        before = _tables_of(owner)
        blocked.send(Tie, owner=owner, other=other)
        return sorted(before - _tables_of(owner))


def untie(owner: User, other: User, kind: Tie.Kind) -> bool:
    """Says whether there was such a tie. "Remove" on an old page must not lift a newer block."""
    removed, _ = owner.ties.filter(other=other, kind=kind).delete()
    if removed and kind == Tie.Kind.BLOCK:
        unblocked.send(Tie, owner=owner, other=other)
    return removed > 0


def _tables_of(user: User) -> set[int]:
    return set(user.seats.values_list("table", flat=True))


def _present_kind(owner: User, other: User) -> str | None:
    """Locks both people, since either may be deleting their account."""
    if owner == other:
        raise BadInput("That is your own name.")
    if not all(each.is_active for each in lock_accounts(owner, other).values()):
        raise BadInput("That account has been closed.")
    return owner.ties.filter(other=other).values_list("kind", flat=True).first()


def _tie(owner: User, other: User, kind: Tie.Kind) -> None:
    if owner.ties.filter(kind=kind, other__is_active=True).count() >= MOST_OF_A_KIND:
        raise BadInput(f"You can have at most {MOST_OF_A_KIND} {kind}s. Remove one first.")
    Limit.TIES.spend(owner.pk)
    owner.ties.update_or_create(other=other, defaults={"kind": kind})
