"""Running one shell line, so that none of its processes outlasts it."""

import asyncio
import contextlib
import os
import signal
import subprocess
import sys
import threading
from collections.abc import Mapping

from ..._errors import InvalidRequest
from ..._results import ShellResult
from ..._util.reaper import Reaper, new_marker
from ..._util.tasks import to_the_end
from ..._util.threads import in_thread

MAX_OUTPUT_BYTES = 2**20
# The program `timeout` ends with this status too.
TIMED_OUT = 124


async def run_command(
    line: str, *, shell: str | None, directory: str, env: Mapping[str, str], timeout: float | None
) -> ShellResult:
    """Run a line in this shell, or else in the system's. Cancelling the call ends the command."""
    try:
        command = _Command(line, shell, directory, env)
    except (OSError, ValueError) as error:
        raise InvalidRequest(f"the command cannot be started: {error}") from None
    try:
        async with asyncio.timeout(timeout):
            status = await in_thread(command.wait)
    except TimeoutError:
        status = None
    finally:
        await to_the_end(in_thread(command.end))
    if status is None:
        note = f"[The command was stopped at its timeout of {timeout:g} s.]"
        return ShellResult(exit_code=TIMED_OUT, output=f"{command.output}\n{note}".lstrip("\n"))
    return ShellResult(exit_code=128 - status if status < 0 else status, output=command.output)


class _Command:
    def __init__(
        self, line: str, shell: str | None, directory: str, env: Mapping[str, str]
    ) -> None:
        self._marker, self._tail, self._dropped = new_marker(), bytearray(), 0
        self._child = subprocess.Popen(
            [shell, "-c", line] if shell else line,
            shell=not shell,
            cwd=directory,
            env={**env, "PWD": directory, self._marker: "1"},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            bufsize=0,
            start_new_session=True,
        )
        self._reaper = Reaper(self._child.pid, self._marker)
        self._reader = threading.Thread(target=self._read, name="opencode-ext-output", daemon=True)
        self._reader.start()

    @property
    def output(self) -> str:
        note = f"[The first {self._dropped:,} bytes of the output were cut.]\n"
        return note * bool(self._dropped) + self._tail.decode(errors="replace")

    def wait(self) -> int:
        return self._child.wait()

    def end(self) -> None:
        from ..._util.descendants import end_all

        end_all(self._marker, self._child.pid if self._child.returncode is None else None)
        if sys.platform != "win32":  # An orphan may have cleared its variables.
            with contextlib.suppress(OSError):
                os.killpg(self._child.pid, signal.SIGKILL)
        self._child.wait()
        self._reaper.dismiss()
        self._reader.join(1)

    def _read(self) -> None:
        assert self._child.stdout
        with self._child.stdout as pipe:
            while piece := pipe.read(2**16):
                self._tail += piece
                excess = max(len(self._tail) - MAX_OUTPUT_BYTES, 0)
                del self._tail[:excess]
                self._dropped += excess
