from django.urls import path

from portal.moderation.tables import moderators_deeds, players_deeds
from portal.moderation.tables.views import remedies, rewinds, secrets, table

_MODERATED = "moderation/tables/<int:table_id>/"
_PLAYED = "tables/<int:table_id>/"


def _slug(route: str) -> str:
    return route.removeprefix("moderation_").replace("_", "-") + "/"


urlpatterns = [
    path(_MODERATED, table.table, name="moderation_table"),
    path(f"{_MODERATED}rewind/", rewinds.by_a_moderator, name="moderation_rewind"),
    path(f"{_MODERATED}secrets/", secrets.secrets, name="moderation_secrets"),
    *(
        path(_MODERATED + _slug(kind.key), table.act, {"kind": kind}, name=kind.key)
        for kind in moderators_deeds.DEEDS
    ),
    path(f"{_PLAYED}remedies/", remedies.remedies, name="remedies"),
    path(f"{_PLAYED}propose-rewind/", rewinds.by_consent, name="propose_rewind"),
    *(
        path(_PLAYED + _slug(kind.key), remedies.propose, {"kind": kind}, name=kind.key)
        for kind in players_deeds.DEEDS
    ),
]
