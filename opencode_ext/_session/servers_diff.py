"""Checks of a server's own diff, which is all there is of a turn that has no snapshot of ours."""

import posixpath
from collections.abc import Iterable, Sequence

from .._run.backend import InvalidRequest
from .._run.feed import PastTurn


def incomplete(why: str) -> InvalidRequest:
    return InvalidRequest(
        f"there is no snapshot of this turn, and the server's own diff is incomplete: {why}"
    )


def untracked() -> InvalidRequest:
    return incomplete("it has not tracked the files, or snapshots are off in its config")


def check_holds_the_edits(paths: Iterable[str], turns: Sequence[PastTurn], root: str) -> None:
    named = (path for turn in turns for act in turn.work.acts for path in act.paths or ())
    inner = {posixpath.relpath(path, root) for path in named if path.startswith(f"{root}/")}
    if missing := min(inner.difference(paths), default=None):
        raise incomplete(f"it lacks {missing}, which an edit tool wrote")
