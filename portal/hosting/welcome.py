"""What a site says when it has started."""

from collections.abc import Iterator

from django.conf import settings

from portal.accounts import first_admin
from portal.hosting import demo as sample_site
from portal.hosting.listening import Address
from portal.notices.slips import address_with
from portal.site.address import absolute_url, site_url


def welcome(address: Address, news: list[str]) -> str:
    lines = [f"Turnpost is running at {site_url()}/"]
    if site_url() != address.url:
        lines.append(f"It listens on {address.host}, port {address.port}.")
    elif address.ip.is_loopback:
        lines.append("Only this machine can open it. To let your network in, add --host 0.0.0.0")
    lines.append(f"Its data is in {settings.DATA_DIRECTORY}")
    if not settings.HAS_MAIL_SERVER:
        lines.append(f"EMAIL_URL is not set, so mail is written to {settings.DATA_DIRECTORY / 'mail'}")
    elif settings.REPLY_ADDRESS and not settings.IMAP:
        lines.append(f"IMAP_URL is not set, so mail to {address_with('KEY')} must be piped to receivemail.")
    return "\n".join([*lines, *news, "Press Ctrl-C to stop."])


def ways_in(demo: bool) -> Iterator[str]:
    if link := first_admin.offer_link():
        yield f"To become the administrator, open this link, which works once: {absolute_url(link)}"
    if demo:
        name, *others = sample_site.NAMES
        yield f"Demo: log in as {name} (or {', '.join(others)}) with the password {sample_site.password()}"
        yield f"The moderator {sample_site.MODERATOR} has the same password."
