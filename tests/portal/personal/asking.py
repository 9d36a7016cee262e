"""Asking for one's data, and for its deletion."""

import io
import json
from zipfile import ZipFile

from tests.portal.persons import PASSWORD


def download(person):
    """Each file's name, with its text."""
    archive = ZipFile(io.BytesIO(person.post("/accounts/data/").getvalue()))
    return {name: archive.read(name).decode() for name in archive.namelist()}


def column(files, sheet, name):
    return [row[name] for row in json.loads(files[f"{sheet}.json"])]


def delete(person, proof=PASSWORD, **options):
    if hasattr(person, "phone"):
        options["code"] = person.phone.code()
    return person.post("/accounts/delete/", proof=proof, **options)


def substitute(table, seat, inviter, guest):
    inviter.act(table, f"seats/{seat}/substitute", guest=guest.user.username)
    guest.act(table, "join")
    assert guest.seat(table).index == seat
