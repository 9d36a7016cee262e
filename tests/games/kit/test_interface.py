"""What authors are offered is what the two modules export, what the page names, and all that games use."""

import ast
import re
from importlib import import_module
from pathlib import Path

import pytest
from django.conf import settings

ROOT = Path(__file__).parents[3]
PAGE = (ROOT / "docs/adding-a-game.md").read_text()
PUBLIC = {name: import_module(name) for name in ("games.kit", "games.kit.orders")}
NAMES = {name: getattr(module, name) for module in PUBLIC.values() for name in module.__all__}


def imports_in(path):
    for node in ast.walk(ast.parse(path.read_text())):
        if isinstance(node, ast.ImportFrom):
            yield from ((node.module or "", each.name) for each in node.names)
        elif isinstance(node, ast.Import):
            yield from ((each.name, None) for each in node.names)


@pytest.mark.parametrize("package", settings.GAMES)
def test_a_game_imports_only_public_names(package):
    for path in (ROOT / package.replace(".", "/")).rglob("*.py"):
        for module, name in imports_in(path):
            if f"{module}.{name}".startswith("games.kit"):
                assert module in PUBLIC, path
                assert name in PUBLIC[module].__all__, path


@pytest.mark.parametrize("module", PUBLIC)
def test_the_page_lists_exactly_the_public_names(module):
    table = PAGE.partition(f"| From `{module}` |")[2].partition("\n\n")[0]
    assert sorted(re.findall(r"`(\w+)`", table)) == sorted(PUBLIC[module].__all__)


def test_the_page_explains_every_public_name():
    prose = re.sub(r"\| From `games.*?\n\n", "", PAGE, flags=re.S)
    assert NAMES.keys() <= set(re.findall(r"`(\w+)[`.]", prose))


def test_the_page_offers_nothing_else():
    assert set(re.findall(r"games\.kit[\w.]*\w|games\.kit", PAGE)) == PUBLIC.keys()
    for name, member in re.findall(r"`([A-Z][a-z]\w*)(?:\.(\w+))?`", PAGE):
        if name not in ("Iterator", "Struct"):
            assert name in NAMES
            assert not member or member in {*dir(NAMES[name]), *NAMES[name].__annotations__}, (name, member)
