"""The address that the site listens on."""

import errno
import ipaddress
import socket
from dataclasses import dataclass

from django.conf import settings
from django.core.management import CommandError


@dataclass(frozen=True)
class Address:
    host: str
    ip: ipaddress.IPv4Address | ipaddress.IPv6Address
    port: int

    @property
    def endpoint(self) -> str:
        """In Twisted's notation."""
        interface = str(self.ip).replace(":", r"\:")
        return f"tcp:port={self.port}:interface={interface}"

    @property
    def name(self) -> str:
        if self.ip.is_unspecified:
            return socket.gethostname()
        return f"[{self.host}]" if ":" in self.host else self.host

    @property
    def allowed_host(self) -> str:
        """On every interface there is no telling which name friends will type."""
        return "*" if self.ip.is_unspecified and not settings.SITE_URL else self.name

    @property
    def url(self) -> str:
        return f"http://{self.name}:{self.port}"


def free_address(host: str, port: int) -> Address:
    """Tried before the slow parts of starting, so that a busy port is told at once. Port 0 takes any."""
    if not 0 <= port <= 65535:
        raise CommandError("A port is a number from 0 to 65535.")
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        with socket.socket(family) as trial:
            trial.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
            trial.bind((host, port))
            trial.listen()
            ip, port = trial.getsockname()[:2]
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise CommandError(f"Port {port} is already in use. Choose another with --port.") from None
        raise CommandError(f"Cannot listen on {host}, port {port}: {error.strerror}.") from None
    return Address(host, ipaddress.ip_address(ip), port)
