"""Encrypting with the site's key, which is not in the database."""

from base64 import urlsafe_b64encode

from cryptography.fernet import Fernet
from django.utils.crypto import salted_hmac


def cipher_for(purpose: str) -> Fernet:
    return Fernet(urlsafe_b64encode(salted_hmac(purpose, "secrets", algorithm="sha256").digest()))
