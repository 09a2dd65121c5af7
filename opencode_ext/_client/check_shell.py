"""The shell in which the command runs its `--check`."""

import os

from .._host.dialects import dialect_of
from .._host.guard.shell_env import hidden_names
from .._host.launch.command import run_command
from .._host.trust.checker import TrustChecker
from .._host.trust.user import User
from .._prompt.check import Shell
from .sync_client import Opencode


def shell_for(oc: Opencode, folder: str) -> Shell:
    """Return the host's shell or, for an unmanaged server, one on this machine with no keys."""
    if oc._portal.call(oc._core.server).host:
        return lambda line, timeout: oc._twin.shell(line, directory=folder, timeout=timeout)
    if not os.path.isdir(folder):
        raise ValueError(f"--check runs on this machine, which has no folder {folder}")
    checker = TrustChecker(True, User(os.environ, dialect_of(1)), dialect_of(1))
    hidden = set(hidden_names((), checker.provider_documents(folder)))
    env = {name: value for name, value in os.environ.items() if name not in hidden}
    return lambda line, timeout: run_command(
        line, shell=None, directory=folder, env=env, timeout=timeout
    )
