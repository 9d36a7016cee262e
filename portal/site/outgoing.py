"""Posting to an address that a user gave. Its path is often a secret, so no message repeats it."""

import asyncio
import re
import ssl
from collections.abc import Iterable, Mapping
from contextlib import closing
from dataclasses import dataclass
from functools import cache

import httpx

SECONDS = 10.0

# Narrower than any URL parser, so that no two of them can disagree about the host.
_URL = re.compile(
    r"(?P<scheme>https?)://(?P<host>[a-z0-9-]+(?:\.[a-z0-9-]+)*|\[[0-9a-f:]+\])(?::(?P<port>[0-9]{1,5}))?"
    r"(?P<rest>[/?][\w.~:/?@!$&'()*+,;=%\[\]-]*)?(?:#.*)?",
    re.ASCII | re.IGNORECASE,
)
# With a port, it must fit in a notice's route.
_LONGEST_HOST = 240
_USUAL_PORTS = {"http": 80, "https": 443}


@dataclass(frozen=True)
class Parcel:
    body: bytes
    headers: Mapping[str, str]


class NotDelivered(Exception):
    """`status` is None if there was no answer."""

    def __init__(self, message: str, status: int | None = None) -> None:
        super().__init__(message)
        self.status = status


def allowed_url(url: str, origins: Iterable[str]) -> str | None:
    """The URL tidied, if it is at one of the origins. `https://*.example.org` stands for any subdomain."""
    found = _URL.fullmatch(url.strip())
    if found is None or len(found["host"]) > _LONGEST_HOST:
        return None
    scheme = found["scheme"].lower()
    origin = f"{scheme}://{found['host'].lower()}"
    if found["port"] and int(found["port"]) != _USUAL_PORTS[scheme]:
        origin += f":{int(found['port'])}"
    if not any(_covers(allowed, origin) for allowed in origins):
        return None
    return origin + (found["rest"] or "/")


def post(url: str, parcel: Parcel, origins: Iterable[str]) -> None:
    """Raises NotDelivered unless the URL is at one of the origins and answers 2xx in time."""
    allowed = allowed_url(url, origins)
    if allowed is None:
        raise NotDelivered("This site may not post to that address.")
    host = allowed.split("/")[2]
    try:
        # Only a task that can be cancelled has a limit on its whole time: a socket's limit is for each
        # read. `asyncio.run` would wait for a name lookup that hangs.
        with closing(asyncio.new_event_loop()) as loop:
            status = loop.run_until_complete(asyncio.wait_for(_status(allowed, parcel), SECONDS))
            loop.run_until_complete(loop.shutdown_asyncgens())
    except TimeoutError:
        raise NotDelivered(f"{host} did not answer within {SECONDS:g} seconds.") from None
    except httpx.ConnectError as error:
        raise NotDelivered(f"Could not connect to {host} ({error}).") from None
    except (httpx.HTTPError, httpx.InvalidURL, OSError, UnicodeError) as error:
        raise NotDelivered(f"The exchange with {host} failed ({type(error).__name__}).") from None
    if not httpx.codes.is_success(status):
        raise NotDelivered(f"{host} answered with status {status}.", status)


def clipped(text: str, longest: int) -> str:
    """Every service refuses a message beyond some size."""
    return text if len(text) <= longest else text[: longest - 1] + "…"


def _covers(allowed: str, origin: str) -> bool:
    start, star, end = allowed.partition("*")
    return origin.startswith(start) and origin.endswith(end) if star else origin == allowed


async def _status(url: str, parcel: Parcel) -> int:
    """Unlike a client, a transport follows no redirect, uses no proxy, logs no URL and reads no body."""
    headers = {"User-Agent": "Turnpost", **parcel.headers}
    async with httpx.AsyncHTTPTransport(verify=_trust()) as transport:
        request = httpx.Request("POST", url, headers=headers, content=parcel.body)
        response = await transport.handle_async_request(request)
        await response.aclose()
        return response.status_code


@cache
def _trust() -> ssl.SSLContext:
    return ssl.create_default_context()
