"""Replaying a recording through the fold of the server line that it was made on."""

import os
from collections.abc import Callable
from typing import Any

from opencode_api._runtime import Record

from .._events import HighEvent
from .._run.backend import Fold
from .._run.fold.signals import TurnSpec
from .._run.recording import replay_through


def replay(path: str | os.PathLike[str]) -> list[HighEvent]:
    """Return the events of a run that `record=` wrote to this file. It needs no server.

    A recording that was cut off gives its events so far, and then an `ErrorEvent` that says so.
    Typed output comes back as plain JSON data.

    Raises:
        OSError: The file cannot be read.
        ValueError: The file is not a recording, or is damaged.
    """
    return replay_through(path, _reader_of)


def _reader_of(line: int) -> tuple[Callable[[TurnSpec], Fold], Callable[[Any], Record]]:
    if line == 1:
        from .._v1 import replay as first
        from .._v1.fold.fold import V1Fold

        return V1Fold, first.read_entry
    from .._v2 import replay as second
    from .._v2.fold.fold import V2Fold

    return V2Fold, second.read_entry
