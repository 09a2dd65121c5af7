"""The host of a managed server: its proxy, its guard, and what the server is started with."""

import asyncio
import contextlib
import os
import secrets
from collections.abc import AsyncIterator, Mapping
from pathlib import Path

from .._adapter import PLUGIN_ID
from .._errors import LaunchError
from .._files.place import SET_HOME, FilesError, data_folder, make_private
from .._files.service import FileService
from .._util.log import log
from .._util.programs import find_program, is_in_project, search_path
from .._util.tasks import Tasks
from . import protocol
from .client_requests import ClientRequests
from .dialects.base import Dialect
from .guard.agent_rules import config_of
from .guard.configurator import Configurator
from .guard.guard import Guard
from .guard.shell_env import hidden_names
from .guard.tool_checks import ToolChecks
from .launch.environment import TOKEN, exempt_from_proxies, with_config
from .launch.launch_options import LaunchOptions
from .proxy.client_routes import ClientRoutes
from .proxy.listener import Handler, Listener
from .proxy.logins import Logins
from .proxy.proxy import NO_REGISTRY, Proxy
from .proxy.screening import Screening
from .sandbox.sandboxes import Sandboxes
from .session_directories import SessionDirectories
from .shells import Shells
from .trust.admissions import Admissions
from .trust.checker import TrustChecker
from .trust.documents import Objection
from .trust.git_settings import overruling
from .trust.user import User, folders_written_by_the_server
from .upstream import Upstream

PLUGIN = Path(__file__).with_name("plugin")


def prepare_folders(env: Mapping[str, str], trusted: str | None) -> str:
    """Make the folders that the server needs, and return the one in which it is to start.

    Its runtime reads files of settings there too, so that is an empty one unless it is trusted.
    """
    try:
        for folder in (folders := folders_written_by_the_server(env)):
            folder.mkdir(0o700, parents=True, exist_ok=True)
        if not os.access(data := folders[0], os.W_OK):
            raise PermissionError(f"{data} is read-only")
        make_private(empty := data_folder() / "empty")
    except FilesError as error:
        raise LaunchError(str(error)) from None
    except OSError as error:
        raise LaunchError(f"the server cannot keep its files ({error}): {SET_HOME}") from None
    return trusted or str(empty)


class Host:
    """The proxy, guard and file service of one managed server.

    It outlasts the server's restarts. Its methods are for the launcher's threads.
    """

    def __init__(
        self,
        env: Mapping[str, str],
        dialect: Dialect,
        folder: str,
        options: LaunchOptions,
        sandbox: Sandboxes | None,
        login: tuple[str, str],
    ) -> None:
        """Make the host.

        `login` is for the proxy's callers. `env` has the password of the server behind the proxy.
        """
        self._dialect, self._options, self._sandbox = dialect, options, sandbox
        self._folder, self._token = folder, secrets.token_urlsafe(24)
        own = dialect.variables(env, options.trust_project, has_sandbox=bool(sandbox))
        # Of those, only a further config file counts as the user's wish.
        self._user = User(
            {**env, **{k: v for k, v in own.items() if k == "OPENCODE_CONFIG"}}, dialect
        )
        self._logins = Logins(*login, self._token)
        self._checker = TrustChecker(options.trust_project, self._user, dialect)
        self._plugin_id = PLUGIN_ID + secrets.token_hex(8)
        self.secrets = [self._token, *self._checker.users_secrets()]
        self._listener = Listener(options.address, options.port)
        self.url = self._listener.url
        try:
            added, config = own | self._variables(env), self._config(env, folder)
            self.env = with_config(
                exempt_from_proxies({**env, **added}, self._listener.local_host), config
            )
            restored = {name: env.get(name) for name in added}
            self._listener.start(self._application(env["OPENCODE_PASSWORD"], restored))
        except BaseException as error:
            self._listener.close()
            raise LaunchError(str(error)) if isinstance(error, Objection) else error from None

    @property
    def has_been_used(self) -> bool:
        return self._guard.has_been_used

    def connect(self, url: str) -> None:
        """Relay to a server that has just started at this URL."""
        self._listener.call(lambda: self._connect(url))

    def close(self) -> None:
        self._listener.close()

    @contextlib.asynccontextmanager
    async def _application(
        self, password: str, restored: Mapping[str, str | None]
    ) -> AsyncIterator[Handler]:
        dialect, checker, options, home = (
            self._dialect,
            self._checker,
            self._options,
            self._user.home,
        )
        server = self._server = Upstream(password)
        directories = SessionDirectories(dialect, server)
        checks = ToolChecks(
            checker, home, self._sandbox, restored=restored, shell_env=options.shell_env
        )
        self._admissions = Admissions(
            checker, dialect, server, self._sandbox, self._folder, self._plugin_id
        )
        configurator = Configurator(self._admissions, options)
        guard = self._guard = Guard(dialect, server, directories, checker, checks, configurator)
        shells = Shells(self.env, self._admissions, checks, self._sandbox)
        files = FileService(self._user.env, is_trusted=bool(options.trust_project))
        requests = ClientRequests(guard, self._admissions, shells, files)
        screening = Screening(self._admissions, directories, guard.turns, dialect, server)
        routes = ClientRoutes(guard.clients, requests.answer)
        self._tasks = Tasks(lambda error: log.error("the host has failed", exc_info=error))
        self._following: asyncio.Task[None] | None = None
        async with server.http:
            self._tasks.start(_sweep(guard, requests))
            try:
                yield Proxy(self._logins, screening, guard, routes, directories, server).handle
            finally:
                await self._tasks.finish()
                await shells.aclose()

    def _connect(self, url: str) -> None:
        self._server.move_to(url)
        self._admissions.note_start()
        if self._following:
            self._following.cancel()
        self._following = self._tasks.start(self._guard.follow_the_server())

    def _variables(self, env: Mapping[str, str]) -> dict[str, str]:
        """Return the variables that we set for the server, and that its shell does not get."""
        trust, sandbox = self._options.trust_project, self._sandbox
        added = {TOKEN: self._token}
        if sandbox or not trust:
            folders = sandbox.path if sandbox else search_path(env)
            folders = _without_impostors(folders, self._options.untrusted_checkout)
            added |= overruling(env) | {"PATH": os.pathsep.join(folders)}
            added["NoDefaultCurrentDirectoryInExePath"] = "1"  # Windows would look there first.
        if not trust:
            added |= dict.fromkeys(
                ("OPENCODE_DISABLE_PROJECT_CONFIG", "OPENCODE_CONFIG_PROJECT_DISABLE"), "1"
            )
        if self._dialect.installs_a_plugin_package and not (trust or self._user.has_code):
            added["npm_config_@opencode-ai:registry"] = self._listener.local_url + NO_REGISTRY
        return added

    def _config(self, env: Mapping[str, str], folder: str) -> dict[str, object]:
        agents, url = self._options.agents, self._listener.local_url
        config: dict[str, object] = {"agent": config_of(agents)} if agents else {}
        config |= self._dialect.safer_config(self._user.active_keys())
        if self._sandbox:
            documents = self._checker.provider_documents(folder)
            config |= self._sandbox.start(env, dict.fromkeys(hidden_names((), documents)))
            config |= self._dialect.sandbox_config([each.settings for each in documents])
        if self._options.trust_project is False:  # These run programs that they find in a project.
            config |= {"formatter": False, "lsp": False}
        options = {"id": self._plugin_id, "url": url + protocol.PLUGIN, "mcp": url + protocol.MCP}
        switches = {"sandbox": bool(self._sandbox), "scripted": self._options.is_scripted}
        return config | {"plugin": [[PLUGIN.as_uri(), {**options, **switches}]]}


async def _sweep(guard: Guard, requests: ClientRequests) -> None:
    while True:
        await asyncio.sleep(1)
        guard.turns.sweep()
        await requests.sweep()


def _without_impostors(folders: list[str], project: Path | None) -> list[str]:
    """Leave out a project's folders that hold a program which the server runs unasked."""
    return [
        folder
        for folder in folders
        if not is_in_project(folder, project)
        or not any(find_program(name, {"PATH": folder}) for name in ("git", "hg", "rg"))
    ]
