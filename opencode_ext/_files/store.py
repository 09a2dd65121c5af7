"""The part of the store that serves one checkout: its folder, its lock and its database.

Whoever takes a snapshot, moves files or prunes holds the lock. The database has locks of its own,
so a turn's record can be written at any time.
"""

import contextlib
import errno
import secrets
import sqlite3
from collections.abc import Iterator
from pathlib import Path

from .contents import Contents, Damaged
from .git import GitError
from .place import (
    FilesError,
    checkout_folder,
    folders_above,
    has_store,
    make_private,
    remove,
    store_folder,
)

# Seconds to wait for another process, which may be taking the first snapshot of a large checkout.
PATIENCE = 600.0
DISCARDED = ".discarded"

_SCHEMA = """
BEGIN IMMEDIATE;
CREATE TABLE IF NOT EXISTS snapshots (number INTEGER PRIMARY KEY AUTOINCREMENT, began_at);
CREATE TABLE IF NOT EXISTS latest (index_name, ignored);
CREATE TABLE IF NOT EXISTS files (
    path PRIMARY KEY, mode, id, why_uncopied, is_indexed
) WITHOUT ROWID;
CREATE INDEX IF NOT EXISTS unindexed ON files (path) WHERE NOT is_indexed;
CREATE TABLE IF NOT EXISTS changes (snapshot, change);
CREATE INDEX IF NOT EXISTS changes_in_order ON changes (snapshot);
CREATE TABLE IF NOT EXISTS turns (
    session_id, prompt_id, origin, began_at, ended_at, opening, record,
    PRIMARY KEY (session_id, prompt_id)
);
CREATE INDEX IF NOT EXISTS turns_by_end ON turns (ended_at);
PRAGMA user_version = 1;
COMMIT;
"""


class Store:
    def __init__(self, root: Path, folder: Path | None = None) -> None:
        self.root = root
        self.folder = folder or checkout_folder(store_folder(), root)
        self.database_path = self.folder / "history.db"
        self.contents = Contents(self.folder, root)

    @classmethod
    def all_above(cls, directory: str) -> list["Store"]:
        """Return the stores of this directory and of its parents.

        A turn may have made or removed a repository, so any parent can have been the root.
        """
        stores = map(cls, folders_above(directory) if has_store() else ())
        return [store for store in stores if store.database_path.exists()]

    @contextlib.contextmanager
    def locked(self, patience: float = PATIENCE) -> Iterator[None]:
        import filelock

        make_private(self.folder.parent)
        path = self.folder.with_suffix(".lock")
        try:
            held = filelock.FileLock(path, mode=0o600).acquire(patience, poll_interval=0.01)
        except filelock.Timeout:
            raise FilesError(f"another process has held {path} for too long") from None
        with held:
            yield

    def create(self) -> None:
        """Make what is missing. A store that has been half removed is begun anew."""
        if self.folder.exists() and not self.contents.is_whole:
            self.discard()
        make_private(self.folder)
        self.contents.create()
        self.database_path.touch(0o600)

    def discard(self) -> None:
        """Delete the folder. It is renamed first, so that nobody ever finds half of it."""
        remove(self.folder.rename(self.folder.with_suffix(f".{secrets.token_hex(4)}{DISCARDED}")))

    def check_whole(self) -> None:
        if not self.contents.is_whole:
            raise Damaged("some of its files are gone")

    @contextlib.contextmanager
    def database(self) -> Iterator[sqlite3.Connection]:
        """Open the database for one transaction."""
        if not self.database_path.exists():
            raise Damaged("its database is gone")
        with contextlib.closing(sqlite3.connect(self.database_path, timeout=PATIENCE)) as database:
            database.execute("PRAGMA synchronous = OFF")
            if not database.execute("PRAGMA user_version").fetchone()[0]:
                database.executescript(_SCHEMA)
            with database:
                yield database


@contextlib.contextmanager
def naming_the_cause() -> Iterator[None]:
    """Turn whatever goes wrong with the store into a `FilesError` that says where it is."""
    try:
        yield
    except Exception as error:
        if isinstance(error, FilesError) and not isinstance(error, Damaged | GitError):
            raise
        store = f"the snapshot store in {store_folder()}"
        code = getattr(error, "sqlite_errorcode", None)
        is_full = getattr(error, "errno", 0) in (errno.ENOSPC, errno.EDQUOT)
        if is_full or code == sqlite3.SQLITE_FULL:
            raise FilesError(f"the disk of {store} is full ({error})") from error
        if isinstance(error, Damaged) or code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
            raise FilesError(f"{store} is damaged ({error}): delete it to start anew") from error
        raise FilesError(f"{store} cannot be used ({error})") from error
