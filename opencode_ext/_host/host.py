"""What stands beside a server that we start: its plugin, that plugin's endpoint, and its limits."""

import contextlib
import secrets
from collections.abc import Mapping
from pathlib import Path

from .._errors import LaunchError
from .._files.place import data_folder, make_private
from .._line import PLUGIN_ID
from .._prompt.agents import Agent
from .._session.gate import Gate
from .._session.host_link import HostLink
from .endpoint import Endpoint
from .environment import with_config
from .guard.agents import config_of
from .guard.guard import Guard
from .trust.documents import Objection
from .trust.git_settings import overruling
from .trust.judge import Judge
from .trust.user import User

PLUGIN = Path(__file__).with_name("plugin")


def prepare_folders(env: Mapping[str, str], trusted: str | None) -> str:
    """Returns where the server is to start. Its runtime reads files of settings there too."""
    with contextlib.suppress(OSError):  # The server then says what is wrong with it.
        User(env).data.mkdir(0o700, parents=True, exist_ok=True)
    if trusted:
        return trusted
    try:
        make_private(empty := data_folder() / "empty")
    except OSError as error:
        raise LaunchError(f"the server has no folder to start in: {error}") from None
    return str(empty)


class Host:
    def __init__(
        self,
        env: Mapping[str, str],
        line: int,
        folder: str,
        *,
        trust: bool | None,
        shell_env: Mapping[str, str | None],
        agents: Mapping[str, Agent],
    ) -> None:
        user = User(env)
        judge, added = Judge(trust, user, line), _variables(env, line, trust)
        self.gate = None if trust else Gate(judge.admit, folder)
        restored: dict[str, str | None] = {}
        guard = Guard(
            judge, line, user.home, folder, restored=restored, shell_env=shell_env, agents=agents
        )
        with_config(env, {})  # It raises before there is an endpoint to close.
        try:
            is_package_needed = trust or user.has_code
        except Objection as error:
            raise LaunchError(str(error)) from None
        self._endpoint = Endpoint(guard)
        if line == 1 and not is_package_needed:
            # With any plugin, 1.x waits until it has installed a package that ours does not use.
            added["npm_config_@opencode-ai:registry"] = f"http://127.0.0.1:{self._endpoint.port}/"
        restored |= {name: env.get(name) for name in added}
        self.link = HostLink(
            PLUGIN_ID + secrets.token_hex(8), self._endpoint.port, self._endpoint.token
        )
        self.secrets = [self.link.token, *user.secrets()]
        config: dict[str, object] = {"plugin": [[PLUGIN.as_uri(), self.link.options]]}
        if agents:
            config["agent"] = config_of(agents)
        if trust is False:  # These run the programs that they find in a project.
            config |= {"formatter": False, "lsp": False}
        self.env = with_config({**env, **added}, config)

    def close(self) -> None:
        self._endpoint.close()


def _variables(env: Mapping[str, str], line: int, trust: bool | None) -> dict[str, str]:
    added = {} if trust else overruling(env)
    if line == 1 and not any(name.lower() == "npm_config_fetch_retries" for name in env):
        added["npm_config_fetch_retries"] = "0"  # Without a network, it would wait for a minute.
    if line == 2 and not trust:  # It would load a changed setting before we have judged it.
        added["OPENCODE_FILEWATCHER_DISABLE"] = "1"
    if trust is False:
        added |= dict.fromkeys(
            ("OPENCODE_DISABLE_PROJECT_CONFIG", "OPENCODE_CONFIG_PROJECT_DISABLE"), "1"
        )
    return added
