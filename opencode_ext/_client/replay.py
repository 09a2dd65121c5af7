"""Replaying a recording through the fold of the major version that it was made on."""

import os
from typing import Any

from .._events import HighEvent
from .._run.recording import replay_through
from .._turn.fold import Fold


def replay(path: str | os.PathLike[str]) -> list[HighEvent]:
    """Return the events of a run that `record=` wrote to this file. It needs no server.

    A recording that was cut off gives its events so far, and then an `ErrorEvent` that says so.
    Typed output comes back as plain JSON data.

    Raises:
        OSError: The file cannot be read.
        ValueError: The file is not a recording, or is damaged.
    """
    return replay_through(path, _fold_of)


def _fold_of(version: int) -> type[Fold[Any]]:
    if version == 1:
        from .._v1.fold.fold import V1Fold

        return V1Fold
    from .._v2.fold.fold import V2Fold

    return V2Fold
