"""What holds for every page: its links lead somewhere, and a test accounts for each of its blocks."""

import re
from importlib import import_module
from pathlib import Path

import pytest

from drills.harms import DRILLS
from tests.docs.manual import CLAIMED, NAMES, ROOT, code_in, page, pages

DOORS = [
    f"docs/{name}.md" for name in ("playing", "hosting", "moderating", "api", "architecture", "adding-a-game")
]
TESTED_WITH_THE_EXAMPLE_GAME = ("docs/adding-a-game.md", "docs/agricola.md")
SOURCE_PATH = re.compile(r"(benchmarks|deploy|docs|drills|games|portal|scripts|tests)/[a-z_0-9./-]*")


def target_of(link, name):
    path, _, anchor = link.partition("#")
    return ((ROOT / name).parent / path).resolve() if path else ROOT / name, anchor


def pages_linked_from(name):
    targets = (target_of(link, name)[0] for link in page(name).links if "://" not in link)
    return {str(path.relative_to(ROOT)) for path in targets if path.suffix == ".md"}


def test_a_test_accounts_for_every_block():
    for path in Path(__file__).parent.glob("test_*.py"):
        import_module(f"tests.docs.{path.stem}")
    import_module("tests.live.test_demo")

    blocks = [
        block for each in pages() if each.name not in TESTED_WITH_THE_EXAMPLE_GAME for block in each.blocks
    ]
    assert [str(block) for block in blocks if block not in CLAIMED] == []


@pytest.mark.parametrize("name", NAMES)
def test_each_link_leads_to_a_file_and_a_heading_that_exist(name):
    def is_broken(link):
        path, anchor = target_of(link, name)
        return not path.exists() or (anchor and anchor not in page(str(path.relative_to(ROOT))).anchors)

    assert [link for link in page(name).links if "://" not in link and is_broken(link)] == []


def test_the_readme_lists_the_doors_and_each_other_page_is_one_step_behind_its_own():
    assert [re.search(r"\((.*)\)", row[0])[1] for row in page("README.md").rows("Page")] == DOORS

    for name in set(NAMES) - {"README.md", *DOORS}:
        own_door = f"{Path(name).parent}.md"
        assert any(
            name in pages_linked_from(door) for door in ([own_door] if own_door in DOORS else DOORS)
        ), name


@pytest.mark.parametrize("name", sorted(set(NAMES) - set(TESTED_WITH_THE_EXAMPLE_GAME)))
def test_each_source_file_that_a_page_names_exists(name):
    made_by_the_operator = ("deploy/.env", "deploy/tls/", "deploy/acme")
    paths = [code for code in page(name).code if SOURCE_PATH.fullmatch(code)]

    assert [
        path for path in paths if not (path.startswith(made_by_the_operator) or (ROOT / path).exists())
    ] == []


def test_each_page_that_the_source_names_exists():
    folders = ("benchmarks", "drills", "games", "portal", "scripts")
    files = [
        path
        for folder in folders
        for path in (ROOT / folder).rglob("*")
        if path.suffix in (".py", ".toml", "") and "node_modules" not in path.parts
    ]
    named = {
        name for path in files if path.is_file() for name in re.findall(r"docs/[\w/-]+\.md", path.read_text())
    }

    assert named <= set(NAMES)


def test_the_list_of_drills_is_whole():
    assert sorted(code_in(*(row[0] for row in page("docs/architecture/drills.md").rows("Drill")))) == sorted(
        DRILLS
    )
