"""The command `opencode-ext`."""

import sys
import warnings
from collections.abc import Sequence

from ._cli.arguments import parse
from ._cli.statuses import Status
from ._cli.stdio import say, use_utf8
from ._cli.stopping import ClosedPipe, Stopping

__all__ = ["main"]


def main(arguments: Sequence[str] | None = None) -> int:
    """Run the command on these arguments, or else on the process's. Return its exit status."""
    use_utf8()
    try:
        with Stopping() as stopping, warnings.catch_warnings():
            warnings.showwarning = lambda message, *_, **__: say(f"warning: {message}")
            options = parse(sys.argv[1:] if arguments is None else arguments)
            from ._cli.actions import carry_out  # It is slow to load, and `--help` needs none.

            return carry_out(options, stopping)
    except ClosedPipe:
        say("error: the reader of the output has gone")
        return Status.FAILURE
    except KeyboardInterrupt:
        say("interrupted")
        return Status.INTERRUPT
