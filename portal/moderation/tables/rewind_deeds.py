"""The form under a rewind's preview: a moderator's, or a player's."""

from collections.abc import Mapping

from portal.accounts.models import User
from portal.moderation.tables import consent, repairs
from portal.moderation.tables.deeds import TableDeed
from portal.moderation.tables.players_deeds import Proposing
from portal.site.user_text import whole_number


class Rewind(TableDeed):
    key, title, done = "moderation_rewind", "Rewind the game", "The game is rewound."

    def carry_out(self, actor: User, reason: str) -> None:
        repairs.rewind(actor, self.table.pk, version_sent(self.data), self.data.get("stamp", ""), reason)


class ProposeRewind(Proposing):
    key, title = "propose_rewind", "Propose this rewind"

    def carry_out(self, actor: User, reason: str) -> None:
        consent.propose_rewind(
            self.table.pk, actor, version_sent(self.data), self.data.get("stamp", ""), reason
        )


def version_sent(given: Mapping[str, object]) -> int:
    return whole_number(str(given.get("before", ""))) or 0
