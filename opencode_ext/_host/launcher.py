"""Starts `opencode serve` as a child, and leaves nothing of it behind."""

import atexit
import itertools
import os
import secrets
import socket
import sys
import threading
import time
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any

from opencode_api._runtime import Directory, Masker, Settings, resolve_directory, secrets_in

from .._errors import LaunchError
from .._prompt.agents import Agent, by_name
from .._util.checks import check_positive
from .._util.log import log
from .._versions import INSTALL, line_of
from .environment import check_variables, environment, secrets_of
from .process import Process

if TYPE_CHECKING:
    from .host import Host

DEFAULT_START_TIMEOUT = 60.0
PORT_ATTEMPTS = 3
# A smaller program only starts the real one, which can change behind it.
MAX_SHIM = 2**25

_lines: dict[tuple[str, int, int], int] = {}


class ServerProcess:
    """It blocks, so that one implementation serves both clients. Any thread may `stop` it."""

    def __init__(
        self,
        directory: Directory | None,
        binary: str | os.PathLike[str] | None,
        config: Mapping[str, Any] | None,
        env: Mapping[str, str | None] | None,
        *,
        trust_project: bool | None,
        shell_env: Mapping[str, str | None] | None,
        agents: Sequence[Agent],
    ) -> None:
        if not isinstance(trust_project, bool | None):
            raise TypeError(f"trust_project must be True, False or None, not {trust_project!r}")
        check_variables("shell_env", {} if shell_env is None else shell_env)
        self._trust, self._shell_env = trust_project, dict(shell_env or {})
        self._agents = by_name(agents)
        self.directory = resolve_directory(directory) or os.getcwd()
        if not os.path.isdir(self.directory):
            problem = "is a file" if os.path.exists(self.directory) else "does not exist"
            raise LaunchError(f"the directory {self.directory} {problem}")
        self.password = secrets.token_urlsafe(24)
        self.line = 1
        login = {
            "OPENCODE_SERVER_USERNAME": "opencode",
            **dict.fromkeys(("OPENCODE_SERVER_PASSWORD", "OPENCODE_PASSWORD"), self.password),
        }
        self._env = environment({**(env or {}), **login}, config)
        for name in filter(self._env.get, ("OPENCODE_CONFIG", "OPENCODE_CONFIG_DIR")):
            self._env[name] = os.path.join(self.directory, self._env[name])
        self.secrets = [*secrets_of(self._env), *secrets_in(self._shell_env)]
        self.host: Host | None = None
        self._binary = _find(binary, self._env)
        self._lock = threading.RLock()
        self._owner = os.getpid()
        self._child: Process | None = None
        self._stopped = False

    @property
    def client_arguments(self) -> dict[str, Any]:
        return {"directory": self.directory, "username": "opencode", "password": self.password}

    @property
    def is_ours(self) -> bool:
        """This is false in a forked child, whose parent goes on using the server."""
        return self._owner == os.getpid()

    def bind(self, settings: Settings) -> None:
        """Tells a generated client what only we know of its server."""
        settings.exit_report = self.exit_report
        settings.masker.add(self.secrets)
        if self.host and self.host.gate:
            settings.admit = self.host.gate

    def exit_report(self) -> str | None:
        """Returns how the server has ended, if it has."""
        if not self.is_ours or not self._child or (code := self._child.exit_code) is None:
            return None
        signal = f" (signal {-code})" if code < 0 else ""
        return f"the launched server exited with status {code}{signal}:\n{self._child.output}"

    def start(self, timeout: float) -> str:
        """Returns the server's URL once it answers."""
        check_positive("start_timeout", timeout)
        deadline = time.monotonic() + timeout
        atexit.register(self.stop)
        try:
            from .host import Host, prepare_folders

            self._folder = prepare_folders(self._env, self.directory if self._trust else None)
            self.line = self._find_line(deadline, timeout)
            with self._lock:
                self.host = Host(
                    self._env,
                    self.line,
                    self._folder,
                    trust=self._trust,
                    shell_env=self._shell_env,
                    agents=self._agents,
                )
                self.secrets += self.host.secrets
            # With this, 2.x is a private server that keeps its password from the agent's shell.
            serve = ["serve", "--stdio"] if self.line == 2 else ["serve"]
            for _ in range(PORT_ATTEMPTS):
                child = self._run(
                    [*serve, "--hostname", "127.0.0.1", "--port", str(_free_port())],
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
        if not self.is_ours:
            return
        with self._lock:
            self._stopped = True
            if self._child:
                self._child.stop()
            if self.host:
                self.host.close()
        atexit.unregister(self.stop)

    def _find_line(self, deadline: float, timeout: float) -> int:
        """Asking takes a quarter of a launch, so each file is asked once."""
        stat = os.stat(self._binary)
        key = os.path.realpath(self._binary), stat.st_ctime_ns, stat.st_size
        if key in _lines:
            return _lines[key]
        line = line_of(self._run(["--version"], deadline, timeout).output)
        if stat.st_size > MAX_SHIM:
            _lines[key] = line
        return line

    def _run(self, arguments: list[str], deadline: float, timeout: float) -> Process:
        """Run the binary until it listens or exits."""
        with self._lock:
            if self._stopped:
                raise LaunchError("the launch was cancelled")
            if self._child:
                self._child.stop()
            env = self.host.env if self.host else self._env
            try:
                child = self._child = Process(
                    [self._binary, *arguments], self._folder, env, Masker(self.secrets)
                )
            except OSError as error:
                raise LaunchError(
                    f"{self._binary} cannot be run ({error}): reinstall it with {INSTALL}"
                ) from None
        # The port accepts connections before the line is printed, but requests then hang.
        while not child.settled.wait(0.1) and child.exit_code is None:
            if time.monotonic() >= deadline:
                raise LaunchError(
                    f"opencode was not listening after start_timeout={timeout:g} s:\n{child.output}"
                )
        if not child.url:
            with self._lock:
                child.stop()
        return child


def _find(binary: str | os.PathLike[str] | None, env: Mapping[str, str]) -> str:
    wanted = os.path.expanduser(binary or env.get("OPENCODE_BIN") or "opencode")
    # Not shutil.which, which on Windows prefers the current directory: it may be a stranger's.
    on_path = [folder for folder in os.get_exec_path(env) if os.path.isabs(folder)]
    suffixes = [""]
    if sys.platform == "win32" and not os.path.splitext(wanted)[1]:
        suffixes = env.get("PATHEXT", ".COM;.EXE;.BAT;.CMD").lower().split(";")
    for folder, suffix in itertools.product([""] if os.path.dirname(wanted) else on_path, suffixes):
        path = os.path.join(folder, wanted + suffix)
        if os.path.isfile(path) and os.access(path, os.X_OK):
            return os.path.abspath(path)
    raise LaunchError(
        f"{wanted} was not found: install it with {INSTALL}, or pass binary= or set OPENCODE_BIN"
    )


def _free_port() -> int:
    """`--port 0` would take 4096 if it is free, where other programs expect the user's server."""
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return int(probe.getsockname()[1])
