"""`--check`: a command line that must pass before the agent may finish."""

import functools
import os
from collections.abc import Awaitable, Callable

from .. import AsyncOpencode, Check, Opencode, RunResult, ShellResult
from .._client.async_client import is_managed
from .._client.sync_client import on_its_loop
from .._host.dialects import dialect_of
from .._host.guard.shell_env import hidden_names
from .._host.launch.command import run_command
from .._host.trust.checker import TrustChecker
from .._host.trust.user import User
from .._prompt.check import Shell, complaint_of
from .streams import say


def checking(
    command: str, folder: str, oc: Opencode
) -> Callable[[RunResult], Awaitable[str | None]]:
    """Return a `before_finish` that acts as a `Check`, and says how each attempt has ended."""
    check, shell = Check(command), on_its_loop(oc, functools.partial(_shell_for, folder))

    async def before_finish(result: RunResult) -> str | None:
        return await complaint_of(check, reporting, oc.redact)

    async def reporting(line: str, timeout: float | None) -> ShellResult:
        status = (result := await shell(line, timeout)).exit_code
        say(f"the check has {f'failed with status {status}' if status else 'passed'}")
        return result

    return before_finish


async def _shell_for(folder: str, oc: AsyncOpencode) -> Shell:
    """Return the host's shell or, for an unmanaged server, one on this machine with no keys."""
    if await is_managed(oc):
        return lambda line, timeout: oc.shell(line, directory=folder, timeout=timeout)
    if not os.path.isdir(folder):
        raise ValueError(f"--check runs on this machine, which has no folder {folder}")
    checker = TrustChecker(True, User(os.environ, dialect_of(1)), dialect_of(1))
    hidden = set(hidden_names((), checker.provider_documents(folder)))
    env = {name: value for name, value in os.environ.items() if name not in hidden}
    return lambda line, timeout: run_command(
        line, shell=None, directory=folder, env=env, timeout=timeout
    )
