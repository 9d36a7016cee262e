import json

import pytest

from portal.operations.backups.manifest import Column, Contents
from portal.operations.backups.misfits import Misfits


def fitted(kind, value, longest=None):
    columns = [Column("id", "BigAutoField", None, True), Column("it", kind, longest, False)]
    misfits = Misfits()
    [(_, result)] = misfits.fit(Contents("things", columns, 1, ""), [(7, value)])
    return result, str(misfits).strip()


@pytest.mark.parametrize(
    ("kind", "value", "mended", "fault"),
    [
        ("TextField", "a\0b", "a\ufffdb", "a NUL character"),
        ("CharField", "\0bcdef", "\ufffdbcd", "longer than 4 characters"),
        ("PositiveSmallIntegerField", 40_000, 32_767, "a number out of range"),
        ("JSONField", json.dumps({"\0": ["\ud83d"]}), json.dumps({"\ufffd": ["\ufffd"]}), "a NUL character"),
    ],
)
def test_what_postgresql_refuses_is_named_and_mended(kind, value, mended, fault):
    result, said = fitted(kind, value, 4 if kind == "CharField" else None)
    assert result == mended
    assert said.startswith(f"things.it, row 7: {fault}")


@pytest.mark.parametrize(
    ("kind", "value"),
    [
        ("CharField", "😀😀😀😀"),
        ("CharField", None),
        ("BinaryField", b"\0"),
        ("JSONField", json.dumps(["😀", r"\u0000"])),
    ],
)
def test_what_only_looks_like_it_is_left_alone(kind, value):
    assert fitted(kind, value, 4) == (value, "")
