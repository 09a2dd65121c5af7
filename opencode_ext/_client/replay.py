"""Replaying a recording through the fold of the server line that it was made on."""

import os

from .._events import HighEvent
from .._run.recording import replay_through
from .._v1.fold.fold import V1Fold
from .._v1.replay import read_entry


def replay(path: str | os.PathLike[str]) -> list[HighEvent]:
    """The events of a recorded run, with no server.

    A log that was cut off gives its events so far, and then an `error` event that says so.
    Typed output comes back as plain JSON data.
    """
    return replay_through(path, V1Fold, read_entry)
