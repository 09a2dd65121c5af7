"""`--check`: a command line that must pass before the agent may finish."""

from collections.abc import Awaitable, Callable

from .. import Check, Opencode, RunResult, ShellResult
from .._client.check_shell import shell_for
from .._prompt.check import complaint_of
from .stdio import say


def checking(
    command: str, folder: str, oc: Opencode
) -> Callable[[RunResult], Awaitable[str | None]]:
    """Return a `before_finish` that acts as a `Check`, and says how each attempt has ended."""
    check, shell = Check(command), shell_for(oc, folder)

    async def before_finish(result: RunResult) -> str | None:
        return await complaint_of(check, reporting, oc.redact)

    async def reporting(line: str, timeout: float | None) -> ShellResult:
        status = (result := await shell(line, timeout)).exit_code
        say(f"the check has {f'failed with status {status}' if status else 'passed'}")
        return result

    return before_finish
