"""What stands beside a server that we start: its plugin, that plugin's endpoint, and its limits."""

import os
import secrets
from collections.abc import Mapping
from pathlib import Path

from .._adapter import PLUGIN_ID
from .._errors import LaunchError
from .._files.place import SET_HOME, FilesError, data_folder, make_private
from .._session.gate import Gate
from .._session.host_link import HostLink
from .._util.programs import find_program, is_in_project, search_path
from .endpoint import Endpoint
from .guard.agents import config_of
from .guard.guard import Guard
from .guard.shell_env import hidden_names
from .launch.environment import with_config
from .launch.options import LaunchOptions
from .sandbox.sandboxes import Sandboxes
from .trust.checker import TrustChecker
from .trust.documents import Objection
from .trust.git_settings import overruling
from .trust.user import User

PLUGIN = Path(__file__).with_name("plugin")


def prepare_folders(env: Mapping[str, str], trusted: str | None) -> str:
    """Make the folders that the server needs, and return the one in which it is to start.

    Its runtime reads files of settings there too, so that is an empty one unless it is trusted.
    """
    try:
        for folder in User(env).written_folders:
            folder.mkdir(0o700, parents=True, exist_ok=True)
        if not os.access(data := User(env).data, os.W_OK):
            raise PermissionError(f"{data} is read-only")
        make_private(empty := data_folder() / "empty")
    except FilesError as error:
        raise LaunchError(str(error)) from None
    except OSError as error:
        raise LaunchError(f"the server cannot keep its files ({error}): {SET_HOME}") from None
    return trusted or str(empty)


class Host:
    """It outlasts the server's restarts."""

    def __init__(
        self,
        env: Mapping[str, str],
        major: int,
        folder: str,
        options: LaunchOptions,
        sandbox: Sandboxes | None,
    ) -> None:
        user, trust = User(env), options.trust_project
        checker = TrustChecker(trust, user, major)
        added = _variables(env, major, trust, is_sandboxed=bool(sandbox))
        if sandbox or not trust:
            folders = sandbox.path if sandbox else search_path(env)
            added["PATH"] = os.pathsep.join(_without_impostors(folders, options.untrusted_checkout))
            added["NoDefaultCurrentDirectoryInExePath"] = "1"  # Windows would look there first.
        self.gate = None if trust else Gate(checker.admit, folder)
        restored: dict[str, str | None] = {}
        self.guard = Guard(
            checker,
            major,
            user.home,
            folder,
            restored=restored,
            shell_env=options.shell_env,
            agents=options.agents,
            sandbox=sandbox,
        )
        with_config(env, {})  # It raises before there is an endpoint to close.
        config: dict[str, object] = {"agent": config_of(options.agents)} if options.agents else {}
        try:
            is_package_needed = trust or user.has_code
            if sandbox:
                hidden = hidden_names((), checker.provider_documents(folder))
                config |= sandbox.start(env, dict.fromkeys(hidden))
        except Objection as error:
            raise LaunchError(str(error)) from None
        self._endpoint = Endpoint(self.guard)
        if major == 1 and not is_package_needed:
            # With any plugin, 1.x waits until it has installed a package that ours does not use.
            added["npm_config_@opencode-ai:registry"] = f"http://127.0.0.1:{self._endpoint.port}/"
        restored |= {name: env.get(name) for name in added}
        self.link = HostLink(
            PLUGIN_ID + secrets.token_hex(8), self._endpoint.port, self._endpoint.token
        )
        self.secrets = [self.link.token, *user.secrets()]
        config["plugin"] = [[PLUGIN.as_uri(), self.link.options]]
        if trust is False:  # These run the programs that they find in a project.
            config |= {"formatter": False, "lsp": False}
        self.env = with_config({**env, **added}, config)

    def close(self) -> None:
        self._endpoint.close()


def _without_impostors(folders: list[str], project: Path | None) -> list[str]:
    """Leave out a project's folders that hold a program which the server runs unasked."""
    return [
        folder
        for folder in folders
        if not is_in_project(folder, project)
        or not any(find_program(name, {"PATH": folder}) for name in ("git", "hg", "rg"))
    ]


def _variables(
    env: Mapping[str, str], major: int, trust: bool | None, *, is_sandboxed: bool
) -> dict[str, str]:
    is_wary = is_sandboxed or not trust
    added = overruling(env) if is_wary else {}
    if major == 1 and not any(name.lower() == "npm_config_fetch_retries" for name in env):
        added["npm_config_fetch_retries"] = "0"  # Without a network, it would wait for a minute.
    if major == 2 and is_wary:  # It would load a changed setting before we have judged it.
        added["OPENCODE_FILEWATCHER_DISABLE"] = "1"
    if trust is False:
        added |= dict.fromkeys(
            ("OPENCODE_DISABLE_PROJECT_CONFIG", "OPENCODE_CONFIG_PROJECT_DISABLE"), "1"
        )
    return added
