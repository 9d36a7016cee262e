"""An operator's first day, typed from the manual. The tests follow each other on one site."""

import json
import re

import pytest

from tests.docs.manual import claim
from tests.docs.shell import Clone
from tests.live.person import Person
from tests.live.site import eventually
from tests.programs import program

OPERATING = "docs/hosting/operating.md"

SERVE = claim("README.md", "scripts/serve\n")
FIND_A_MAIL = claim("docs/hosting/mail.md", "grep")
PLAY_BY_API = claim("docs/api.md", "curl")
DOCTOR = claim(OPERATING, "doctor")
BACK_UP = claim(OPERATING, "backup ~/")
RESTORE = claim(OPERATING, "--replace")
REHEARSE = claim(OPERATING, "checkgames")


@pytest.fixture(scope="module")
def clone(tmp_path_factory):
    with Clone(tmp_path_factory.mktemp("home")) as clone:
        yield clone.serve(SERVE)


@pytest.fixture(scope="module")
def backup(clone):
    clone.type(BACK_UP.text)


def test_the_printed_link_makes_the_administrator_whose_reset_link_is_found_in_a_file(clone):
    marta = Person(clone, "marta")
    marta.sign_up(re.search(r"/accounts/first-admin/\S+", clone.console)[0])
    assert marta.get("/admin/").status_code == 200
    assert "Only this machine can open it" in clone.console

    Person(clone).post("/accounts/password/reset/", email=marta.email)

    eventually(lambda: any("/reset/" in str(mail) for mail in clone.mail_to(marta.email)))
    link = re.search(r"/accounts/password/reset/key/\S+", clone.type(FIND_A_MAIL.text))[0]
    assert 'name="password1"' in Person(clone).get(link).text


def test_a_program_opens_a_table_and_moves(clone):
    for name in ("curl", "jq"):
        program(name, "manual")

    table = json.loads(clone.type(PLAY_BY_API.text).splitlines()[-1])

    assert (table["game"], table["status"]) == ("bargello", "running")
    assert len(clone.rows("SELECT id FROM play_move WHERE source = 'api'")) == 1


def test_the_doctor_finds_all_well(clone):
    assert clone.type(DOCTOR.text).endswith("All is well.\n")


def test_an_upgrade_is_rehearsed_on_a_copy(clone, backup):
    said = clone.type(REHEARSE.text)

    assert re.search(rf"Restored .* tables: 1\) to {re.escape(str(clone.folder))}/tmp\.", said), said


def test_a_restore_undoes_what_came_after_the_backup(clone, backup):
    Person(clone, "wren").sign_up()

    clone.type(RESTORE.text)

    assert clone.rows("SELECT username FROM accounts_user ORDER BY id") == [("marta",), ("robin",)]
