"""Keeping the store within its limits of age and size."""

import contextlib
import math
import os
import time
from pathlib import Path

from .._util.log import log
from . import snapshots
from .journal import moving_in
from .place import FilesError, remove, store_folder
from .records import TurnRecord
from .store import DISCARDED, Store, naming_the_cause

MAX_AGE = 30 * 24 * 3600.0
# Seconds between two looks at the store.
INTERVAL = 3600.0
# Git slows down with more files than this, which one pack then replaces.
MAX_LOOSE_FILES = 2_000


def prune_if_due(current: Store) -> None:
    """Remove old turns from the store, unless that was done a short while ago.

    The turns that ended first go first. A checkout that is in use is passed over.
    """
    stamp, now = store_folder() / "pruned", time.time()
    if stamp.exists() and 0 <= now - stamp.stat().st_mtime < INTERVAL:
        return
    stamp.touch(0o600)
    for note in store_folder().glob("sessions/*"):
        if note.stat().st_mtime < now - MAX_AGE:
            note.unlink(missing_ok=True)
    for discarded in current.folder.parent.glob(f"*{DISCARDED}"):
        with contextlib.suppress(OSError):  # Its own process may still be removing it.
            remove(discarded)
    folders = [
        each for each in current.folder.parent.iterdir() if each.is_dir() and not each.suffix
    ]
    sizes = {folder: _size_of(folder) for folder in sorted(folders, key=_used_at)}
    for folder in sizes:
        excess = sum(sizes.values()) - snapshots.MAX_STORE_BYTES
        store = Store(current.root, folder)  # Pruning never looks at the root.
        try:
            with naming_the_cause(), store.locked(patience=0):
                _prune(store, excess, is_current=folder == current.folder)
        except FilesError as error:
            log.info("%s was not pruned: %s", folder, error)
        sizes[folder] = _size_of(folder)


def _prune(store: Store, excess: int, *, is_current: bool) -> None:
    is_stale = _used_at(store.folder) < time.time() - MAX_AGE or not store.contents.is_whole
    if not is_stale and moving_in(store.folder).exists():
        return
    if is_stale or (excess > 0 and not is_current and not _is_in_use(store)):
        store.discard()
        with contextlib.suppress(OSError):  # Windows keeps a lock that is held.
            store.folder.with_suffix(".lock").unlink()
        return
    if _forget_turns(store, before=time.time() - MAX_AGE) or _is_cluttered(store):
        _drop_unused_copies(store)
    allowed = _size_of(store.folder) - excess
    while _size_of(store.folder) > allowed and _forget_turns(store, before=_middle_of(store)):
        _drop_unused_copies(store)


def _forget_turns(store: Store, *, before: float) -> bool:
    with store.database() as database:
        gone = database.execute(
            "DELETE FROM turns WHERE coalesce(ended_at, ?) <= ?", (math.inf, before)
        )
        count = gone.rowcount
        database.execute("DELETE FROM turns WHERE began_at < ?", (time.time() - MAX_AGE,))
        oldest = "coalesce((SELECT min(opening) FROM turns), (SELECT max(number) FROM snapshots))"
        database.execute(f"DELETE FROM changes WHERE snapshot <= {oldest}")
        database.execute(f"DELETE FROM snapshots WHERE number < {oldest}")
    return count > 0


def _middle_of(store: Store) -> float:
    """Return the time by which half of the finished turns had ended."""
    with store.database() as database:
        ends = database.execute("SELECT ended_at FROM turns WHERE ended_at ORDER BY 1").fetchall()
    return float(ends[(len(ends) - 1) // 2][0]) if ends else 0.0


def _drop_unused_copies(store: Store) -> None:
    with store.database() as database:
        ids = snapshots.ids_in_use(database)
    store.contents.keep_only(ids)
    for scratch in store.folder.glob("scratch-*"):  # A process that was killed leaves one.
        if scratch.stat().st_mtime < time.time() - INTERVAL:
            remove(scratch)


def _is_in_use(store: Store) -> bool:
    with store.database() as database:
        return any(each.is_followed for each in TurnRecord.where(database, "ended_at IS NULL"))


def _is_cluttered(store: Store) -> bool:
    return sum(len(names) for *_, names in os.walk(store.contents.git_folder)) > MAX_LOOSE_FILES


def _used_at(folder: Path) -> float:
    """Return when a checkout's store was last used.

    A snapshot touches this file, and pruning does not.
    """
    used = folder / "used"
    return (used if used.exists() else folder).stat().st_mtime


def _size_of(folder: Path) -> int:
    size = 0
    for parent, _, names in os.walk(folder):
        for name in names:
            with contextlib.suppress(FileNotFoundError):
                size += os.lstat(os.path.join(parent, name)).st_size
    return size
