"""Mail as a player meets it: in their mailbox on a real SMTP server, and answered from a mail program."""

import re
from email import message_from_bytes, policy
from email.message import EmailMessage
from email.utils import make_msgid


class Letter:
    def __init__(self, raw):
        self.raw = raw
        self.headers = message_from_bytes(raw, policy=policy.default)
        self.text = self.headers.get_body(("plain",)).get_content().replace("\r\n", "\n")

    @property
    def html(self):
        return self.headers.get_body(("html",)).get_content()

    @property
    def choices(self):
        """Each move with its number."""
        listed = self.text.partition("YOUR CHOICES")[2]
        return {
            move: int(number) for number, move in re.findall(r"^ ?(\d+)\. (.+?)(?: - .*)?$", listed, re.M)
        }

    def reply(self, words, html_only=False, **headers):
        """Above the quote, as most programs write it. A keyword such as `From` replaces a header."""
        reply = EmailMessage()
        usual = {
            "From": self.headers["To"],
            "To": self.headers["Reply-To"],
            "Subject": f"Re: {self.headers['Subject']}",
            "In-Reply-To": self.headers["Message-ID"],
            "Message-ID": make_msgid(domain="example.org"),
        }
        for name, value in (
            usual | {name.replace("_", "-"): value for name, value in headers.items()}
        ).items():
            if value:
                reply[name] = value
        wrote = f"On Mon, 7 Jan 2030 at 12:00, {self.headers['From'].addresses[0].display_name} wrote:"
        if html_only:
            own = "".join(f"<div>{line}</div>" for line in str(words).splitlines())
            quote = f"<div>{wrote}</div><blockquote type='cite'>{self.html}</blockquote>"
            reply.set_content(own + quote, subtype="html", cte="base64")
        else:
            quote = "".join(f"> {line}\n" for line in self.text.splitlines())
            reply.set_content(f"{words}\n\n{wrote}\n{quote}")
        return reply.as_bytes()


class Mailboxes:
    """A handler for aiosmtpd."""

    def __init__(self):
        self.unread = []

    async def handle_DATA(self, server, session, envelope):  # noqa: N802 (aiosmtpd's name)
        self.unread.append(envelope)
        return "250 OK"

    def take(self, address):
        """The unread mail for addresses that begin so, as bytes."""
        found = [each for each in self.unread if each.rcpt_tos[0].startswith(address)]
        for each in found:
            self.unread.remove(each)
        return [each.content for each in found]
