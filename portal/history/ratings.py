"""A rating for each player and game, which follows from the outcomes alone."""

from collections.abc import Iterator, Sequence

from portal.accounts.models import User
from portal.history.models import Effect, Outcome, Part, Rating, Role
from portal.history.skill import (
    FIRST_POINTS,
    Entrant,
    Skill,
    after_game,
    after_substituting,
)
from portal.play.changes import writing
from portal.site.locks import lock_until_commit

_AT_A_TIME = 500


def points_of(user: User, slug: str) -> int:
    rating = Rating.objects.filter(user=user, slug=slug).first()
    return rating.points if rating else FIRST_POINTS


def lock(slug: str) -> None:
    """Until the commit, so that a game's outcomes are numbered in the order in which they are rated."""
    lock_until_commit(f"ratings of {slug}")


def rate(slug: str, parts: Sequence[Part]) -> None:
    """Saves the ratings, and notes them on the parts, which the caller saves."""
    known = Rating.objects.filter(slug=slug, user__in=[part.user_id for part in parts])
    book = {rating.user_id: rating for rating in known}
    _enter(book, slug, parts)
    for rating in book.values():
        rating.save()


def rebuild(slug: str) -> int:
    """Works out a game's ratings again from its first outcome on, and gives how many games counted."""
    with writing():
        lock(slug)
        outcomes = Outcome.objects.filter(table__slug=slug)
        unrated = Part.objects.filter(outcome__in=outcomes.filter(rated=False), rating_after__isnull=False)
        unrated.update(rating_before=None, rating_after=None)

        book: dict[int, Rating] = {}
        rated = outcomes.filter(rated=True).order_by("pk").defer("chart").prefetch_related("parts")
        for outcome in rated.iterator(_AT_A_TIME):
            parts = list(outcome.parts.all())
            noted = [(part.rating_before, part.rating_after) for part in parts]
            _enter(book, slug, parts)
            if noted != [(part.rating_before, part.rating_after) for part in parts]:
                Part.objects.bulk_update(parts, ["rating_before", "rating_after"])
        Rating.objects.filter(slug=slug).delete()
        Rating.objects.bulk_create(book.values(), _AT_A_TIME)
        return rated.count()


def _enter(book: dict[int, Rating], slug: str, parts: Sequence[Part]) -> None:
    before = {part.user_id: book[part.user_id].skill for part in parts if part.user_id in book}
    for part in parts:
        part.rating_before = part.rating_after = None
    for part, skill in _skills_after(parts, before):
        assert part.user_id is not None
        rises = skill.mu > before.get(part.user_id, Skill()).mu
        if part.caveat == (Effect.NO_GAIN if rises else Effect.NO_LOSS):
            continue
        rating = book.setdefault(part.user_id, Rating(user_id=part.user_id, slug=slug))
        part.rating_before, part.rating_after = rating.points, skill.points
        rating.mu, rating.sigma, rating.games = skill.mu, skill.sigma, rating.games + 1


def _skills_after(parts: Sequence[Part], before: dict[int, Skill]) -> Iterator[tuple[Part, Skill]]:
    def entrant(part: Part, rank: int) -> Entrant:
        return Entrant(before.get(part.user_id or 0, Skill()), rank, left=part.role == Role.LEFT)

    starters = [part for part in parts if part.role != Role.SUBSTITUTE]
    rated = zip(starters, after_game([entrant(part, part.rank) for part in starters]), strict=True)
    # An abandoned game only charges those who left, or whoever was behind could end it and take a win.
    yield from ((part, skill) for part, skill in rated if part.place or part.role == Role.LEFT)

    stayers = [entrant(part, part.place) for part in parts if part.role == Role.STAYED and part.place]
    for part in parts:
        if part.role == Role.SUBSTITUTE and part.place:
            substitute = entrant(part, part.place)
            if (skill := after_substituting(substitute, stayers)) != substitute.skill:
                yield part, skill
