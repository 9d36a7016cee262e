"""A rating for each player and game, which follows from the outcomes alone."""

from portal.accounts.models import User
from portal.history.models import Rating
from portal.history.skill import FIRST_POINTS


def points_of(user: User, slug: str) -> int:
    rating = Rating.objects.filter(user=user, slug=slug).first()
    return rating.points if rating else FIRST_POINTS
