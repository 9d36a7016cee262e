"""The address that a request or a socket is counted under."""

from functools import lru_cache
from ipaddress import IPv6Address, IPv6Network, ip_address

from allauth.core.internal.httpkit import clean_client_ip
from django.conf import settings
from django.http import HttpRequest

IPV6_PREFIX = 64
"""One household is given a whole such network."""
_LONGEST_ADDRESS = 60


def client_address_of(request: HttpRequest) -> str:
    return client_address(request.META.get("REMOTE_ADDR", ""), request.META.get("HTTP_X_FORWARDED_FOR", ""))


def client_address(peer: str, forwarded_for: str) -> str:
    """Each proxy adds whom it heard from to `X-Forwarded-For`. Whatever stands before that may be made up."""
    proxies, hops = settings.ALLAUTH_TRUSTED_PROXY_COUNT, forwarded_for.split(",")
    forwarded = _network(hops[-proxies][:_LONGEST_ADDRESS]) if 0 < proxies <= len(hops) else ""
    return forwarded or _network(peer)


@lru_cache(maxsize=4096)
def _network(text: str) -> str:
    if not (cleaned := clean_client_ip(text)):
        return ""
    address = ip_address(cleaned)
    if not isinstance(address, IPv6Address):
        return str(address)
    return str(address.ipv4_mapped or IPv6Network((int(address), IPV6_PREFIX), strict=False))
