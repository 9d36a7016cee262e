"""The site's VAPID key, by which push services know it. It is derived from the site's secret."""

from email.utils import parseaddr

from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, NoEncryption, PrivateFormat, PublicFormat
from django.conf import settings
from django.utils.crypto import salted_hmac
from webpush import WebPush
from webpush.vapid import VAPID

_CURVE = ec.SECP256R1()


def public_key() -> str:
    """As a browser takes it."""
    return VAPID.get_application_server_key(_key().public_key())


def sender() -> WebPush:
    key = _key()
    return WebPush(
        private_key=key.private_bytes(Encoding.PEM, PrivateFormat.PKCS8, NoEncryption()),
        public_key=key.public_key().public_bytes(Encoding.PEM, PublicFormat.SubjectPublicKeyInfo),
        subscriber=parseaddr(settings.DEFAULT_FROM_EMAIL)[1] or "turnpost@localhost",
    )


def _key() -> ec.EllipticCurvePrivateKey:
    number = int.from_bytes(salted_hmac("turnpost.push", "VAPID", algorithm="sha512").digest())
    return ec.derive_private_key(1 + number % (_CURVE.group_order - 1), _CURVE)
