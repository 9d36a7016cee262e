"""The forms by which a player proposes what a moderator would otherwise do."""

from django.http import QueryDict

from portal.accounts.models import User
from portal.moderation.forms import ReasonField
from portal.moderation.tables import consent
from portal.moderation.tables.deeds import Deed, SubstituteField
from portal.play.models import Pause
from portal.play.sights import Sitting


class Proposing(Deed):
    reason = ReasonField("The other players read it, and so can the moderators.")
    done = ""

    def __init__(self, sitting: Sitting, data: QueryDict | None = None) -> None:
        super().__init__(sitting, data)
        if sitting.seat and sitting.seat.user and sitting.seat.user.is_muted:
            del self.fields["reason"]


class Retry(Proposing):
    name, title = "propose_retry", "Retry the table"
    about = "Play goes on from the last good move, with full clocks."

    def is_offered(self) -> bool:
        return self.table.pause == Pause.FAULT

    def carry_out(self, actor: User, reason: str) -> None:
        consent.propose_retry(self.table.pk, actor, reason)


class Replace(Proposing):
    name, title = "propose_replacement", "Replace a player"
    about = (
        "That player is asked too. If the game waits for them and they stay silent for days, it goes ahead. "
        "A bot then plays for them, and they can come back until a substitute has accepted."
    )
    substitute = SubstituteField("Someone to invite. Leave it empty for a bot.")

    def __init__(self, sitting: Sitting, data: QueryDict | None = None) -> None:
        super().__init__(sitting, data)
        self.others = [seat for seat in sitting.others if seat.is_present]
        self.offer_players(self.others, lambda seat: seat.user_id)

    def is_offered(self) -> bool:
        return bool(self.others)

    def carry_out(self, actor: User, reason: str) -> None:
        given = self.cleaned_data
        consent.propose_replacement(self.table.pk, actor, given["player"], given["substitute"], reason)


DEEDS: tuple[type[Deed], ...] = (Retry, Replace)
