"""`install`, and the download behind `--server-version`."""

import argparse
import os
import sys

from .._host.launch import releases
from .._host.launch.builds import exact_version
from .statuses import Status
from .stdio import answer, say


def install(options: argparse.Namespace) -> Status:
    program = fetch(options.release)
    releases.make_default(exact_version(options.release))
    answer(program)
    return Status.SUCCESS


def fetch(version: str) -> str:
    """Return the program of this release. A download is announced, with progress on a terminal."""
    if program := releases.installed(version := exact_version(version)):
        return program
    say(f"installing opencode {version}")
    line = _ProgressLine()
    try:
        return releases.install(version, os.environ, line.show)
    finally:
        line.end()


class _ProgressLine:
    def __init__(self) -> None:
        self._text = ""

    def show(self, done: int, total: int | None) -> None:
        text = f"{done >> 20} MiB" + (
            f" of {total >> 20} ({100 * done // total}%)" if total else ""
        )
        if done and text != self._text and sys.stderr.isatty():
            self._text = text
            print(f"\r{text}", end="", file=sys.stderr, flush=True)

    def end(self) -> None:
        if self._text:
            say("")
