import os
import shutil
import tempfile
from argparse import ArgumentParser
from base64 import b64decode
from pathlib import Path

import django
from playwright.sync_api import sync_playwright

from tests.browser.chromium import NO_OUTSIDE_TRAFFIC
from tests.live.person import Person
from tests.live.site import PASSWORD, ROOT, Site

WINDOW = {"width": 1366, "height": 1080}
QUALITY = 78


def main():
    parser = ArgumentParser(prog="scripts/pictures", description="Takes the README's pictures again.")
    parser.add_argument("folder", nargs="?", type=Path, default=ROOT / "docs" / "pictures")
    folder = parser.parse_args().folder
    folder.mkdir(parents=True, exist_ok=True)

    with tempfile.TemporaryDirectory() as scratch, Site(scratch) as site:
        name, addresses = _stage(site)
        reader = Person(site.start(), name).log_in()
        pictures = dict(_photograph(reader, addresses))
        # A board that cannot be drawn gives way to plain forms, which would be photographed instead.
        if site.trouble:
            raise SystemExit(f"{site.console}\nThe site had trouble, so no picture was replaced.")

    for game, picture in pictures.items():
        path = folder / f"{game}.webp"
        path.write_bytes(picture)
        print(f"{path}: {len(picture) // 1000} KB")


def _stage(site):
    """The first player's name, and the address of each game's page."""
    os.environ.clear()
    os.environ.update(site.environment)
    django.setup()
    from portal.site import background
    from portal.site.commands import migrate
    from tests.docs.pictures.scenes import SCENES, enrol, stage

    migrate()
    people = enrol(PASSWORD)
    addresses = {scene.game: stage(scene, people) for scene in SCENES}
    background.wait_until_done()
    return people[0].username, addresses


def _photograph(reader, addresses):
    chromium = shutil.which("chromium-headless-shell") or shutil.which("chromium")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium, args=NO_OUTSIDE_TRAFFIC)
        page = browser.new_page(
            base_url=reader.site.url, viewport=WINDOW, reduced_motion="reduce", timezone_id="Europe/Rome"
        )
        page.context.add_cookies(
            [{"name": name, "value": value, "url": reader.site.url} for name, value in reader.cookies.items()]
        )
        # Playwright's own screenshots cannot be WebP, which is smaller.
        camera = page.context.new_cdp_session(page)
        for game, address in addresses.items():
            page.goto(address)
            page.locator("#send:enabled").wait_for()
            page.evaluate("document.fonts.ready")
            taken = camera.send("Page.captureScreenshot", {"format": "webp", "quality": QUALITY})
            yield game, b64decode(taken["data"])


if __name__ == "__main__":
    main()
