"""The proxy in front of the web processes."""

import resource
import shutil
import signal
from collections.abc import Sequence
from pathlib import Path
from string import Template

from django.conf import settings

from portal.hosting.listening import Address
from portal.hosting.production import programs
from portal.hosting.production.parts import Launch, Part
from portal.hosting.production.ports import is_listening

_HERE = Path(__file__).parent
_MOST_CONNECTIONS = 32768


class _Configuration(Template):
    delimiter = "%"


class Nginx(Part):
    # Running requests finish.
    stop_signal = signal.SIGQUIT

    def __init__(self, folder: Path, run: Path, address: Address, web_ports: Sequence[int]) -> None:
        super().__init__("nginx", run, folder / "nginx.log")
        self._program = programs.find("nginx", "nginx")
        self._folder = folder
        self._address = address
        behind_proxy = settings.ALLAUTH_TRUSTED_PROXY_COUNT > 0
        tls_is_elsewhere = behind_proxy or settings.SECURE_SSL_REDIRECT
        open_files, _ = resource.getrlimit(resource.RLIMIT_NOFILE)
        ip = f"[{address.ip}]" if address.ip.version == 6 else address.ip
        configuration = _Configuration((_HERE / "nginx.conf").read_text()).substitute(
            connections=min(open_files, _MOST_CONNECTIONS),
            servers=" ".join(f"server 127.0.0.1:{port} max_fails=0;" for port in web_ports),
            metrics=_metrics_locations(web_ports),
            listen=f"{ip}:{address.port}" + (" ipv6only=off" if address.ip.version == 6 else ""),
            client="$proxy_add_x_forwarded_for" if behind_proxy else "$remote_addr",
            scheme="$http_x_forwarded_proto" if tls_is_elsewhere else "$scheme",
        )
        folder.mkdir(mode=0o700, exist_ok=True)
        (folder / "nginx.conf").write_text(configuration)
        for shared in _HERE.glob("turnpost-*.conf"):
            shutil.copyfile(shared, folder / shared.name)

    def prepare(self) -> Launch:
        return Launch([self._program, "-p", self._folder, "-c", "nginx.conf", "-e", "stderr"], self._folder)

    def is_ready(self) -> bool:
        ip = self._address.ip
        return is_listening("127.0.0.1" if ip.is_unspecified else str(ip), self._address.port)


def _metrics_locations(web_ports: Sequence[int]) -> str:
    """Each web process counts for itself, so an address must always lead to the same one."""
    paths = {f"/metrics/web-{number}": port for number, port in enumerate(web_ports, 1)}
    return " ".join(
        f"location = {path} {{ proxy_pass http://127.0.0.1:{port}/metrics; }}"
        for path, port in {"/metrics": web_ports[0], **paths}.items()
    )
