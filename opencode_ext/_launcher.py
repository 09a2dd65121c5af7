"""Starts `opencode serve` as a child, and leaves nothing of it behind."""

import atexit
import collections
import contextlib
import json
import os
import re
import secrets
import shutil
import signal
import socket
import subprocess
import sys
import threading
import time
from collections.abc import Mapping
from typing import Any

from opencode_api._settings import Directory, resolve_directory

from ._checks import check_positive
from ._errors import LaunchError
from ._log import log
from ._redact import redact, secrets_in
from ._versions import INSTALL, refuse_v2

DEFAULT_START_TIMEOUT = 60.0
PORT_ATTEMPTS = 3
TERM_GRACE = 3.0

_LISTENING = re.compile(r"opencode server listening on (http://\S+)")
_PRINTED_PASSWORD = re.compile(r"(?i)(password[:=]?\s+)(?!is\b)\S+")


class ServerProcess:
    """Blocking, so that one implementation serves both clients. Any thread may `stop` it."""

    def __init__(
        self,
        directory: Directory | None,
        binary: str | os.PathLike[str] | None,
        config: Mapping[str, Any] | None,
        env: Mapping[str, str | None] | None,
    ) -> None:
        self.directory = resolve_directory(directory)
        if self.directory and not os.path.isdir(self.directory):
            raise LaunchError(f"the directory {self.directory} does not exist")
        self.password = secrets.token_urlsafe(24)
        merged = {
            **os.environ,
            **(env or {}),
            "OPENCODE_SERVER_USERNAME": "opencode",
            "OPENCODE_SERVER_PASSWORD": self.password,
        }
        if config is not None:
            merged["OPENCODE_CONFIG_CONTENT"] = json.dumps(dict(config))
        self._env = {name: value for name, value in merged.items() if value is not None}
        self.secrets = [*secrets_in(self._env), *secrets_in(config)]
        self._binary = _find(binary, self._env)
        self._lock = threading.Lock()
        self._child: _Child | None = None
        self._stopped = False

    @property
    def client_arguments(self) -> dict[str, Any]:
        return {"directory": self.directory, "username": "opencode", "password": self.password}

    def start(self, timeout: float) -> str:
        """Returns the server's URL once it answers."""
        check_positive("start_timeout", timeout)
        deadline = time.monotonic() + timeout
        atexit.register(self.stop)
        try:
            # 2.x has the same name, and must not be started on a user's 1.x data.
            refuse_v2(self._run(["--version"], deadline, timeout).output)
            for _ in range(PORT_ATTEMPTS):
                child = self._run(
                    ["serve", "--hostname", "127.0.0.1", "--port", str(_free_port())],
                    deadline,
                    timeout,
                )
                if child.url:
                    log.info("opencode is listening on %s", child.url)
                    return child.url
                if "ServeError" not in child.output:  # Otherwise someone took the port.
                    break
            raise LaunchError(
                f"opencode exited with code {child.stop()} before it listened:\n{child.output}"
            )
        except BaseException:
            self.stop()
            raise

    def stop(self) -> None:
        with self._lock:
            self._stopped = True
            if self._child:
                self._child.stop()
        atexit.unregister(self.stop)

    def _run(self, arguments: list[str], deadline: float, timeout: float) -> "_Child":
        """Run the binary until it listens or exits."""
        with self._lock:
            if self._stopped:
                raise LaunchError("the launch was cancelled")
            if self._child:
                self._child.stop()
            try:
                child = self._child = _Child(
                    [self._binary, *arguments], self.directory, self._env, self.secrets
                )
            except OSError as error:
                raise LaunchError(
                    f"{self._binary} cannot be run ({error}): reinstall it with {INSTALL}"
                ) from None
        # The port accepts connections before the line is printed, but requests then hang.
        while not child.settled.wait(0.1) and not child.has_exited():
            if time.monotonic() >= deadline:
                raise LaunchError(
                    f"opencode was not listening after start_timeout={timeout:g} s:\n{child.output}"
                )
        if not child.url:
            with self._lock:
                child.stop()
        return child


class _Child:
    """A process with all its descendants, since npm may put a wrapper before the server."""

    def __init__(
        self, command: list[str], cwd: str | None, env: dict[str, str], secrets: list[str]
    ) -> None:
        self.url: str | None = None
        self.settled = threading.Event()
        self._secrets = secrets
        self._tail: collections.deque[str] = collections.deque(maxlen=50)
        self._stopped = False
        # In a group of its own, Ctrl-C does not reach it before our runs have been aborted.
        self._process = subprocess.Popen(
            command,
            cwd=cwd,
            env=env,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
        )
        self._reaper = _reaper(self._process.pid)
        self._reader = threading.Thread(target=self._drain, name="opencode-ext-output", daemon=True)
        self._reader.start()

    @property
    def output(self) -> str:
        return "\n".join(self._tail.copy())

    def has_exited(self) -> bool:
        return self._process.poll() is not None

    def stop(self) -> int:
        """Returns the exit code."""
        if not self._stopped:
            self._stopped = True
            self._signal(force=False)
            with contextlib.suppress(subprocess.TimeoutExpired):
                self._process.wait(TERM_GRACE)
            self._reader.join(
                TERM_GRACE if self.url else 0.5
            )  # The pipe closes with the last descendant.
            self._signal(force=True)
            self._reader.join(1)
            if self._reaper:
                self._reaper.kill()
                self._reaper.communicate()
        return self._process.wait()

    def _signal(self, *, force: bool) -> None:
        if sys.platform == "win32":
            subprocess.run(
                ["taskkill", "/T", "/F", "/PID", str(self._process.pid)], capture_output=True
            )
        else:
            with contextlib.suppress(ProcessLookupError, PermissionError):
                os.killpg(self._process.pid, signal.SIGKILL if force else signal.SIGTERM)

    def _drain(self) -> None:
        assert self._process.stdout
        with self._process.stdout as pipe:
            while line := pipe.readline(2**16):
                text = redact(line.decode(errors="replace").rstrip(), self._secrets)
                self._tail.append(_PRINTED_PASSWORD.sub(r"\1***", text)[:2000])
                log.debug("opencode: %s", self._tail[-1])
                if not self.url and (found := _LISTENING.search(text)):
                    self.url = found[1]
                    self.settled.set()
        # The pipe can close just before the process is gone, and its exit code matters.
        with contextlib.suppress(subprocess.TimeoutExpired):
            self._process.wait(TERM_GRACE)
        self.settled.set()


def _reaper(group: int) -> subprocess.Popen[bytes] | None:
    """Ends the group when our end of its stdin closes: `atexit` does not run after a signal."""
    if sys.platform == "win32":
        return None
    script = 'read _; kill -s TERM -- "-$0"; sleep 1; kill -s KILL -- "-$0"'
    return subprocess.Popen(
        ["/bin/sh", "-c", script, str(group)],
        stdin=subprocess.PIPE,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        start_new_session=True,
    )


def _find(binary: str | os.PathLike[str] | None, env: Mapping[str, str]) -> str:
    wanted = os.path.expanduser(binary or env.get("OPENCODE_BIN") or "opencode")
    if found := shutil.which(wanted, path=env.get("PATH")):
        return os.path.abspath(found)
    raise LaunchError(
        f"{wanted} was not found: install it with {INSTALL}, or pass binary= or set OPENCODE_BIN"
    )


def _free_port() -> int:
    """`--port 0` would take 4096 if it is free, where other programs expect the user's server."""
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return int(probe.getsockname()[1])
