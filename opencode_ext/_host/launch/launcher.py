"""Starts `opencode serve` as a child, and again if it dies, and leaves nothing of it behind."""

import atexit
import os
import secrets
import socket
import threading
import time
from pathlib import Path
from typing import TYPE_CHECKING, Any

from opencode_api._runtime import Masker, ServerExitedError, Settings, secrets_in

from ..._errors import LaunchError
from ..._files import placeholders
from ..._files.place import root_of
from ..._util.log import log
from ..._util.restarts import may_restart
from ..._util.threads import in_thread
from ..._util.validation import check_positive
from ..._versions import INSTALL, major_of
from .binary import find_binary
from .environment import SERVERS_PASSWORDS, environment, secrets_of
from .launch_options import LaunchOptions
from .process import Process

if TYPE_CHECKING:
    from ..host import Host
    from ..sandbox.sandboxes import Sandboxes

PORT_ATTEMPTS = 3
# A smaller program only starts the real one, which can change behind it.
MAX_SHIM = 2**25
# A death is early if it comes within so many seconds, and before any call of a model.
EARLY, MAX_EARLY_DEATHS = 30.0, 5
# Seconds for which a server is left dead after those.
PAUSE = 60.0

_majors: dict[tuple[str, int, int], int] = {}


class ServerProcess:
    """A running `opencode serve` with its host.

    Its methods block, so that one implementation serves both clients. Any thread may `stop` it.
    """

    def __init__(self, options: LaunchOptions, *, login: tuple[str, str] | None = None) -> None:
        self._options, self.directory = options, options.directory
        self._username, self.password = login or ("opencode", secrets.token_urlsafe(24))
        self.major = 1
        own = {
            "OPENCODE_SERVER_USERNAME": "opencode",
            # Only the host knows this one, so nobody can go around the proxy.
            **dict.fromkeys(SERVERS_PASSWORDS, secrets.token_hex(24)),
        }
        self._env = environment({**options.env, **own}, options.config)
        for name in filter(self._env.get, ("OPENCODE_CONFIG", "OPENCODE_CONFIG_DIR")):
            self._env[name] = os.path.join(self.directory, self._env[name])
        self.secrets = [self.password, *secrets_of(self._env), *secrets_in(options.shell_env)]
        self.host: Host | None = None
        self._sandbox: Sandboxes | None = None
        self._binary = (
            ""
            if options.version
            else find_binary(options.binary, self._env, outside=options.untrusted_checkout)
        )
        self._lock, self._restarting = threading.RLock(), threading.Lock()
        self._owner = os.getpid()
        self._child: Process | None = None
        self._listening: Process | None = None
        """This stays the dead one until the next listens."""
        self._stopped = False
        self._early_deaths, self._started_at, self._refusal = 0, 0.0, ""

    @property
    def client_arguments(self) -> dict[str, Any]:
        return {"directory": self.directory, "username": self._username, "password": self.password}

    @property
    def is_ours(self) -> bool:
        """Whether this process has started the server. A forked child has not."""
        return self._owner == os.getpid()

    @property
    def has_given_up(self) -> bool:
        return self._early_deaths >= MAX_EARLY_DEATHS

    def bind(self, settings: Settings) -> None:
        """Tell a generated client what only we know of its server."""
        settings.exit_report, settings.revive = self.exit_report, self.revive
        settings.revive_async = lambda: in_thread(self.revive)
        settings.masker.add(self.secrets)

    def exit_report(self) -> str | None:
        """Return how the server has ended, if it has."""
        if not self.is_ours or not (child := self._listening) or (code := child.exit_code) is None:
            return None
        signal = f" (signal {-code})" if code < 0 else ""
        return f"the launched server exited with status {code}{signal}:\n{child.output}"

    def start(self, timeout: float) -> str:
        """Start the server, and return its URL. An install does not count toward `timeout`."""
        check_positive("start_timeout", timeout)
        self._timeout, options = timeout, self._options
        atexit.register(self.stop)
        try:
            from ..dialects import dialect_of
            from ..host import Host, prepare_folders
            from ..sandbox.sandboxes import Sandboxes
            from ..trust.user import User

            self._install()
            placeholders.clear(root_of(self.directory) or Path(self.directory))
            deadline = time.monotonic() + timeout
            self._folder = prepare_folders(
                self._env, self.directory if options.trust_project else None
            )
            self.major = self._find_major(deadline)
            with self._lock:
                self._check_wanted()
                self._dialect, login = dialect_of(self.major), (self._username, self.password)
                if options.sandbox:
                    user = User(self._env, self._dialect)
                    self._sandbox = Sandboxes(options.sandbox, user, self._binary, self.directory)
                self.host = Host(
                    self._env, self._dialect, self._folder, options, self._sandbox, login
                )
                self.secrets += self.host.secrets
            self._listen(deadline)
            return self.host.url
        except BaseException:
            self.stop()
            raise

    def revive(self) -> None:
        """Start the server again if it has died, once, however many threads ask."""
        if (report := self.exit_report()) and (self._stopped or not may_restart.get()()):
            raise ServerExitedError(report)
        with self._restarting:
            if not (report := self.exit_report()):
                return
            self._count_death(report)
            log.warning("starting opencode again, as %s", report)
            try:
                self._listen(time.monotonic() + self._timeout)
            except LaunchError as error:
                self._refusal = str(error)
                raise

    def wait(self, timeout: float) -> None:
        """Wait until the server has exited, or for `timeout` seconds."""
        if self._listening:
            self._listening.wait(timeout)

    def stop(self) -> None:
        if not self.is_ours:
            return
        with self._lock:
            self._stopped = True
            if self._child:
                self._child.stop()
            if self.host:
                self.host.close()
            if self._sandbox:
                self._sandbox.close()
        atexit.unregister(self.stop)

    def _install(self) -> None:
        if version := self._options.version:
            from .releases import install

            self._binary = install(version, self._env, lambda done, total: self._check_wanted())

    def _count_death(self, report: str) -> None:
        """Count a death of the server, and raise `LaunchError` in a crash loop."""
        assert self.host
        lived = time.monotonic() - self._started_at
        if self.has_given_up:
            if lived < PAUSE:
                raise LaunchError(self._refusal)
            self._early_deaths = 0
        is_early = self._refusal or (lived < EARLY and not self.host.has_been_used)
        self._early_deaths = self._early_deaths + 1 if is_early else 0
        if self.has_given_up:
            self._started_at, last_words = time.monotonic(), self._refusal or report
            self._refusal = f"opencode has died {MAX_EARLY_DEATHS} times in a row: {last_words}"
            raise LaunchError(self._refusal)

    def _listen(self, deadline: float) -> None:
        assert self.host
        serve = [self._binary, "serve", *self._dialect.serve_arguments, "--hostname", "127.0.0.1"]
        for _ in range(PORT_ATTEMPTS):
            child = self._run([*serve, "--port", str(_free_port())], self._folder, deadline)
            if child.url:
                log.info("opencode is listening behind %s", self.host.url)
                self.host.connect(child.url)
                self._listening, self._started_at, self._refusal = child, time.monotonic(), ""
                return
            if "ServeError" not in child.unmasked_output:  # Otherwise someone took the port.
                break
        raise LaunchError(
            f"opencode exited with code {child.stop()} before it listened:\n{child.output}"
        )

    def _find_major(self, deadline: float) -> int:
        """Ask the program for its major version.

        Asking takes a quarter of a launch, so each file is asked once.
        """
        stat = os.stat(self._binary)
        key = os.path.realpath(self._binary), stat.st_ctime_ns, stat.st_size
        if key in _majors:
            return _majors[key]
        major = major_of(
            self._run([self._binary, "--version"], self._folder, deadline).unmasked_output
        )
        if stat.st_size > MAX_SHIM:
            _majors[key] = major
        return major

    def _check_wanted(self) -> None:
        if self._stopped:
            raise LaunchError("the launch was cancelled")

    def _run(self, command: list[str], folder: str, deadline: float) -> Process:
        """Run a program until it listens or exits."""
        with self._lock:
            self._check_wanted()
            if self._child:
                self._child.stop()
            env = self.host.env if self.host else self._env
            try:
                child = self._child = Process(command, folder, env, Masker(self.secrets))
            except OSError as error:
                raise LaunchError(
                    f"{command[0]} cannot be run ({error}): reinstall it with {INSTALL}"
                ) from None
        # The port accepts connections before the line is printed, but requests then hang.
        while (
            not child.settled.wait(0.1) and child.exit_code is None and time.monotonic() < deadline
        ):
            pass
        is_late = not child.settled.is_set() and child.exit_code is None
        if not child.url:
            with self._lock:
                child.stop()
        if is_late:
            raise LaunchError(
                f"opencode was not listening after start_timeout={self._timeout:g} s:"
                f"\n{child.output}"
            )
        return child


def _free_port() -> int:
    """Find a free port on loopback.

    `--port 0` would take 4096 if it is free, where other programs expect the user's server.
    """
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return int(probe.getsockname()[1])
