"""The nginx of `deploy/`, with only its ports and paths changed, and a certificate of its own."""

import re
import resource
import shutil
import ssl
import subprocess

from portal.hosting.production.parts import Launch, Part
from portal.hosting.production.ports import is_listening
from tests.live.site import ROOT
from tests.programs import program


class TlsProxy(Part):
    def __init__(self, folder, port, plain_port, web_ports):
        super().__init__("nginx", folder, folder / "error.log")
        self.folder, self.port = folder, port
        self.url, self.plain_url = f"https://localhost:{port}", f"http://localhost:{plain_port}"
        for file in [
            *ROOT.glob("deploy/nginx/*.conf"),
            *ROOT.glob("portal/hosting/production/turnpost-*.conf"),
        ]:
            shutil.copy(file, folder)
        temporary = ("client_body", "proxy", "fastcgi", "scgi", "uwsgi")
        self._change(
            "nginx.conf",
            {
                r".*listen \[::\].*": "",
                "listen 80": f"listen 127.0.0.1:{plain_port}",
                "listen 443": f"listen 127.0.0.1:{port}",
                "/var/log/nginx": str(folder),
                "32768": str(min(1024, resource.getrlimit(resource.RLIMIT_NOFILE)[0])),
                r"(?m)^http \{": "http {" + "".join(f"{kind}_temp_path temporary;" for kind in temporary),
            },
        )
        self._change("turnpost-upstream.conf", {":8001": f":{web_ports[0]}", ":8002": f":{web_ports[1]}"})
        self._make_certificate()

    def prepare(self):
        options = ("-p", self.folder, "-c", "nginx.conf", "-e", "stderr", "-g", "daemon off; pid own.pid;")
        return Launch([program("nginx", "production"), *options])

    def is_ready(self):
        return is_listening("127.0.0.1", self.port)

    @property
    def trust(self):
        return ssl.create_default_context(cafile=self.folder / "tls/fullchain.pem")

    def _change(self, name, changes):
        text = (self.folder / name).read_text()
        for pattern, replacement in changes.items():
            text, count = re.subn(pattern, replacement, text)
            assert count, pattern
        (self.folder / name).write_text(text)

    def _make_certificate(self):
        (self.folder / "tls").mkdir()
        request = (
            "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 1 -subj /CN=localhost "
            "-addext subjectAltName=DNS:localhost -keyout privkey.pem -out fullchain.pem"
        )
        command = [program("openssl", "production"), *request.split()]
        subprocess.run(command, cwd=self.folder / "tls", check=True, capture_output=True)
