"""The forms by which a player proposes what a moderator would otherwise do."""

from portal.accounts.models import User
from portal.moderation.forms import ReasonField
from portal.moderation.tables import consent, remedies
from portal.moderation.tables.deeds import SubstituteField, TableDeed
from portal.play.models import Pause
from portal.play.sights import Sitting


class Proposing(TableDeed):
    reason = ReasonField("The other players read it, and so can the moderators.")

    def __init__(self, sitting: Sitting) -> None:
        super().__init__(sitting)
        if sitting.seat and sitting.seat.user and sitting.seat.user.is_muted:
            del self.fields["reason"]


class Retry(Proposing):
    key, title = "propose_retry", "Retry the table"
    about = "Play goes on from the last good move, with full clocks."

    def is_offered(self) -> bool:
        return self.table.pause == Pause.FAULT

    def carry_out(self, actor: User, reason: str) -> None:
        consent.propose_retry(self.table.pk, actor, reason)


class Replace(Proposing):
    key, title = "propose_replacement", "Replace a player"
    about = (
        "That player is asked too. If the game waits for them and they stay silent for days, it goes ahead. "
        "A bot then plays for them, and they can come back until a substitute has accepted."
    )
    substitute = SubstituteField("Someone to invite. Leave it empty for a bot.")

    def __init__(self, sitting: Sitting) -> None:
        super().__init__(sitting)
        self.others = [seat for seat in sitting.others if seat.is_present]
        self.offer_players(self.others, lambda seat: seat.user_id)
        if self.others and (player := self.others[0].user_id):
            self.objection = remedies.Replace("", self.others[0].index, player, None).objection(self.table)

    def is_offered(self) -> bool:
        return bool(self.others)

    def carry_out(self, actor: User, reason: str) -> None:
        given = self.cleaned_data
        consent.propose_replacement(self.table.pk, actor, given["player"], given["substitute"], reason)


DEEDS: tuple[type[TableDeed], ...] = (Retry, Replace)
