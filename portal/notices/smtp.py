"""Django's SMTP backend, with patience for a server that scans a mail before it says that it has it."""

import smtplib

from django.core.mail.backends import smtp

# Giving up at this point would send again what the server already holds.
SECONDS_TO_CONFIRM = 120


class _Patient(smtplib.SMTP):
    def data(self, msg: object) -> tuple[int, bytes]:
        assert self.sock is not None
        assert isinstance(msg, bytes)
        self.sock.settimeout(SECONDS_TO_CONFIRM)
        try:
            return super().data(msg)
        finally:
            if self.sock:
                self.sock.settimeout(self.timeout)


class _PatientSSL(_Patient, smtplib.SMTP_SSL):
    pass


class Backend(smtp.EmailBackend):
    @property
    def connection_class(self) -> type[smtplib.SMTP]:
        return _PatientSSL if self.use_ssl else _Patient
