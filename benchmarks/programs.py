"""Running other programs, and leaving none behind."""

import asyncio
from asyncio.subprocess import PIPE, Process
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

import psutil

_SECONDS_TO_STOP = 90


class Failure(Exception):
    """Something that a measure needs did not work."""


async def output_of(*command: str, folder: Path, environment: Mapping[str, str] | None = None) -> bytes:
    process = await asyncio.create_subprocess_exec(
        *command, cwd=folder, env=environment, stdout=PIPE, stderr=PIPE
    )
    try:
        output, errors = await process.communicate()
    finally:
        await end(process)
    if process.returncode:
        raise Failure(f"“{' '.join(command)}” failed:\n{errors.decode(errors='replace')}")
    return output


async def end(process: Process) -> None:
    with suppress(ProcessLookupError, psutil.NoSuchProcess):
        process.terminate()
        try:
            await asyncio.wait_for(process.wait(), _SECONDS_TO_STOP)
        except TimeoutError:
            for child in psutil.Process(process.pid).children(recursive=True):
                with suppress(psutil.NoSuchProcess):
                    child.kill()
            process.kill()
            await process.wait()
