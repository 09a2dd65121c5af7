"""`--check`: a command line that must pass before the agent may finish."""

import asyncio
import os
import subprocess
import tempfile
from collections.abc import Callable, Coroutine
from typing import Any

from .. import Opencode, RunResult
from .._host.sandbox.checks import end_tree
from .streams import say

# The agent gets so many bytes from the end of the output.
MAX_OUTPUT = 20_000


def checking(
    command: str, folder: str, oc: Opencode, shell: str | None, env: dict[str, str]
) -> Callable[[RunResult], Coroutine[Any, Any, str | None]]:
    async def check(result: RunResult) -> str | None:
        status, output = await _run(command, folder, shell, env)
        say(f"the check has {f'failed with status {status}' if status else 'passed'}")
        if not status:
            return None
        text = oc.redact(output.decode(errors="replace"))[-MAX_OUTPUT:]
        return f"The check `{command}` has failed with status {status}. Fix the cause.\n\n{text}"

    return check


async def _run(
    command: str, folder: str, shell: str | None, env: dict[str, str]
) -> tuple[int, bytes]:
    """Its output goes to a file, since a process that it leaves behind would hold a pipe open."""
    with tempfile.TemporaryFile() as output:
        process = await asyncio.create_subprocess_shell(
            command,
            cwd=folder,
            executable=shell,
            env=env,
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=subprocess.STDOUT,
        )
        try:
            status = await process.wait()
        except asyncio.CancelledError:
            end_tree(process.pid)
            await process.wait()
            raise
        output.seek(max(output.seek(0, os.SEEK_END) - 4 * MAX_OUTPUT, 0))
        return status, output.read()
