"""Which of the changes between two snapshots are a turn's own.

Snapshots cannot tell authors apart, so a file's time is held against the times of the tools:

    an edit tool named it    The turn's. In doubt if someone else may have written it too.
    written while one ran    The turn's. In doubt if a tool of another turn ran at the time.
    written while none ran   Someone else's.
    moved or deleted         As if written while each of the turn's other tools ran.

A change that is in doubt stays in the diff, and `undo` refuses it.
"""

import math
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from .._turn.work import Act
from .._util.spelling import real_path
from .records import TurnRecord
from .versions import ABSENT, Change

# In seconds. A file's clock is coarser than the server's, and lags behind it.
LEAD, LAG = 0.02, 0.005
# A file system that gives whole seconds may round down by this much.
ROUNDING = 2.0
# What happens so long after the last sign of a turn need not be its doing.
AFTERMATH = 2.0


class Authorship(NamedTuple):
    changes: list[Change]
    doubts: dict[str, str]
    """The reasons, by path, for which a change may be someone else's too."""


def attribute(
    changes: Iterable[Change], turn: TurnRecord, rivals: Sequence[TurnRecord], root: Path
) -> Authorship:
    ours = _Claims(turn.acts, root)
    since, until = turn.began_at, turn.ended_at or math.inf
    others = [act for rival in rivals for act in rival.known_acts]
    theirs = _Claims([act for act in others if act.end >= since and act.start <= until], root)
    own, doubts = [], {}
    for change in changes:
        path, time = change.path, change.written_at
        has_time = change.after != ABSENT and time >= since
        is_named, was_running = path in ours.named, ours.was_running(time if has_time else None)
        if not is_named and (
            not (was_running or (has_time and ours.was_editing(time)))
            or (path in theirs.named and (not has_time or theirs.was_editing(time, path)))
            or (not was_running and theirs.was_running(time))
        ):
            continue
        own.append(change)
        if is_named and has_time and not (was_running or ours.was_editing(time)):
            doubts[path] = "someone else wrote it during the turn"
        elif path in theirs.named or (
            not (is_named and ours.was_editing(time, path))
            and theirs.was_running(time if has_time else None)
        ):
            doubts[path] = "another turn was at work at the same time"
        elif time > until + AFTERMATH and not is_named:
            doubts[path] = "it may have changed after the turn, whose end nobody saw"
    return Authorship(own, doubts)


def within(root: Path, path: str) -> str | None:
    """Return the path from the root to the file that a tool reaches by this absolute one."""
    real, root = Path(real_path(path)), Path(real_path(root))
    return real.relative_to(root).as_posix() if real.is_relative_to(root) else None


class _Claims:
    def __init__(self, acts: Sequence[Act], root: Path) -> None:
        self._free = [act for act in acts if act.paths is None]
        self._edits = [act for act in acts if act.paths is not None]
        self.named: dict[str | None, list[Act]] = {}
        for act in self._edits:
            for path in act.paths or ():
                self.named.setdefault(within(root, path), []).append(act)

    def was_running(self, time: float | None) -> bool:
        """Say whether a tool that can write anywhere ran at this time or, for None, at all."""
        return bool(self._free) if time is None else _covers(self._free, time)

    def was_editing(self, time: float, path: str | None = None) -> bool:
        """Tell whether an edit tool was at work at this time, on `path` if one is given.

        A formatter or a plugin may write other files than the one that an edit tool names.
        """
        return _covers(self.named.get(path, []) if path else self._edits, time)


def _covers(acts: Iterable[Act], time: float) -> bool:
    latest = time + ROUNDING if time.is_integer() else time
    return any(act.start - LEAD <= latest and time <= act.end + LAG for act in acts)
