"""What holds for every command."""

import os
import subprocess

import pytest

from portal import VERSION, cli


@pytest.mark.parametrize("command", ["selfplay bargello --players 2", "--version"])
def test_a_reader_that_has_gone_ends_a_command_without_a_word(new_site, command):
    reading, writing = os.pipe()
    os.close(reading)

    done = subprocess.run(
        [*new_site.command, *command.split()],
        env=new_site.environment,
        stdout=writing,
        stderr=subprocess.PIPE,
    )

    os.close(writing)
    assert (done.returncode, done.stderr) == (141, b"")


def test_a_broken_connection_is_not_taken_for_such_a_reader():
    with pytest.raises(BrokenPipeError), cli._minding_the_reader():
        raise BrokenPipeError


@pytest.mark.parametrize("arguments", [[], ["--help"]])
def test_the_help_lists_turnposts_commands_and_not_djangos(capsys, arguments):
    cli._run(arguments)

    listed = [line.split()[0] for line in capsys.readouterr().out.splitlines() if line.startswith("  ")]
    assert {"serve", "backup", "selfplay"} <= set(listed)
    assert "runserver" not in listed


def test_the_version_is_turnposts(capsys):
    cli._run(["--version"])

    assert capsys.readouterr().out == f"{VERSION}\n"
