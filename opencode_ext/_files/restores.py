"""What a restore keeps on disk: its lease on a session, and a backup of what it replaces."""

import contextlib
import os
import time
from pathlib import Path

from .place import FilesError, data_folder, key_of, make_private

# Seconds after its last renewal at which a lease has run out.
LEASE = 10.0


def hold_lease(session_id: str, holder: str, *, lets_go: bool) -> bool:
    """Take, renew or give up a lease. Return False if it is someone else's."""
    import filelock

    try:
        make_private((path := _path_of(session_id, ".lease")).parent)
    except (FilesError, OSError):  # With no place for a backup, nothing can be replaced either.
        return True
    with filelock.FileLock(path.with_name("lock"), mode=0o600):
        is_held = path.exists() and abs(time.time() - path.stat().st_mtime) < LEASE
        if is_held and path.read_text() != holder:
            return False
        path.unlink(missing_ok=True) if lets_go else path.write_text(holder)
    return True


def read_backup(session_id: str) -> str | None:
    with contextlib.suppress(FileNotFoundError, NotADirectoryError, FilesError):
        return _path_of(session_id, ".json").read_text()
    return None


def write_backup(session_id: str, text: str | None) -> None:
    """Store a backup so that it survives a crash of the machine or, for None, delete it."""
    if text is None:
        with contextlib.suppress(FileNotFoundError, NotADirectoryError, FilesError):
            _path_of(session_id, ".json").unlink()
        return
    make_private((path := _path_of(session_id, ".json")).parent)
    with open(unfinished := path.with_suffix(".new"), "w", encoding="utf-8") as file:
        file.write(text)
        file.flush()
        os.fsync(file.fileno())
    unfinished.replace(path)


def _path_of(session_id: str, suffix: str) -> Path:
    return data_folder() / "restores" / f"{key_of(session_id)}{suffix}"
