import json
from argparse import ArgumentTypeError
from pathlib import Path

from django.core.management import BaseCommand, CommandError, CommandParser

from games.kit.game import RANDOM_BOT
from games.kit.options import BadSetup
from games.kit.running.registry import game_named
from games.kit.running.selfplay import Record, play_out
from games.kit.running.summary import Summary
from portal.play.management.progress import Progress


def _option(text: str) -> tuple[str, str]:
    key, equals, value = text.partition("=")
    if not equals:
        raise ArgumentTypeError("write an option as KEY=VALUE")
    return key, value


class Command(BaseCommand):
    help = "Plays games between bots, without a database, and sums them up. Game k has the seed S + k."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("slug", metavar="GAME")
        parser.add_argument("--players", type=int, required=True)
        parser.add_argument("--games", type=int, default=1)
        parser.add_argument("--seed", type=int, default=1)
        parser.add_argument("--bots", default=RANDOM_BOT, help="one level for all seats, or one for each")
        parser.add_argument("--option", type=_option, action="append", default=[], metavar="KEY=VALUE")
        parser.add_argument("--json", dest="as_json", action="store_true", help="one JSON line for each game")
        parser.add_argument("--example", type=Path, metavar="FILE", help="write the last game, for a guide")

    def handle(
        self,
        *,
        slug: str,
        players: int,
        games: int,
        seed: int,
        bots: str,
        option: list[tuple[str, str]],
        as_json: bool,
        example: Path | None,
        **_: object,
    ) -> None:
        levels = [level.strip() for level in bots.split(",")]
        try:
            game = game_named(slug)
            options = game.check_setup(players, dict(option))
            for level in levels:
                game.bot(level)
        except BadSetup as error:
            raise CommandError(error) from None
        if len(levels) not in (1, players):
            raise CommandError(f"Name one bot for all seats, or {players}: one for each.")
        if games < 1:
            raise CommandError("--games must be 1 or more.")

        levels *= players // len(levels)
        summary, progress = Summary(levels), Progress(self.stderr, games)
        try:
            for done, each in enumerate(range(seed, seed + games), 1):
                record = play_out(game, levels, options, each)
                summary.add(record)
                progress.erase()
                self.stdout.write(_json_line(each, record) if as_json else _plain_line(each, record))
                progress.show(done)
        finally:
            progress.erase()
        if example:
            _write(example, record)
        # With --json, standard output holds nothing but the games.
        self.stdout.flush()
        (self.stderr if as_json else self.stdout).write(f"\n{summary}", style_func=str)


def _write(path: Path, record: Record) -> None:
    try:
        path.write_text(record.example.as_toml())
    except OSError as error:
        raise CommandError(f"{path} cannot be written: {error.strerror}.") from None


def _json_line(seed: int, record: Record) -> str:
    return json.dumps(
        {
            "seed": seed,
            "moves": record.moves,
            "seconds": round(record.seconds, 4),
            "scores": record.result.scores,
            "places": record.result.places,
        }
    )


def _plain_line(seed: int, record: Record) -> str:
    scores = ", ".join(map(str, record.result.scores))
    return f"Seed {seed}: scores {scores} after {record.moves} moves. {record.result.reason}"
