"""The commands that the manual lists, and the blocks that cannot be run here."""

import os
import re
import shlex

import pytest
import yaml
from django.core.management import BaseCommand, load_command_class

import benchmarks.__main__
import benchmarks.replay
import benchmarks.waiting.__main__
import drills.__main__
from portal.hosting.usage import own_commands
from tests.docs.manual import ROOT, claim, code_in, page, pages
from tests.docs.shell import commands_in
from tests.portal.commands import manage

PRODUCTION = "docs/hosting/production.md"

NOT_RUN = {
    claim("README.md", "scripts/test"): "It is what runs these tests.",
    claim("docs/architecture.md", "pytest"): "They run these tests.",
    claim("docs/architecture.md", "scripts/pictures"): "It takes half a minute, and replaces the pictures.",
    claim("docs/hosting.md", "pip install"): "tests/live/test_installing.py installs the package, once.",
    claim(PRODUCTION, "--production"): "It may need sudo. tests/live/test_production.py starts such a site.",
    claim("docs/hosting/operating.md", "--production"): "tests/live/test_production.py moves a site so.",
    claim(PRODUCTION, "docker"): "It needs Docker.",
    claim(PRODUCTION, "systemd-run"): "It needs systemd and root.",
    claim("docs/architecture/drills.md", "scripts/drills"): "They take many minutes, and may need sudo.",
    claim("docs/architecture/drills.md", "scripts/fuzz"): "It is tests/fuzz, made many times as long.",
    claim("docs/architecture/speed.md", "scripts/benchmark"): "It takes 19 minutes.",
    claim("docs/architecture/speed.md", "benchmarks.replay"): "It draws 1,800 pages.",
    claim("docs/architecture/bots.md", "benchmarks.waiting"): "It takes 12 minutes.",
}
SELFPLAY = claim("docs/architecture/bots.md", "selfplay")


def parser_of(name):
    return load_command_class(own_commands()[name], name).create_parser("turnpost", name)


def flags_of(parser):
    return set(re.findall(r"(?m)^  (--[a-z-]+)", parser.format_help()))


def check_without_running(words, config):
    if words[0].startswith("scripts/"):
        assert os.access(ROOT / words[0], os.X_OK)
    match words:
        case ["turnpost" | "scripts/turnpost", name, *arguments]:
            parser_of(name).parse_args(arguments)
        case ["scripts/serve", *arguments]:
            parser_of("serve").parse_args(arguments)
        case ["scripts/benchmark", *arguments]:
            benchmarks.__main__.read_choices(arguments)
        case [".venv/bin/python", "-m", "benchmarks.waiting", *arguments]:
            benchmarks.waiting.__main__.read_choices(arguments)
        case [".venv/bin/python", "-m", "benchmarks.replay"]:
            assert callable(benchmarks.replay.main)
        case ["scripts/drills", *arguments]:
            drills.__main__.read_choices(arguments)
        case ["scripts/fuzz", _, size, *arguments]:
            assert size.isdigit()
            check_without_running([".venv/bin/pytest", *arguments], config)
        case [".venv/bin/pytest" | "scripts/test", *arguments]:
            known, unknown = config._parser.parse_known_and_unknown_args(arguments)
            assert not unknown
            assert all((ROOT / path).exists() for path in known.file_or_dir)
        case ["docker", "compose", "logs" | "exec", service, *inside]:
            assert service in yaml.safe_load((ROOT / "deploy/compose.yaml").read_text())["services"]
            if inside:
                check_without_running(inside, config)
        case ["systemd-run", *_, environment, executable, name]:
            units = "".join(path.read_text() for path in ROOT.glob("deploy/systemd/**/*.*") if path.is_file())
            assert environment in units
            assert f"ExecStart={executable} " in units
            parser_of(name)
        case (
            ["python3", "-m", "venv", _]
            | [".", _]
            | ["pip", "install", "."]
            | ["docker", "compose", "up", *_]
        ):
            pass
        case _:
            assert words in (["scripts/fuzz"], ["scripts/pictures"]), "Nothing checks this command."


@pytest.mark.parametrize("block", NOT_RUN, ids=str)
def test_a_command_that_is_not_run_exists_and_takes_its_arguments(block, pytestconfig):
    for words in commands_in(block.text):
        check_without_running(words, pytestconfig)


def test_the_table_has_every_command_and_the_manual_every_flag():
    listed = code_in(*(row[0] for row in page("docs/hosting.md").rows("Command")))
    assert {usage.split()[0] for usage in listed} == set(own_commands())

    code = [line for each in pages() for line in each.code]
    code += [line for each in pages() for block in each.blocks for line in block.text.splitlines()]
    djangos = flags_of(BaseCommand().create_parser("turnpost", "any"))
    for name in own_commands():
        usages = [line for line in code if re.match(rf"(turnpost |scripts/)?{name} ", line)]
        assert set(re.findall(r"--[a-z-]+", " ".join(usages))) == flags_of(parser_of(name)) - djangos, name


def test_selfplay_plays_the_first_of_the_measured_games():
    ((_, *arguments),) = commands_in(SELFPLAY.text)

    assert manage(*arguments, "--games", 1)[0].startswith("Seed 1000: scores")


def test_selfplay_takes_the_arguments_of_each_result():
    for *_, arguments in page("docs/architecture/bots.md").rows("Table"):
        parser_of("selfplay").parse_args(shlex.split(arguments.strip("`")))
