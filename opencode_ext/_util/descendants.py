"""Ends a launched server with all that it started. The reaper runs this file as a script.

The agent's commands have process groups of their own, and may have lost their parent. They still
carry a variable that was set for this one launch.
"""

import contextlib
import sys
import time

import psutil

# Seconds between asking a process to end and killing it.
TERM_GRACE = 3.0


def end_all(marker: str, root: int | None = None) -> None:
    """End each process that has the variable `marker`, or descends from such a one or `root`."""
    found: set[psutil.Process] = set()
    with contextlib.suppress(psutil.Error):
        if root:
            found |= {psutil.Process(root), *psutil.Process(root).children(recursive=True)}
    for signal, patience in ((psutil.Process.terminate, TERM_GRACE), (psutil.Process.kill, 1.0)):
        found |= _marked(marker)
        for process in found:
            with contextlib.suppress(psutil.Error):
                signal(process)
        # Not psutil's own wait, which would take our child's exit status and wait for zombies.
        deadline = time.monotonic() + patience
        while (found := set(filter(_is_alive, found))) and time.monotonic() < deadline:
            time.sleep(0.01)


def _marked(marker: str) -> set[psutil.Process]:
    found = set()
    for process in psutil.process_iter():
        with contextlib.suppress(psutil.Error, OSError):
            if process not in found and marker in process.environ():
                found |= {process, *process.children(recursive=True)}
    return found


def _is_alive(process: psutil.Process) -> bool:
    try:
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    except psutil.Error:
        return False


if __name__ == "__main__":
    end_all(sys.argv[1])
