"""The forms of a moderator's page for a report."""

from django import forms

from portal.accounts.models import User
from portal.moderation.deeds import Deed
from portal.moderation.forms import ReasonField
from portal.moderation.models import Report, Verdict
from portal.moderation.reports import handling


class _Step(Deed):
    def __init__(self, report: Report, moderator: User, may_decide: bool) -> None:
        super().__init__()
        self.report, self.may_decide = report, may_decide
        self.is_own = report.claimant == moderator
        self.is_anothers = report.claimant is not None and not self.is_own


class Claim(_Step):
    key, done = "claim", "It is yours. The other moderators can see that."

    def is_offered(self) -> bool:
        return self.may_decide and self.report.claimant is None

    def carry_out(self, actor: User, reason: str) -> None:
        handling.claim(actor, self.report.pk)


class Resolve(_Step):
    key, title = "resolve", "Resolve"
    about = (
        "This closes the report for good and mails your answer to the reporter, without your name. "
        "It does nothing to the player or the table, so act there first."
    )
    verdict = forms.ChoiceField(
        choices=Verdict.choices,
        widget=forms.RadioSelect,
        error_messages=dict.fromkeys(("required", "invalid_choice"), "Choose a verdict."),
    )
    reason = ReasonField(
        "They read it word for word, so do not sign it. It also goes in the audit log.", "Answer"
    )

    def __init__(self, report: Report, moderator: User, may_decide: bool) -> None:
        super().__init__(report, moderator, may_decide)
        self.done = f"It is resolved, and {report.reporter.username} has your answer."
        if report.is_appeal:
            self.about = (
                "Upholding the appeal lifts the sanction at once; dismissing it leaves it as it is. "
                "Either way they are mailed your answer, without your name."
            )

    def is_offered(self) -> bool:
        return self.may_decide and not self.is_anothers

    def carry_out(self, actor: User, reason: str) -> None:
        handling.resolve(actor, self.report.pk, Verdict(self.cleaned_data["verdict"]), reason)


class TakeOver(_Step):
    key, title, done = "take-over", "Take over", "You have taken it over."
    about = "The claim passes to you, so that you can resolve it."
    reason = ReasonField()

    def is_offered(self) -> bool:
        return self.may_decide and self.is_anothers

    def carry_out(self, actor: User, reason: str) -> None:
        handling.take_over(actor, self.report.pk, reason)


class Release(_Step):
    key, title, done = "release", "Release", "It is back in the queue."
    about = "It goes back to the queue, for any moderator to claim."
    reason = ReasonField()

    def is_offered(self) -> bool:
        return self.is_own

    def carry_out(self, actor: User, reason: str) -> None:
        handling.release(actor, self.report.pk, reason)


class Note(_Step):
    key, title, done = "note", "Add a note", "Your note is added."
    about = "Only the moderators who may read this report see it."
    reason = ReasonField("It goes in the audit log, and cannot be changed afterwards.", "Note")

    def carry_out(self, actor: User, reason: str) -> None:
        handling.note(actor, self.report.pk, reason)


DEEDS: tuple[type[_Step], ...] = (Claim, Resolve, TakeOver, Release, Note)
