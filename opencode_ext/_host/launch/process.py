"""One run of the opencode binary: its output, and the end of it and of all that it starts."""

import collections
import contextlib
import os
import re
import secrets
import subprocess
import sys
import threading
from pathlib import Path

from opencode_api._runtime import Masker

from ..._util.log import log
from ..._util.programs import search_path

_LISTENING = re.compile(r'(?:opencode server listening on |^\{"url": ?")(http://[^\s"]+)')
_PRINTED_PASSWORD = re.compile(r"(?i)(password[:=]?\s+)(?!is\b)\S+")
# Seconds by which the close of its pipe may precede a process's exit.
_EXIT_LAG = 3.0
# Seconds to wait for the last output after an exit. A descendant may keep the pipe open.
_OUTPUT_LAG = 1.0

_reapers: set[subprocess.Popen[bytes]] = set()


class Process:
    def __init__(
        self, command: list[str], cwd: str | None, env: dict[str, str], masker: Masker
    ) -> None:
        self.url: str | None = None
        self.settled = threading.Event()
        """This is set once the server listens or has exited."""
        self._masker = masker
        self._tail: collections.deque[str] = collections.deque(maxlen=50)
        self._drained = threading.Event()
        self._marker = f"OPENCODE_EXT_LAUNCH_{secrets.token_hex(8).upper()}"
        self._stopped = False
        # In a group of its own, Ctrl-C does not reach it before our runs have been aborted.
        self._child = subprocess.Popen(
            command,
            cwd=cwd,
            env={**env, self._marker: "1"},
            stdin=subprocess.PIPE if "--stdio" in command else subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
        )
        self.pid = self._child.pid
        self._reaper = _start_reaper(self.pid, self._marker)
        self._reader = threading.Thread(target=self._drain, name="opencode-ext-output", daemon=True)
        self._reader.start()

    @property
    def output(self) -> str:
        """These are its last lines, fit to be shown. They are masked, so never parse them."""
        return "\n".join(map(self._masked, self.unmasked_output.splitlines()))

    @property
    def unmasked_output(self) -> str:
        if self.exit_code is not None and not self._drained.wait(_OUTPUT_LAG):
            self._drained.set()  # So that no later caller waits again.
        return "\n".join(self._tail.copy())

    @property
    def exit_code(self) -> int | None:
        return self._child.poll()

    def wait(self, timeout: float) -> None:
        with contextlib.suppress(subprocess.TimeoutExpired):
            self._child.wait(timeout)

    def stop(self) -> int:
        """Returns the exit code."""
        if not self._stopped:
            self._stopped = True
            self._end_descendants()
            self._child.kill()
            if self._child.stdin:
                self._child.stdin.close()
            if threading.current_thread() is not self._reader:
                self._reader.join(1)
            if self._reaper:
                _reapers.discard(self._reaper)
                self._reaper.kill()
                self._reaper.communicate()
        return self._child.wait()

    def _masked(self, line: str) -> str:
        return _PRINTED_PASSWORD.sub(r"\1***", self._masker.text(line))[:2000]

    def _end_descendants(self) -> None:
        from .descendants import end_all

        end_all(self._marker)

    def _drain(self) -> None:
        assert self._child.stdout
        with self._child.stdout as pipe:
            while line := pipe.readline(2**16):
                self._tail.append(text := line.decode(errors="replace").rstrip())
                log.debug("opencode: %s", self._masked(text))
                if not self.url and (found := _LISTENING.search(text)):
                    self.url = found[1]
                    self.settled.set()
        self._drained.set()
        with contextlib.suppress(subprocess.TimeoutExpired):
            self._child.wait(_EXIT_LAG)
            if self.url and not self._stopped:  # It has crashed, and its commands would act on.
                self._end_descendants()
        self.settled.set()


def _start_reaper(group: int, marker: str) -> subprocess.Popen[bytes] | None:
    """It acts when our end of its stdin closes, since `atexit` does not run after a signal."""
    if sys.platform == "win32":
        return None
    script = 'read _; "$@"; kill -s TERM -- "-$0" && sleep 1 && kill -s KILL -- "-$0"'
    end_all = [sys.executable, "-P", str(Path(__file__).with_name("descendants.py")), marker]
    is_frozen = getattr(sys, "frozen", False)  # Then `sys.executable` is the application itself.
    reaper = subprocess.Popen(
        ["/bin/sh", "-c", script, str(group), *([] if is_frozen else end_all)],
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
    _reapers.add(reaper)
    return reaper


def _let_go_of_reapers() -> None:
    """A forked child that kept these pipes open would keep its dead parent's servers alive."""
    for reaper in _reapers:
        assert reaper.stdin
        reaper.stdin.close()


if sys.platform != "win32":
    os.register_at_fork(after_in_child=_let_go_of_reapers)
