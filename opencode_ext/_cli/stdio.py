"""Standard output, which holds only the answer, and standard error, which holds all else."""

import contextlib
import io
import os
import sys
from typing import TextIO

from .._util.encoding import printable


def use_utf8() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")


def say(line: str) -> None:
    """Write a message to standard error.

    Later lines are indented, so that none of the model's can pass for a CI runner's command.
    """
    with contextlib.suppress(OSError):
        _write(sys.stderr, printable(line).replace("\n", "\n  | "))


def answer(text: str) -> bool:
    """Write to standard output. Return False if nobody reads it any more."""
    return _write(sys.stdout, printable(text) if sys.stdout.isatty() else text)


def _write(stream: TextIO, line: str) -> bool:
    try:
        print(line, file=stream, flush=True)
    except OSError as error:
        with open(os.devnull, "w") as nowhere:  # Or the interpreter would try again as it exits.
            os.dup2(nowhere.fileno(), stream.fileno())
        if not isinstance(error, BrokenPipeError):
            raise
        return False
    return True
