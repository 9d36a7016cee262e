"""The forms that end a game or decide whether it counts. Each says what it would do to this table."""

from django import forms

from portal.accounts.models import User
from portal.moderation.tables import endings
from portal.moderation.tables.deeds import TableDeed
from portal.play.models import IN_PLAY, Status
from portal.play.sights import Sitting


class _Ending(TableDeed):
    def ask_for_tick(self, name: str, verb: str) -> None:
        """The names differ, so that a tick to cancel a table cannot end a game that has started since."""
        self.is_final = True
        self.fields[name] = forms.BooleanField(
            label=f"{verb} {self.table} for good",
            error_messages={"required": "Tick this first. It cannot be undone."},
        )


class End(_Ending):
    key, title, done = "moderation_end", "End the game", "The game is ended."
    about = (
        "It ends without a score, and cannot be taken up again. "
        "Anyone who had left it is charged a loss, and nobody gains."
    )

    def __init__(self, sitting: Sitting) -> None:
        super().__init__(sitting)
        if not self.table.started:
            self.title, self.done = "Cancel the table", "The table is cancelled."
            self.about = "Nobody can join it any more, and its game never starts. Nobody is charged a loss."
        if self.table.status in IN_PLAY:
            self.ask_for_tick("end", "End")
        elif self.table.status == Status.OPEN:
            self.ask_for_tick("cancel", "Cancel")

    def is_offered(self) -> bool:
        return not self.table.is_over

    def carry_out(self, actor: User, reason: str) -> None:
        endings.end(actor, self.table.pk, reason)


class Annul(_Ending):
    key, title, done = "moderation_annul", "Annul the game", "The game is annulled."
    about = (
        "It counts for nobody: ratings, statistics and event standings are worked out again without it. "
        "A moderator can let it count again later."
    )

    def __init__(self, sitting: Sitting) -> None:
        super().__init__(sitting)
        if self.table.status in IN_PLAY:
            self.title, self.done = "End and annul the game", "The game is ended and annulled."
            self.about = (
                "It ends without a score, and cannot be taken up again. "
                "It counts for nobody, so even someone who had left it is charged no loss."
            )
            self.ask_for_tick("end", "End and annul")

    def is_offered(self) -> bool:
        return endings.can_annul(self.table)

    def carry_out(self, actor: User, reason: str) -> None:
        endings.annul(actor, self.table.pk, reason)


class Reinstate(TableDeed):
    key, title, done = "moderation_reinstate", "Let the game count", "The game counts in full."
    about = (
        "A moderator who plays here barred an opponent, so that moderator can gain no rating or event points "
        "from this game, and the opponent can lose none. This lifts both limits."
    )

    def __init__(self, sitting: Sitting) -> None:
        super().__init__(sitting)
        if self.table.is_annulled:
            self.done = "The game counts again."
            self.about = "It reverses the annulment. " + (
                "The result counts as before, and ratings, statistics and standings are worked out again."
                if self.table.status == Status.FINISHED
                else "The game stays ended, without a score, and anyone who had left it is charged a loss."
            )

    def is_offered(self) -> bool:
        return endings.can_reinstate(self.table)

    def carry_out(self, actor: User, reason: str) -> None:
        endings.reinstate(actor, self.table.pk, reason)
