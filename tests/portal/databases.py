"""Sparing PostgreSQL the cases that would send it the same queries again."""

import pytest


def once_on_postgresql(chosen, cases):
    """All the cases run on SQLite, and the chosen one on PostgreSQL too."""
    assert chosen in cases
    return [
        each if each == chosen else pytest.param(each, marks=pytest.mark.only_on("sqlite")) for each in cases
    ]
