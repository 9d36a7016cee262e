"""Reading mail that the site has sent."""

import re


def link_in(message):
    """The path of its first link."""
    return re.search(r"https?://[^/\s]+(\S+)", message.body)[1]
