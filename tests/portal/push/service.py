"""A push service on loopback, and the browsers behind it. Written from RFC 8291 and RFC 8292."""

import json
import os
from base64 import urlsafe_b64decode, urlsafe_b64encode
from itertools import count

import jwt
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDF
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

_numbers = count(1)


class Device:
    """`fields` are what its browser gives the site on subscribing."""

    def __init__(self, origin):
        self._key = ec.generate_private_key(ec.SECP256R1())
        self._public = self._key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        self._secret = os.urandom(16)
        self.endpoint = f"{origin}/hush/{next(_numbers)}"
        self.keys = {"p256dh": _text(self._public), "auth": _text(self._secret)}
        self.fields = {"endpoint": self.endpoint, **self.keys}

    def read(self, posted):
        assert posted.headers["Content-Encoding"] == "aes128gcm"
        assert len(posted.body) <= 4096
        salt, senders, sealed = posted.body[:16], posted.body[21:86], posted.body[86:]
        shared = self._key.exchange(ec.ECDH(), _point(senders))
        material = HKDF(SHA256(), 32, self._secret, b"WebPush: info\0" + self._public + senders).derive(
            shared
        )
        key = HKDF(SHA256(), 16, salt, b"Content-Encoding: aes128gcm\0").derive(material)
        nonce = HKDF(SHA256(), 12, salt, b"Content-Encoding: nonce\0").derive(material)
        return json.loads(AESGCM(key).decrypt(nonce, sealed, None).rstrip(b"\0").removesuffix(b"\2"))


def claims(posted, site_key):
    """What the sender says of itself, if it has signed that with the key that the browser was given."""
    token, key = posted.headers["Authorization"].removeprefix("vapid t=").split(", k=")
    assert key == site_key
    return jwt.decode(token, _point(urlsafe_b64decode(f"{key}=")), ["ES256"], options={"verify_aud": False})


def _point(encoded):
    return ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), encoded)


def _text(raw):
    return urlsafe_b64encode(raw).decode().rstrip("=")
