"""A player's own webhook, at one of the hosts that the operator allows."""

import re
from base64 import b64encode
from html import escape
from urllib.parse import quote, urlsplit

import msgspec
from django.conf import settings

from portal.site.outgoing import Parcel, allowed_url, clipped, post
from portal.site.refusals import BadInput

LONGEST_URL = 500
# With every character escaped, these and a link still fit in Discord's 2,000 characters.
_LONGEST_TITLE = 100
_LONGEST_TEXT = 750

_DISCORD_PATH = re.compile(r"/api(/v\d+)?/webhooks/\d+/[\w-]+")
_SLACK_PATH = re.compile(r"/services/T\w+/B\w+/\w+")
_MATTERMOST_PATH = re.compile(r"/hooks/\w+")
_MARKDOWN = re.compile(r"[\\*_~`|<>\[\]#&:$=+-]|(?<=\d)[.)](?=\s)")
_DISCORD_NO_PREVIEWS = 1 << 2


def checked_webhook(url: str) -> str:
    if not settings.WEBHOOK_HOSTS:
        raise BadInput("This site does not send webhooks.")
    tidied = allowed_url(url, settings.WEBHOOK_HOSTS)
    if tidied is None:
        starts = " or ".join(f"{origin}/" for origin in settings.WEBHOOK_HOSTS)
        raise BadInput(f"A webhook's address must start with {starts} and have no spaces or accents in it.")
    if len(tidied) > LONGEST_URL:
        raise BadInput(f"A webhook's address is at most {LONGEST_URL} characters long.")
    return _without_dialect(tidied)


def post_webhook(url: str, title: str, text: str, link: str) -> None:
    """Raises BadInput if the address is no longer allowed, and otherwise NotDelivered on any failure."""
    url = checked_webhook(url)
    post(url, parcel_for(url, title, text, link), settings.WEBHOOK_HOSTS)


def parcel_for(url: str, title: str, text: str, link: str) -> Parcel:
    title = clipped(" ".join(title.split()), _LONGEST_TITLE)
    text = clipped(text.strip(), _LONGEST_TEXT)
    link = quote(link, safe=":/?#[]@&=+%")
    address = urlsplit(url)
    if _DISCORD_PATH.search(address.path):
        return _for_discord(title, text, link)
    if address.hostname == "hooks.slack.com" or _SLACK_PATH.search(address.path):
        return _for_slack(title, text, link)
    if _MATTERMOST_PATH.search(address.path):
        return _json({"text": _markdown(title, text, link)})
    return _for_ntfy(title, text, link)


def _without_dialect(url: str) -> str:
    """With these endings Discord expects another service's format, in which mentions cannot be forbidden."""
    return re.sub(rf"({_DISCORD_PATH.pattern})/(?:slack|github)\b", r"\1", url)


def _for_discord(title: str, text: str, link: str) -> Parcel:
    content = _markdown(title, text, link)
    return _json({"content": content, "allowed_mentions": {"parse": []}, "flags": _DISCORD_NO_PREVIEWS})


def _for_slack(title: str, text: str, link: str) -> Parcel:
    message = escape(_lines(_unmentioning(title), _unmentioning(text), link), quote=False)
    return _json({"text": message, "mrkdwn": False, "unfurl_links": False, "unfurl_media": False})


def _for_ntfy(title: str, text: str, link: str) -> Parcel:
    # A header is ASCII, and ntfy decodes RFC 2047.
    encoded_title = f"=?UTF-8?B?{b64encode(title.encode()).decode()}?="
    headers = {"Content-Type": "text/plain; charset=utf-8", "Title": encoded_title, "Click": link}
    return Parcel(_lines(text, link).encode(), headers)


def _markdown(title: str, text: str, link: str) -> str:
    title, text = (_unmentioning(_MARKDOWN.sub(r"\\\g<0>", each)) for each in (title, text))
    return _lines(title and f"**{title}**", text, link)


def _unmentioning(text: str) -> str:
    return text.replace("@", "@\N{ZERO WIDTH SPACE}")


def _lines(*lines: str) -> str:
    return "\n".join(filter(None, lines))


def _json(message: dict[str, object]) -> Parcel:
    return Parcel(msgspec.json.encode(message), {"Content-Type": "application/json"})
