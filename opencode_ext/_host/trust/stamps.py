"""Noting which files a check has depended on, so that it is repeated only when one has changed."""

import contextlib
import contextvars
import os
import time
from collections.abc import Iterator
from pathlib import Path

# In nanoseconds. A file's clock is coarse, so a change just after a look can keep the same time.
FINE_TICK, COARSE_TICK = 50_000_000, 2_000_000_000

_noting: contextvars.ContextVar["Stamps | None"] = contextvars.ContextVar("stamps", default=None)


class Stamps:
    def __init__(self) -> None:
        self._seen: dict[str, tuple[int, ...] | None] = {}
        self._began_at = time.time_ns()

    @contextlib.contextmanager
    def noting(self) -> Iterator[None]:
        token = _noting.set(self)
        try:
            yield
        finally:
            _noting.reset(token)

    def add(self, path: str | Path) -> None:
        if (name := os.fspath(path)) not in self._seen:
            self._seen[name] = _stamp_of(name)

    def are_unchanged(self) -> bool:
        return all(
            _stamp_of(name) == stamp and not (stamp and self._was_too_new(stamp[0]))
            for name, stamp in self._seen.items()
        )

    def _was_too_new(self, changed_at: int) -> bool:
        return changed_at > self._began_at - (FINE_TICK if changed_at % 10**9 else COARSE_TICK)


def note(path: str | Path) -> None:
    """Say that the check under way depends on this path. Call it before looking at the path."""
    if stamps := _noting.get():
        stamps.add(path)


def _stamp_of(path: str) -> tuple[int, ...] | None:
    """Return what changes with a file, with the entries of a folder, and with a link's target."""
    try:
        status = os.stat(path)
    except OSError:
        return (0,) if os.path.islink(path) else None
    return max(status.st_ctime_ns, status.st_mtime_ns), status.st_size, status.st_ino
