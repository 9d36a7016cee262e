"""The forms of a moderator's page for a table."""

from django import forms
from django.http import HttpRequest

from portal.accounts.models import User
from portal.moderation.tables import looking, repairs, seats, timing
from portal.moderation.tables.deeds import SubstituteField, TableDeed
from portal.moderation.tables.ending_deeds import Annul, End, Reinstate
from portal.play.models import IN_PLAY, Pause, Seat, Status
from portal.play.sights import Sitting
from portal.site.durations import rough_span, span

_EXTENSIONS = (300, 3600, 12 * 3600, 86400, 3 * 86400, 7 * 86400)


class Retry(TableDeed):
    key, title, done = "moderation_retry", "Retry the table", "The table is running again."
    about = (
        "Play goes on from the last good move, with full clocks. "
        "If the same move meets the same fault, the table pauses again, and a rewind may get round it."
    )

    def is_offered(self) -> bool:
        return self.table.pause == Pause.FAULT

    def carry_out(self, actor: User, reason: str) -> None:
        repairs.retry(actor, self.table.pk, reason)


class PauseTable(TableDeed):
    key, title, done = "moderation_pause", "Pause", "The table is paused."
    about = "Nobody can move and the clocks stop, until a moderator resumes the game or 30 days have passed."

    def is_offered(self) -> bool:
        return timing.can_pause(self.table)

    def carry_out(self, actor: User, reason: str) -> None:
        timing.pause(actor, self.table.pk, reason)


class Resume(TableDeed):
    key, title, done = "moderation_resume", "Resume", "The pause is ended."
    about = "Each clock goes on with the time that it had."

    def is_offered(self) -> bool:
        return timing.can_resume(self.table)

    def carry_out(self, actor: User, reason: str) -> None:
        timing.resume(actor, self.table.pk, reason)


class _AboutATurn(TableDeed):
    """It holds the version that the page showed, so that it cannot fall on a later turn."""

    seen = forms.IntegerField(widget=forms.HiddenInput)

    def __init__(self, sitting: Sitting) -> None:
        super().__init__(sitting)
        self.awaited = timing.awaited_people(self.table, sitting.seats)
        self.offer_players(self.awaited, lambda seat: seat.index)
        self.initial = {"seen": self.table.version}

    def attempt(self, request: HttpRequest) -> bool:
        is_done = super().attempt(request)
        self.data = {**{name: self.data.get(name) for name in self.fields}, "seen": self.table.version}
        return is_done


class Extend(_AboutATurn):
    key, title, done = "moderation_extend", "Extend a deadline", "The deadline is put off."
    about = "The player gets this much more time for the present turn."
    seconds = forms.TypedChoiceField(
        label="More time", choices=[(each, span(each)) for each in _EXTENSIONS], coerce=int, initial=86400
    )

    def is_offered(self) -> bool:
        return bool(self.table.move_seconds and self.awaited)

    def carry_out(self, actor: User, reason: str) -> None:
        given = self.cleaned_data
        timing.extend(actor, self.table.pk, given["seen"], given["player"], given["seconds"], reason)


class Caretaker(_AboutATurn):
    key, title, done = "moderation_caretaker", "Have the caretaker move now", "The caretaker is called."
    about = "A bot takes this one turn. The player keeps the seat, and it does not count as a missed turn."

    def is_offered(self) -> bool:
        return self.table.status == Status.RUNNING and bool(self.awaited)

    def carry_out(self, actor: User, reason: str) -> None:
        given = self.cleaned_data
        timing.call_caretaker(actor, self.table.pk, given["seen"], given["player"], reason)


class _AboutASeat(TableDeed):
    def __init__(self, sitting: Sitting) -> None:
        super().__init__(sitting)
        self.seats = [seat for seat in sitting.seats if self.concerns(seat)]
        self.offer_players(self.seats, lambda seat: seat.user_id)

    def concerns(self, seat: Seat) -> bool:
        return seat.user is not None

    def is_offered(self) -> bool:
        return self.table.status in IN_PLAY and bool(self.seats)


class Replace(_AboutASeat):
    key, title, done = "moderation_replace", "Replace a player", "The player is replaced."
    about = "They cannot take the seat back by themselves, and they rank last, as anyone who leaves does."
    substitute = SubstituteField("They get the seat at once, so ask them first. Leave it empty for a bot.")

    def carry_out(self, actor: User, reason: str) -> None:
        given = self.cleaned_data
        seats.replace(actor, self.table.pk, given["player"], given["substitute"], reason)


class GiveBack(_AboutASeat):
    key, title, done = "moderation_give_back", "Give a seat back", "The seat is theirs again."
    about = "The player takes over from the bot, whose moves stand."

    def concerns(self, seat: Seat) -> bool:
        return seats.can_have_it_back(seat)

    def carry_out(self, actor: User, reason: str) -> None:
        seats.give_back(actor, self.table.pk, self.cleaned_data["player"], reason)


class Look(TableDeed):
    key, title, done = "moderation_look", "Look at secrets and chat", ""
    about = (
        f"For {rough_span(looking.LASTS)} you see every hand, every move, the chat and any fault’s details. "
        "The players are told at once, and you can never take a seat at this table."
    )

    def is_offered(self) -> bool:
        return self.table.started

    def carry_out(self, actor: User, reason: str) -> None:
        looking.look(actor, self.table.pk, reason)


DEEDS: tuple[type[TableDeed], ...] = (
    *(Retry, Resume, PauseTable, Extend, Caretaker),
    *(Replace, GiveBack, Look, Reinstate, End, Annul),
)
