"""Taking a snapshot of a checkout, and reading what has changed between two.

The database holds the latest version of each file, and a log of the changes that each snapshot has
found. A git index of ours only says which files need no second look. It compares times by the
second, so a file enters it only once it is older than that.
"""

import contextlib
import functools
import json
import os
import secrets
import shutil
import sqlite3
import time
from collections.abc import Iterator, Mapping
from pathlib import Path

from .contents import MAX_FILE_BYTES, Damaged, update_index
from .covered_paths import Listing
from .git import Git, GitError, split
from .place import FilesError, is_repository
from .store import Store
from .versions import (
    ABSENT,
    FOLDER,
    IGNORED,
    Change,
    Disk,
    Version,
    in_all,
    is_file_or_link,
    parents_of,
    time_of,
)

MAX_STORE_BYTES = 5 * 2**30
# Seconds after its last change at which a file can enter the index.
SETTLED = 2.0
# Git fails on a file that changes as it reads it.
ATTEMPTS = 3


def snapshot_after(store: Store, moment: float) -> int:
    """Return the number of the first snapshot that began after this time. It needs the lock."""
    with store.database() as database:
        query = "SELECT min(number) FROM snapshots WHERE began_at > ? AND began_at <= ?"
        if taken := database.execute(query, (moment, time.time())).fetchone()[0]:
            return int(taken)
    for attempt in range(1, ATTEMPTS):
        with contextlib.suppress(GitError), _leaving_nothing(store):
            return _Snapshot(store, trusts_index=attempt == 1).take()
    with _leaving_nothing(store):
        return _Snapshot(store, trusts_index=False).take()


@contextlib.contextmanager
def _leaving_nothing(store: Store) -> Iterator[None]:
    """Give back the space of a snapshot that fails, since it may have filled the disk."""
    try:
        yield
    except Exception:
        with contextlib.suppress(Exception), store.database() as database:
            store.contents.drop_unfinished()
            in_use = database.execute("SELECT index_name FROM latest").fetchone() or ()
            for index in (p for p in store.folder.glob("index-*") if p.name not in in_use):
                index.unlink()
            store.contents.drop_all_but(ids_in_use(database))
        raise


def time_of_snapshot(database: sqlite3.Connection, number: int) -> float | None:
    row = database.execute("SELECT began_at FROM snapshots WHERE number = ?", (number,)).fetchone()
    return row[0] if row else None


def changes_between(database: sqlite3.Connection, opening: int, closing: int) -> list[Change]:
    """Return the changes between two snapshots, but for files that git ignored at either."""
    query = "SELECT count(*) FROM snapshots WHERE number BETWEEN ? AND ?"
    if database.execute(query, (opening, closing)).fetchone()[0] != closing - opening + 1:
        raise Damaged("a snapshot of the turn is missing")
    query = "SELECT change FROM changes WHERE snapshot > ? AND snapshot <= ? ORDER BY snapshot"
    rows = database.execute(query, (opening, closing))
    changes = in_all(change_from(json.loads(row)) for (row,) in rows)
    return [each for each in changes if IGNORED not in (each.before, each.after)]


def change_from(data: list[object]) -> Change:
    match data:
        case [str(path), list(before), list(after), float(written_at)]:
            if {"", ".", "..", ".git"}.isdisjoint(path.removesuffix("/").split("/")):
                return Change(path, Version(*before), Version(*after), written_at)
    raise Damaged("a change cannot be read")


def latest_version(database: sqlite3.Connection, path: str) -> Version:
    query = "SELECT mode, id, why_uncopied FROM files WHERE path = ?"
    row = database.execute(query, (os.fsencode(path),)).fetchone()
    return Version(*row) if row else ABSENT


def ids_in_use(database: sqlite3.Connection) -> set[str]:
    versions = [
        Version(*row) for row in database.execute("SELECT mode, id, why_uncopied FROM files")
    ]
    for (row,) in database.execute("SELECT change FROM changes"):
        versions += change_from(json.loads(row))[1:3]
    return {each.id for each in versions if each.mode and each.id and not each.why_uncopied}


class _Snapshot:
    def __init__(self, store: Store, *, trusts_index: bool) -> None:
        self._store, self._contents, self._disk = store, store.contents, Disk(store.root)
        self._began_at = time.time()
        with store.database() as database:
            latest = database.execute("SELECT index_name, ignored FROM latest").fetchone()
            self._is_first = latest is None
            name, ignored = latest or ("", "[]")
            self._has_index = bool(name) and trusts_index and (store.folder / name).exists()
            query = f"SELECT path FROM files {'WHERE NOT is_indexed' if self._has_index else ''}"
            self._unindexed = {os.fsdecode(path) for (path,) in database.execute(query)}
        self._index = store.folder / name if self._has_index else self._new_index()
        self._was_ignored = set(json.loads(ignored))

    def take(self) -> int:
        listing, uncertain = self._list()
        statuses = {path: self._disk.status(path) for path in listing.to_look_at}
        present = {path: each for path, each in statuses.items() if each and is_file_or_link(each)}
        sizes = (each.st_size for each in present.values() if each.st_size <= MAX_FILE_BYTES)
        if sum(sizes) > MAX_STORE_BYTES:
            raise FilesError(
                f"the snapshot store is full: it holds {MAX_STORE_BYTES / 2**30:g} GiB, and"
                f" {self._store.root} has more than that which git does not ignore"
            )
        listing.add_emptied_folders(path for path, each in statuses.items() if not each)
        gone = uncertain - present.keys() - listing.empty_folders
        # The index comes first, so that a file which changes between the two looks changed later.
        settled = self._update_index(present, gone)
        versions = dict.fromkeys([*gone, *present], ABSENT) | self._contents.copy(present)
        versions |= dict.fromkeys(listing.empty_folders, FOLDER)
        with self._store.database() as database:
            number = self._record(database, versions, settled, set(listing.ignored))
        for old in set(self._store.folder.glob("index-*")) - {self._index}:
            old.unlink()
        return number

    def _list(self) -> tuple[Listing, set[str]]:
        """List the checkout's files, and the known paths that may be gone or uncovered."""
        root, ours = self._store.root, self._contents.in_checkout.with_index(self._index)
        with (
            ours.meanwhile("diff-files", "-z", "--name-only") as differing,
            ours.meanwhile("ls-files", "-z") as indexed,
        ):
            stale = functools.cache(lambda: self._unindexed.union(split(differing())))

            @functools.cache
            def unchanged() -> set[str]:
                paths = set(split(indexed()))
                paths -= stale()
                return paths

            listing = Listing(self._disk, unchanged)
            stand_in = None if is_repository(root) else self._contents.git_folder
            listing.add_repository("", Git.in_checkout(root, stand_in))
            return listing, unchanged() | stale()

    def _update_index(self, present: Mapping[str, os.stat_result], gone: set[str]) -> set[str]:
        """Write a new index, and return the files added. The old index holds until the commit."""
        settled = {
            path
            for path, status in present.items()
            if time_of(status) < self._began_at - SETTLED and self._contents.can_copy(path, status)
        }
        if settled or gone:
            old, self._index = self._index, self._new_index()
            if self._has_index:
                shutil.copy2(old, self._index)
            git = self._contents.in_checkout.with_index(self._index)
            update_index(git, sorted(path for path in gone if path[-1] != "/"), "--force-remove")
            update_index(git, sorted(settled), "--add", "--remove", "--replace", "--info-only")
        return settled

    def _record(
        self,
        database: sqlite3.Connection,
        versions: Mapping[str, Version],
        settled: set[str],
        ignored: set[str],
    ) -> int:
        query = "INSERT INTO snapshots (began_at) VALUES (?)"
        number = database.execute(query, (self._began_at,)).lastrowid or 0
        if not self._is_first:
            rows = [
                (number, json.dumps(each)) for each in self._changes(database, versions, ignored)
            ]
            database.executemany("INSERT INTO changes VALUES (?, ?)", rows)
        database.executemany(
            "INSERT OR REPLACE INTO files VALUES (?, ?, ?, ?, ?)",
            (
                (os.fsencode(path), *version, path in settled and not version.why_uncopied)
                for path, version in sorted(versions.items())
                if version != ABSENT
            ),
        )
        database.executemany(
            "DELETE FROM files WHERE path = ?",
            ((os.fsencode(path),) for path, version in versions.items() if version == ABSENT),
        )
        database.execute("DELETE FROM latest")
        database.execute(
            "INSERT INTO latest VALUES (?, ?)", (self._index.name, json.dumps([*ignored]))
        )
        return number

    def _changes(
        self, database: sqlite3.Connection, versions: Mapping[str, Version], ignored: set[str]
    ) -> Iterator[Change]:
        for path, after in versions.items():
            before, name = latest_version(database, path), path.removesuffix("/")
            if before == after:
                continue
            if before == ABSENT and _is_among(name, self._was_ignored):
                before = IGNORED
            if after == ABSENT and _is_among(name, ignored):
                after = IGNORED if self._disk.status(name) else ABSENT
            yield Change(path, before, after, self._disk.time_near(name))

    def _new_index(self) -> Path:
        return self._store.folder / f"index-{secrets.token_hex(8)}"


def _is_among(path: str, ignored: set[str]) -> bool:
    return not ignored.isdisjoint([path, *parents_of(path)])
