"""What every page says of the whole site: the moderators' banner, and that the clocks are stopped."""

from typing import NamedTuple
from zlib import crc32

from django.db.models import Q, QuerySet
from django.http import HttpRequest
from django.utils import timezone
from django.utils.functional import SimpleLazyObject

from portal.play.outages import halted_since
from portal.site.memos import Memo
from portal.site.models import Banner


class Bulletin(NamedTuple):
    banner: str
    halted: bool

    @property
    def stamp(self) -> str:
        return f"{crc32(self.banner.encode())} {self.halted}"


def standing_banner() -> QuerySet[Banner]:
    return Banner.objects.filter(Q(until=None) | Q(until__gt=timezone.now()))


@Memo
def bulletin() -> Bulletin:
    """For showing only. Whatever decides about a clock asks `outages`."""
    text = standing_banner().values_list("text", flat=True).first()
    return Bulletin(text or "", halted_since() is not None)


def context(request: HttpRequest) -> dict[str, object]:
    return {"bulletin": SimpleLazyObject(bulletin)}
