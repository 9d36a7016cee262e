"""Times every position of a game twice: on the live board as it is played, and later in the replay.

Run it as `python -m benchmarks.replay`. It uses a throwaway data directory.
"""

import os
import tempfile
from statistics import median, quantiles
from time import perf_counter

import django
from django.conf import settings
from django.test import Client

from games.kit import Dice
from games.kit.game import STANDARD_BOT, SomeGame
from games.kit.running.registry import all_games


def main() -> None:
    with tempfile.TemporaryDirectory() as data:
        os.environ.update(TURNPOST_DATA=data, DJANGO_SETTINGS_MODULE="portal.settings")
        settings.STORAGES["staticfiles"] = {
            "BACKEND": "django.contrib.staticfiles.storage.StaticFilesStorage"
        }
        settings.STATIC_ROOT = None
        django.setup()
        print("| Game | Moves | Live board, ms | Replay, ms | Ratio | Ratio at p99 | Bytes kept a move |")
        print("|---|---|---|---|---|---|---|")
        for game in all_games():
            print(f"| {' | '.join(_measure(game))} |")


def _measure(game: SomeGame) -> list[str]:
    from portal.accounts.creation import create_verified_user
    from portal.lobby import seating
    from portal.play.models import Source
    from portal.play.moves import submit
    from portal.play.sights import sitting_at
    from portal.site.commands import migrate

    migrate()
    names = [f"{game.slug}-{letter}" for letter in "abcdef"[: game.players[-1]]]
    host, *guests = (create_verified_user(name, f"{name}@example.org", None) for name in names)
    table = seating.open_table(host, seating.Terms(game.slug, len(names)))
    for guest in guests:
        seating.join(table.pk, guest)
    browser, dice = Client(headers={"Host": "localhost"}), Dice("benchmark")
    browser.force_login(host)

    live = []
    while seat := table.seats.owing().first():
        move = sitting_at(table.pk, seat.index).sight().bot_move(STANDARD_BOT, dice)
        submit(table.pk, seat.index, seat.token, move, Source.API)
        live.append(_milliseconds(browser, f"/tables/{table.pk}/"))
    replay = [_milliseconds(browser, f"/tables/{table.pk}/replay/?move={n + 1}") for n in range(len(live))]
    return [
        f"{game.title}, {len(names)} players",
        str(len(live)),
        f"{median(live):.1f}",
        f"{median(replay):.1f}",
        f"{median(replay) / median(live):.2f}",
        f"{quantiles(replay, n=100)[-1] / quantiles(live, n=100)[-1]:.2f}",
        str(sum(len(move.frame) for move in table.moves.all()) // len(live)),
    ]


def _milliseconds(browser: Client, address: str) -> float:
    started = perf_counter()
    if (status := browser.get(address).status_code) != 200:
        raise RuntimeError(f"{address} answered {status}.")
    return 1000 * (perf_counter() - started)


if __name__ == "__main__":
    main()
