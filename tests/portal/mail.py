"""Reading mail that the site has sent."""

import re


def link_in(message):
    """The path of its first link."""
    return re.search(r"https?://[^/\s]+(\S+)", message.body)[1]


def recipients(messages):
    return sorted(message.to[0].removesuffix("@example.org") for message in messages)


def mail_to(name, messages):
    """The only one."""
    (message,) = (each for each in messages if each.to == [f"{name}@example.org"])
    return message


def html_of(message):
    ((html, _),) = message.alternatives
    return html


def unsubscribe_link(message):
    """The path in its List-Unsubscribe header."""
    return re.fullmatch(r"<https?://[^/\s]+(\S+)>", message.extra_headers["List-Unsubscribe"])[1]
