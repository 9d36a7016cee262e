"""The motions by which players do together what a moderator would. They show nobody any secret."""

from contextlib import suppress

from games.kit import listed, who
from portal.accounts.models import User
from portal.clocks.absence import hand_to_bot
from portal.clocks.motions import HELD, Motion, Vote, motion
from portal.lobby.substitutes import ask_substitute, check_invitable
from portal.moderation import audit
from portal.moderation.models import Action
from portal.moderation.tables.repairs import described, previewed_cut
from portal.play import mending
from portal.play.changes import Change, Ruling
from portal.play.models import BY_BOTS, IN_PLAY, Absence, Pause, Table
from portal.site.refusals import Refusal


class Remedy(Motion, frozen=True):
    reason: str

    def own_words(self) -> str:
        return self.reason

    def put_on_record(
        self, change: Change, vote: Vote, action: Action, detail: str = "", person: User | None = None
    ) -> User:
        """Gives the proposer."""
        table, proposer = change.table, User.objects.get(pk=vote.agreed[0])
        change.ruling = Ruling(self.reason)
        if not table.practice:
            audit.record(proposer, action, self.reason, detail, table=table, person=person, by_consent=True)
        return proposer


@motion("rewind")
class Rewind(Remedy, frozen=True):
    version: int
    stamp: str
    kept: int
    extent: str

    def objection(self, table: Table) -> str:
        """It falls with the next move, or the last to agree could first see how that turns out."""
        if table.pause == Pause.MODERATOR:
            return HELD
        try:
            cut = previewed_cut(table, self.version, self.stamp)
        except Refusal as refusal:
            return str(refusal)
        movers = {move.seat for move in cut.moves if move.source not in BY_BOTS}
        away = table.seats.filter(absence__in=(Absence.MISSED, Absence.BARRED))
        if names := [seat.name for seat in away if seat.index in movers]:
            return f"That would take back moves by {listed(names)}, who cannot agree while away."
        if cut.reveals and (names := [seat.name for seat in away]):
            return f"Secrets have been seen since, and {listed(names)} cannot agree to that while away."
        return ""

    def in_words(self) -> str:
        return f"to rewind the game {self.extent}"

    def remarks(self, table: Table) -> list[str]:
        warning = mending.cut_before(table, self.version).warning
        return [*filter(None, [warning]), "The proposal falls if anyone moves."]

    def leads_to(self) -> int | None:
        return self.kept

    def carry(self, change: Change, vote: Vote) -> None:
        cut = mending.cut_before(change.table, self.version)
        self.put_on_record(change, vote, Action.REWIND, described(cut))
        mending.rewind(change, cut, f"{vote.subject} to rewind")


@motion("retry")
class Retry(Remedy, frozen=True):
    faults: int
    """How many the table has had, so that consent for one is not spent on the next."""

    def objection(self, table: Table) -> str:
        is_broken = table.pause == Pause.FAULT and table.faults.count() == self.faults
        return "" if is_broken else "The table is not paused by a fault."

    def in_words(self) -> str:
        return "to retry the table from its last good move"

    def carry(self, change: Change, vote: Vote) -> None:
        self.put_on_record(change, vote, Action.RETRY)
        mending.retry(change, f"{vote.subject} to retry")


@motion("replace")
class Replace(Remedy, frozen=True):
    seat: int
    player: int
    guest: int | None

    def objection(self, table: Table) -> str:
        if table.pause == Pause.MODERATOR:
            return HELD
        if table.pause == Pause.AGREED:
            return "Nobody need look at a game that is paused by agreement, so wait until it goes on."
        is_there = table.seats.filter(index=self.seat, user=self.player, absence="").exists()
        return "" if is_there else "That player has left the seat already."

    def in_words(self) -> str:
        return f"to replace {who(self.seat)} with {'a substitute' if self.guest else 'a bot'}"

    def remarks(self, table: Table) -> list[str]:
        guests = User.objects.filter(pk__in=filter(None, [self.guest]))
        return [f"{guest.username} will be invited, and a bot plays until they accept." for guest in guests]

    def concerns(self) -> int | None:
        return self.seat

    def carry(self, change: Change, vote: Vote) -> None:
        """Its player can come back until a substitute has accepted, as after any absence."""
        seat, has_agreed = change.seats[self.seat], self.player in vote.agreed
        detail = "With their consent." if has_agreed else "After their silence."
        proposer = self.put_on_record(change, vote, Action.REPLACE, detail, seat.user)
        subject = vote.subject if has_agreed else f"With no word from {who(seat.index)}, the others chose"
        absence = Absence.RESIGNED if has_agreed else Absence.MISSED
        hand_to_bot(change, seat, absence, f"{subject} to let a bot play for {who(seat.index)}.")
        if self.guest and change.table.status in IN_PLAY:
            guest = User.objects.get(pk=self.guest)
            # They may have become unable to since it was proposed. The table page offers to invite another.
            with suppress(Refusal):
                check_invitable(change, proposer, seat, guest)
                ask_substitute(change.table, proposer, seat, guest)
