"""Decisions as plain data. An offer's `samples` is a function, which never equals another."""

from msgspec.structs import replace


def comparable(decision):
    if decision is None:
        return None
    return replace(
        decision, offers=[(replace(each, samples=None), each.examples()) for each in decision.offers]
    )


def unnumbered(decision):
    """An imagined state has no past, so it numbers its turns and steps afresh."""
    return decision and replace(comparable(decision), turn=decision.owed, step=None)
