"""One run of the opencode binary: its output, and the end of it and of all that it starts."""

import collections
import contextlib
import re
import subprocess
import threading

from opencode_api._runtime import Masker

from ..._util.log import log
from ..._util.reaper import Reaper, new_marker

_LISTENING = re.compile(r'(?:opencode server listening on |^\{"url": ?")(http://[^\s"]+)')
_PRINTED_PASSWORD = re.compile(r"(?i)(password[:=]?\s+)(?!is\b)\S+")
# Seconds by which the close of its pipe may precede a process's exit.
_EXIT_LAG = 3.0
# Seconds to wait for the last output after an exit. A descendant may keep the pipe open.
_OUTPUT_LAG = 1.0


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
        self._marker = new_marker()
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
        self._reaper = Reaper(self.pid, self._marker)
        self._reader = threading.Thread(target=self._drain, name="opencode-ext-output", daemon=True)
        self._reader.start()

    @property
    def output(self) -> str:
        """The last lines of the server's output. They are masked, so never parse them."""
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
        """End the process with its descendants, and return its exit code."""
        if not self._stopped:
            self._stopped = True
            self._end_descendants()
            self._child.kill()
            if self._child.stdin:
                self._child.stdin.close()
            if threading.current_thread() is not self._reader:
                self._reader.join(1)
            self._reaper.dismiss()
        return self._child.wait()

    def _masked(self, line: str) -> str:
        return _PRINTED_PASSWORD.sub(r"\1***", self._masker.text(line))[:2000]

    def _end_descendants(self) -> None:
        from ..._util.descendants import end_all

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
