"""Turnpost as a package, away from the checkout. These tests fetch packages with pip."""

import re
import shutil
import subprocess
import sys
from email import message_from_bytes
from zipfile import ZipFile

import pytest
from django.conf import settings
from packaging.requirements import Requirement

from tests.live.person import Person
from tests.live.site import ROOT, Site, eventually
from tests.programs import program


def run(*command, folder):
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True, timeout=900)
    assert done.returncode == 0, done.stdout + done.stderr


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    dist = tmp_path_factory.mktemp("dist")
    run(sys.executable, "-m", "build", "--wheel", "--outdir", dist, ROOT, folder=dist)
    (built,) = dist.glob("*.whl")
    return built


@pytest.fixture(scope="module")
def git():
    with pytest.MonkeyPatch.context() as patch:
        # In a git hook, these name the checkout's own repository.
        for name in ("GIT_DIR", "GIT_INDEX_FILE", "GIT_WORK_TREE"):
            patch.delenv(name, raising=False)
        yield program("git", "installing")


@pytest.fixture(scope="module")
def git_url(git, tmp_path_factory):
    """A repository of the working tree's files, committed or not, less those that git ignores."""
    repository = tmp_path_factory.mktemp("repository")
    run(git, "init", folder=repository)
    # .gitignore misses a link to another checkout's environment, into which the tests would then install.
    (repository / ".git" / "info").mkdir(exist_ok=True)
    (repository / ".git" / "info" / "exclude").write_text("/.venv\n")
    run(git, f"--git-dir={repository / '.git'}", f"--work-tree={ROOT}", "add", "--all", folder=ROOT)
    identity = ("-c", "user.name=Ada", "-c", "user.email=ada@example.org", "-c", "commit.gpgsign=false")
    run(git, *identity, "commit", "--no-verify", "--message", "The working tree", folder=repository)
    return f"git+{repository.as_uri()}"


@pytest.fixture(scope="module")
def fresh_clone(git, git_url, tmp_path_factory):
    """Its folder, and the site that `scripts/serve` has set up and started there."""
    folder = tmp_path_factory.mktemp("clone")
    clone = folder / "a fresh clone"
    run(git, "clone", git_url.removeprefix("git+"), clone, folder=folder)
    # The script adds the word "serve" itself.
    command = ["sh", "-c", 'shift; exec "$0" "$@"', clone / "scripts" / "serve"]
    with Site(folder, command=command, PYTHON=sys.executable) as site:
        yield clone, site.start(seconds=600)
    shutil.rmtree(clone)


def test_scripts_serve_sets_up_a_fresh_clone_and_runs_it(fresh_clone):
    _, site = fresh_clone

    assert Person(site).get("/healthz").status_code == 200
    assert site.stop() == 0


def test_the_wheel_requires_just_what_scripts_serve_installs(wheel):
    with ZipFile(wheel) as archive:
        (name,) = (name for name in archive.namelist() if name.endswith("/METADATA"))
        required = message_from_bytes(archive.read(name)).get_all("Requires-Dist")

    listed = (ROOT / "requirements.txt").read_text().splitlines()
    listed = [line for line in listed if line and not line.startswith("#")]
    assert set(map(Requirement, required)) == set(map(Requirement, listed))


def test_the_wheel_holds_every_file_of_the_product(wheel, git, fresh_clone):
    listing = [git, "ls-files", "games", "portal", "static", "templates"]
    files = subprocess.check_output(listing, cwd=fresh_clone[0], text=True).splitlines()

    with ZipFile(wheel) as archive:
        packed = set(archive.namelist())
    assert [name for name in files if not packed & {name, f"portal/{name}"}] == []


def test_the_installed_command_serves_the_whole_site(wheel, fresh_clone, tmp_path):
    # This environment holds the wheel's requirements, and none of the clone's code.
    venv = fresh_clone[0] / ".venv"
    run(venv / "bin" / "python", "-m", "pip", "install", "--no-compile", wheel, folder=tmp_path)

    with Site(tmp_path, command=[venv / "bin" / "turnpost"]).start(seconds=180) as site:
        visitor, ada = Person(site), Person.signed_up_at(site, "ada")
        slugs = [app.removeprefix("games.") for app in settings.GAMES if app.startswith("games.")]
        tables = [f"/tables/{ada.open_table(game=slug, players=3, bots=2)}/" for slug in slugs]
        rules = [f"/rules/{slug}/guide/" for slug in slugs]
        pages = [visitor.get(path) for path in ("/", *tables, *rules)]
        files = {path for page in pages for path in re.findall(r"/static/[\w./-]+", page.text)}

        assert [page.status_code for page in pages] == [200] * (1 + 2 * len(slugs))
        for part in ("/css/table.", "/bargello/board.", "/htmx", "/bargello/cloth/", r"/florence/board.*js"):
            assert any(re.search(part, path) for path in files), part
        assert [path for path in files if visitor.get(path).status_code != 200] == []
        assert eventually(lambda: any(mail.is_multipart() for mail in site.mail_to(ada.email)))
        assert site.stop() == 0
        assert not site.trouble, site.console


def test_a_git_url_installs_the_same_files_and_requirements_as_the_wheel(wheel, git_url, tmp_path):
    target = tmp_path / "target"
    pip = (sys.executable, "-m", "pip")

    run(*pip, "install", "--no-compile", "--no-deps", "--target", target, git_url, folder=tmp_path)

    with ZipFile(wheel) as archive:
        packed = {name: archive.read(name) for name in archive.namelist() if not name.endswith("/RECORD")}
    assert any(name.endswith("/METADATA") for name in packed)
    assert [name for name, content in packed.items() if (target / name).read_bytes() != content] == []
    assert (target / "bin" / "turnpost").is_file()
