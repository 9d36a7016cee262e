"""Installing the peer, and running it with its file store."""

import shutil
from pathlib import Path
from statistics import mean, median

import msgspec

from benchmarks.figures import Baseline, Value
from benchmarks.programs import Failure, output_of

CAVEAT = "boardgame.io plays a trivial game, checks no credentials and does not wait for the disk."

_HERE = Path(__file__).resolve().parent
_WANTED = _HERE / "package.json"
_INSTALLED = _HERE / "node_modules" / "package.json.installed"


class _Run(msgspec.Struct, rename={"moves_a_second": "movesPerSecond"}):
    moves_a_second: float
    p50ms: float
    p99ms: float


class Peer:
    """Its runs at one number of matches. One that is not wanted does nothing, and has no figures."""

    def __init__(self, is_wanted: bool, matches: int, seconds: int) -> None:
        self.is_wanted = is_wanted
        self.arguments = ("flatfile", str(matches), str(seconds))
        self.runs: list[_Run] = []

    async def run(self) -> None:
        if self.is_wanted:
            await _install()
            output = await output_of("node", "boardgameio.mjs", *self.arguments, folder=_HERE)
            self.runs.append(msgspec.json.decode(output.splitlines()[-1], type=_Run))

    @property
    def round_trip(self) -> Value | None:
        if not self.runs:
            return None
        return Value(median(run.p50ms for run in self.runs), "ms", median(run.p99ms for run in self.runs))

    @property
    def rate(self) -> Value | None:
        return Value(mean(run.moves_a_second for run in self.runs), "moves/s") if self.runs else None


def of_peer(value: Value | None) -> Baseline:
    return Baseline("boardgame.io", value)


async def _install() -> None:
    if not (shutil.which("node") and shutil.which("npm")):
        raise Failure("The peer needs Node.js and npm. Install them, or leave it out with --no-peer.")
    if not (_INSTALLED.exists() and _INSTALLED.read_bytes() == _WANTED.read_bytes()):
        await output_of("npm", "install", "--no-package-lock", "--ignore-scripts", "--no-audit", folder=_HERE)
        shutil.copyfile(_WANTED, _INSTALLED)
