"""What a caller asks of a server that we start, checked."""

import os
from collections.abc import Mapping, Sequence
from typing import Any

from opencode_api._runtime import Directory, resolve_directory

from ..._errors import LaunchError
from ..._files.place import root_of
from ..._prompt.agents import Agent, by_name
from ..._prompt.sandbox import Sandbox
from ..._util.validation import check_variables
from .builds import exact_version

DEFAULT_START_TIMEOUT = 60.0


class LaunchOptions:
    def __init__(
        self,
        *,
        directory: Directory | None = None,
        binary: str | os.PathLike[str] | None = None,
        version: str | None = None,
        config: Mapping[str, Any] | None = None,
        env: Mapping[str, str | None] | None = None,
        trust_project: bool | None = None,
        shell_env: Mapping[str, str | None] | None = None,
        sandbox: Sandbox | None = None,
        agents: Sequence[Agent] = (),
        address: str = "127.0.0.1",
        port: int | None = None,
        is_scripted: bool = False,
    ) -> None:
        self.is_scripted, self.asks_for_the_shell = is_scripted, not (is_scripted or sandbox)
        self.address, self.port = address, port
        if not isinstance(trust_project, bool | None):
            raise TypeError(f"trust_project must be True, False or None, not {trust_project!r}")
        if not isinstance(sandbox, Sandbox | None):
            raise TypeError(f"sandbox must be a Sandbox(), not {type(sandbox).__name__}")
        if binary and version is not None:
            raise ValueError("binary cannot go with version: each names a program")
        check_variables("shell_env", {} if shell_env is None else shell_env)
        self.binary, self.version = binary, None if version is None else exact_version(version)
        self.config, self.env, self.shell_env = config, env or {}, dict(shell_env or {})
        self.trust_project, self.sandbox, self.agents = trust_project, sandbox, by_name(agents)
        self.directory = resolve_directory(directory) or os.getcwd()
        if not os.path.isdir(self.directory):
            problem = "is a file" if os.path.exists(self.directory) else "does not exist"
            raise LaunchError(f"the directory {self.directory} {problem}")
        self.untrusted_checkout = None if trust_project else root_of(self.directory)
        """No program is taken from this folder."""
