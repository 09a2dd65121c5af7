"""A small process that ends one of our children, with its descendants, if we are killed."""

import os
import secrets
import subprocess
import sys
from pathlib import Path

from .programs import search_path

_SCRIPT = 'read _; "$@"; [ "$0" ] && kill -s TERM -- "-$0" && sleep 1 && kill -s KILL -- "-$0"'

_running: set[subprocess.Popen[bytes]] = set()


def new_marker() -> str:
    """Return the name of a variable by which the descendants of one child can be found."""
    return f"OPENCODE_EXT_LAUNCH_{secrets.token_hex(8).upper()}"


class Reaper:
    """A child process that cleans up after us, however we die.

    It acts when our end of its stdin closes, since `atexit` does not run after a signal.
    """

    def __init__(self, group: int | None, marker: str) -> None:
        self.process = None if sys.platform == "win32" else _start(group, marker)

    def dismiss(self) -> None:
        if self.process:
            _running.discard(self.process)
            self.process.kill()
            self.process.communicate()


def _start(group: int | None, marker: str) -> subprocess.Popen[bytes]:
    end_all = [sys.executable, "-P", str(Path(__file__).with_name("descendants.py")), marker]
    is_frozen = getattr(sys, "frozen", False)  # Then `sys.executable` is the application itself.
    process = subprocess.Popen(
        ["/bin/sh", "-c", _SCRIPT, str(group or ""), *([] if is_frozen else end_all)],
        env={
            **os.environ,
            "PYTHONPATH": os.pathsep.join(filter(None, map(str, sys.path))),
            "PATH": os.pathsep.join([os.defpath, *search_path(os.environ)]),
        },
        stdin=subprocess.PIPE,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        start_new_session=True,
    )
    _running.add(process)
    return process


def _let_go() -> None:
    """Close the pipes in a forked child, which would keep its dead parent's servers alive."""
    for process in _running:
        assert process.stdin
        process.stdin.close()


if sys.platform != "win32":
    os.register_at_fork(after_in_child=_let_go)
