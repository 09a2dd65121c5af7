"""A shell line that must pass before the agent may finish."""

from collections.abc import Awaitable, Callable
from typing import TypeAlias

import attrs

from .._results import ShellResult
from .._util.validation import check_positive

# The agent gets so many characters from the end of a failure's output.
MAX_OUTPUT = 20_000

Shell: TypeAlias = Callable[[str, float | None], Awaitable[ShellResult]]
"""It runs a line in the run's directory, with a timeout."""


def check_command(command: object, timeout: object) -> None:
    if not isinstance(command, str):
        raise TypeError(f"command must be a shell line as str, not {type(command).__name__}")
    if not command.strip() or "\0" in command:
        raise ValueError("the command is empty, or holds a NUL character")
    if timeout is not None:
        check_positive("timeout", timeout)


@attrs.frozen
class Check:
    """A `before_finish` that runs a shell line, and sends the agent back if that fails.

    The line runs in the run's directory, as with the client's `shell`. It needs a managed server.
    """

    command: str
    timeout: float | None = attrs.field(default=None, kw_only=True)
    """After this many seconds, the command is stopped and counts as failed."""

    def __attrs_post_init__(self) -> None:
        check_command(self.command, self.timeout)


async def complaint_of(check: Check, shell: Shell, mask: Callable[[str], str]) -> str | None:
    """Run a check, and return the message for the agent if it fails."""
    result = await shell(check.command, check.timeout)
    if not result.exit_code:
        return None
    output = mask(result.output)
    note = "[The start of the output was cut.]\n" * (len(output) > MAX_OUTPUT)
    failure = f"The check `{mask(check.command)}` has failed with status {result.exit_code}."
    return f"{failure} Fix the cause.\n\n{note}{output[-MAX_OUTPUT:]}"
