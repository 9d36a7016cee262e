"""An open table's seats in order, as its room shows them to one reader."""

from dataclasses import dataclass

from portal.accounts.models import User
from portal.lobby.invitations import may_invite
from portal.lobby.levels import usual_level
from portal.lobby.models import Hold, Invitation
from portal.lobby.table_cards import TableCard
from portal.play.models import Seat


@dataclass(frozen=True)
class Place:
    number: int
    seat: Seat | None
    hold: Hold | None


class SeatPlan:
    def __init__(self, card: TableCard, reader: User | None) -> None:
        table = card.table
        self._card = card
        self._asked = list(table.invitations.unaccepted().select_related("guest"))
        self.is_host = reader is not None and table.host_id == reader.pk
        self.is_insider = self.is_host or card.own is not None
        self.may_invite = may_invite(table, card.seats, reader)
        self.has_bots = any(seat.bot for seat in card.seats)
        self.bot_level = usual_level(card.seats)
        self.is_invited = any(each.guest == reader and not each.declined for each in self._asked)

    @property
    def places(self) -> list[Place]:
        seats = {seat.index: seat for seat in self._card.seats}
        holds = {hold.index: hold for hold in self._card.holds}
        return [Place(each + 1, seats.get(each), holds.get(each)) for each in range(self._card.table.players)]

    @property
    def invited(self) -> list[Invitation]:
        """Those without a seat held."""
        expected = {hold.guest_id for hold in self._card.holds}
        return [each for each in self._asked if self.is_insider and each.guest_id not in expected]

    @property
    def people(self) -> set[int | None]:
        """The ids of all who need no invitation."""
        return {seat.user_id for seat in self._card.seats} | {each.guest_id for each in self._asked}
