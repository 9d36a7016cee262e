"""The forms of a moderator's page for a chat message."""

from portal.accounts.models import User
from portal.chat.models import Message
from portal.moderation.models import Sanction
from portal.moderation.people import sanctions
from portal.moderation.people.deeds import AboutAPerson
from portal.site.refusals import Refusal

_TOLD = "The table’s log says so, and the author is told why."


class _AboutAMessage(AboutAPerson):
    def __init__(self, moderator: User, message: Message) -> None:
        super().__init__(moderator, message.author)
        self.message = message

    def news(self) -> str:
        return self.done


class Hide(_AboutAMessage):
    key, title, done = "hide", "Hide the message", "The message is hidden."
    about = f"Its players will see “Hidden by a moderator” in its place. {_TOLD}"
    is_open = True

    def is_offered(self) -> bool:
        return super().is_offered() and not self.message.hidden

    def carry_out(self, actor: User, reason: str) -> None:
        sanctions.hide(actor, self.message, reason)


class Show(_AboutAMessage):
    key, title, done = "show", "Show it again", "The message is shown again."
    about = f"Its players can then read it again. {_TOLD}"

    def is_offered(self) -> bool:
        return super().is_offered() and self.message.hidden

    def carry_out(self, actor: User, reason: str) -> None:
        sanction = Sanction.objects.filter(message=self.message, lifted_at=None).first()
        if sanction is None:
            raise Refusal("That message is not hidden.")
        sanctions.lift(actor, sanction, reason)
