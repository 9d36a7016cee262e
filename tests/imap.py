"""A real Dovecot on loopback, with its configuration and mail in a temporary folder."""

import grp
import imaplib
import os
import pwd
import shutil
import socket
import subprocess
import tempfile
from contextlib import ExitStack
from itertools import count
from pathlib import Path
from urllib.parse import quote

import pytest

from tests.certificates import write_certificate
from tests.live.site import eventually
from tests.programs import program

PASSWORD = "hush/hush@100%"

_CONFIGURATION = """
base_dir = {folder}/run
state_dir = {folder}/state
log_path = {folder}/log
default_login_user = {owner}
default_internal_user = {owner}
default_internal_group = {group}
first_valid_uid = 1
protocols = imap
listen = 127.0.0.1
ssl_cert = <{certificate}
ssl_key = <{certificate}
auth_failure_delay = 0
mail_location = maildir:~/mail
mail_fsync = never
mail_plugins = acl
plugin {{
  acl = vfile:{folder}/rights
}}
passdb {{
  driver = passwd-file
  args = username_format=everyone {folder}/passwords
}}
userdb {{
  driver = static
  args = uid={owner} gid={group} home={folder}/homes/%u
}}
service anvil {{
  chroot =
  unix_listener anvil-auth-penalty {{
    mode = 0
  }}
}}
service imap {{
  process_limit = 20
  service_count = 0
}}
service imap-login {{
  chroot =
  service_count = 0
  inet_listener imap {{
    port = {port}
  }}
  inet_listener imaps {{
    port = {ssl_port}
  }}
}}
"""
# A folder with one of these names lacks the right to set keywords, or to set anything.
_RIGHTS = "NoKeywords owner lrsik\nReadOnly owner lrk\n"


class Dovecot:
    """`url` is for IMAP_URL. Any user name logs in, and has a mailbox of its own."""

    def __init__(self):
        self._numbers = count(1)
        self.new_mailbox()

    def new_mailbox(self):
        """Much quicker than a new server."""
        self.user = f"post{next(self._numbers)}@example.org"

    @property
    def url(self):
        return self.url_for("imap")

    def url_for(self, scheme, folder="", password=PASSWORD):
        port = self.ssl_port if scheme == "imap+ssl" else self.port
        return f"{scheme}://{quote(self.user)}:{quote(password, safe='')}@127.0.0.1:{port}/{quote(folder)}"

    def client(self):
        """Logged in, as the mailbox's owner would be."""
        client = imaplib.IMAP4("127.0.0.1", self.port, timeout=30)
        client.login(self.user, PASSWORD)
        return client

    def deliver(self, raw, folder="INBOX", flags=None):
        with self.client() as client:
            if folder != "INBOX":
                client.create(folder)
            status, answer = client.append(folder, flags, None, raw)
            assert status == "OK", answer

    def flags(self, folder="INBOX"):
        """A set for each mail, oldest first."""
        with self.client() as client:
            client.select(folder, readonly=True)
            _, lines = client.fetch("1:*", "FLAGS")
        return [{flag.decode() for flag in imaplib.ParseFlags(line)} - {r"\Recent"} for line in lines]

    def __enter__(self):
        path = _dovecot()
        with ExitStack() as stack:
            # Not pytest's folder: another user cannot enter it, and it is too long a path for a socket.
            self.folder = Path(tempfile.mkdtemp(prefix="dovecot-"))
            stack.callback(shutil.rmtree, self.folder, ignore_errors=True)
            # Dovecot refuses to handle mail as root.
            owner = pwd.getpwuid(os.getuid()) if os.getuid() else pwd.getpwnam("nobody")
            self._configure(owner)
            identity = (
                {} if os.getuid() else {"user": owner.pw_uid, "group": owner.pw_gid, "extra_groups": []}
            )
            process = subprocess.Popen([path, "-F", "-c", self.folder / "dovecot.conf"], **identity)
            stack.callback(process.wait, 30)
            stack.callback(process.terminate)
            eventually(lambda: process.poll() is not None or self._is_listening())
            assert process.poll() is None, "Dovecot did not start."
            self._stack = stack.pop_all()
        return self

    def __exit__(self, *_):
        self._stack.close()

    def _configure(self, owner):
        with socket.create_server(("127.0.0.1", 0)) as one, socket.create_server(("127.0.0.1", 0)) as other:
            self.port, self.ssl_port = one.getsockname()[1], other.getsockname()[1]
        self.certificate = write_certificate(self.folder)
        names = {"owner": owner.pw_name, "group": grp.getgrgid(owner.pw_gid).gr_name}
        (self.folder / "dovecot.conf").write_text(_CONFIGURATION.format(**vars(self), **names))
        (self.folder / "passwords").write_text(f"everyone:{{PLAIN}}{PASSWORD}::::::nodelay=y\n")
        (self.folder / "rights").write_text(_RIGHTS)
        for path in (self.folder, *self.folder.iterdir()):
            os.chown(path, owner.pw_uid, -1)

    def _is_listening(self):
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0


def _dovecot():
    path = program("dovecot", "IMAP")
    version = subprocess.run([path, "--version"], capture_output=True, text=True, check=True).stdout
    if not version.startswith("2.3."):
        # Version 2.4 reads a different configuration language.
        stop = pytest.fail if os.environ.get("CI") else pytest.skip
        stop(f"The IMAP suite needs Dovecot 2.3, and this is {version.strip()}.")
    return path
