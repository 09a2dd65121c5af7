"""The turns of one checkout: opening and closing them, their diff, and their undo."""

import contextlib
import os
import secrets
import sqlite3
import time
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Self

import attrs

from .._results import FileChange
from .._turn.work import Work
from . import placeholders, pruning, revert, snapshots
from .authors import Authorship, attribute, within
from .contents import Damaged
from .journal import Undoing, cut_off_above
from .patches import patches_of
from .place import FilesError, store_folder
from .records import TurnKey, TurnRecord, process_mark
from .store import Store, naming_the_cause
from .versions import ABSENT


class Checkout:
    """The snapshots and turn records of one checkout.

    Every method raises `FilesError` if the store cannot do its part.
    """

    def __init__(self, root: Path) -> None:
        self.root, self._store = root, Store(root)

    @classmethod
    def holding(cls, session_id: str, directory: str) -> tuple[Self | None, dict[str, TurnRecord]]:
        """Return the checkout with the session's latest record, and all that it has of them."""
        found = []
        with naming_the_cause():
            for store in Store.all_above(directory):
                with store.database() as database:
                    if records := TurnRecord.where(database, "session_id = ?", session_id):
                        found.append((max(each.began_at for each in records), store.root, records))
        if not found:
            return None, {}
        _, root, records = max(found, key=lambda each: each[0])
        return cls(root), {record.key.prompt_id: record for record in records}

    @classmethod
    def forget(cls, session_id: str, directory: str) -> None:
        """Delete a session's records. Turns that overlap one still need its times, with no name."""
        with naming_the_cause():
            for store in Store.all_above(directory):
                with store.database() as database:
                    database.execute("PRAGMA secure_delete = ON")
                    records = TurnRecord.where(database, "session_id = ?", session_id)
                    database.execute("DELETE FROM turns WHERE session_id = ?", (session_id,))
                    for each in (each for each in records if each.origin == session_id):
                        if each.acts and each.rivals(database):
                            key = TurnKey("", secrets.token_hex(8))
                            attrs.evolve(each, key=key, origin="", follower=None).save(database)

    @classmethod
    def mend(cls, directory: str) -> None:
        """Roll back an undo that was cut off as it moved files."""
        for root in cut_off_above(store_folder(), directory):
            with cls(root)._locked():
                pass

    def open(self, key: TurnKey, asked_at: float, runs_shell: bool) -> TurnRecord:
        """Take a turn's opening snapshot, and begin its record.

        A snapshot that another turn has begun since `asked_at` serves this one too.
        """
        with self._locked():
            self._store.create()
            opening = snapshots.snapshot_after(self._store, asked_at)
            with self._store.database() as database:
                began_at = snapshots.time_of_snapshot(database, opening) or asked_at
            (self._store.folder / "used").touch(0o600)
            record = TurnRecord(
                key=key,
                origin=key.session_id,
                began_at=began_at,
                opening=opening,
                runs_shell=runs_shell,
                seen_at=began_at,
                follower=process_mark(),
            )
            self.save(record)
        with contextlib.suppress(FilesError), naming_the_cause():
            pruning.prune_if_due(self._store)
        return record

    def followed(self, key: TurnKey, work: Work) -> TurnRecord:
        """Return the record of an open turn with this work, and with this process to follow it."""
        with self._database() as database:
            found = TurnRecord.where(database, "session_id = ? AND prompt_id = ?", *key)
            if not found:
                raise Damaged("the first snapshot of the turn is gone")
        record = found[0].with_work(work)
        return attrs.evolve(record, follower=process_mark(), closing=None, ended_at=None)

    def unfollow(self, key: TurnKey) -> None:
        """Note that nobody keeps the acts of this turn up to date any more."""
        with self._database() as database:
            for record in TurnRecord.where(database, "session_id = ? AND prompt_id = ?", *key):
                attrs.evolve(record, follower=None).save(database)

    def close(self, record: TurnRecord, ended_at: float) -> list[str]:
        """Take a turn's closing snapshot, and return the files that it has changed."""
        try:
            record = self._closed(record, ended_at)
        finally:
            self.save(attrs.evolve(record, follower=None))
        return self.changed_files(record) if record.acts else []

    def preview(self, record: TurnRecord, now: float) -> list[str]:
        """Return the files that have changed so far. The turn stays open."""
        return self.changed_files(self._closed(record, now)) if record.acts else []

    def leave(self, record: TurnRecord, left_at: float) -> None:
        """Stop following a turn that goes on. Whoever sees it end will close its record."""
        self.save(attrs.evolve(record, follower=None, seen_at=left_at))

    def settled(self, record: TurnRecord, work: Work, *, is_over: bool) -> TurnRecord:
        """Return the record with a closing snapshot that has all of this work in it."""
        if record.ended_at is not None and work.ended_at <= record.ended_at:
            return record
        record = attrs.evolve(record.with_work(work), closing=None, ended_at=None)
        closed = self._closed(record, work.ended_at if is_over else time.time())
        if not record.is_followed:  # Its own run knows more, and is about to say it.
            self.save(closed if is_over else record)
        return closed

    def save(self, record: TurnRecord) -> None:
        with self._database() as database:
            record.save(database)

    def copy(self, session_id: str, records: Mapping[str, TurnRecord]) -> None:
        with self._database() as database:
            for prompt_id, record in records.items():
                attrs.evolve(record, key=TurnKey(session_id, prompt_id)).save(database)

    def abandoned_rivals(self, records: Sequence[TurnRecord]) -> list[TurnRecord]:
        """Return the overlapping turns whose acts nobody has kept up to date."""
        with self._database() as database:
            rivals = {rival.key: rival for each in records for rival in each.rivals(database)}
        return [each for each in rivals.values() if each.ended_at is None and not each.is_followed]

    def changed_files(self, record: TurnRecord) -> list[str]:
        """Return a turn's changed files, with those of edit tools that no snapshot covers."""
        with self._database() as database:
            changes = self._authorship(database, record).changes
            found = {(self.root / each.path).as_posix() for each in changes if each.has_patch}
            for path in (path for act in record.acts for path in act.paths or ()):
                inner = within(self.root, path)
                is_covered = inner and snapshots.latest_version(database, inner) != ABSENT
                if not inner or (not is_covered and os.path.lexists(path)):
                    found.add((self.root / inner).as_posix() if inner else path)
        return sorted(found)

    def diff(self, records: Sequence[TurnRecord]) -> list[FileChange]:
        with self._locked():
            return patches_of(revert.net_changes(self._authorships(records)), self._store.contents)

    def undo(self, records: Sequence[TurnRecord], undoing: Undoing) -> list[FileChange]:
        with self._locked():
            turns = self._authorships(records)
            patches = patches_of(revert.net_changes(turns), self._store.contents)
            moves = revert.plan(turns, self._store, self._overwritten(records, turns))
            revert.carry_out(moves, undoing, self._store)
        return patches

    def take_back(self, undoing: Undoing) -> None:
        with self._locked():
            revert.take_back(undoing, self._store)

    def _overwritten(self, records: Sequence[TurnRecord], turns: Sequence[Authorship]) -> list[str]:
        """Return the ignored files that were there before an edit tool changed them."""
        was_there: dict[str | None, bool] = {}
        for act in sorted((act for each in records for act in each.acts), key=lambda a: a.start):
            for path in act.paths or ():
                was_there.setdefault(within(self.root, path), path not in act.creates)
        changed = {change.path for turn in turns for change in turn.changes}
        with self._database() as database:
            return [
                path
                for path in filter(None, was_there.keys() - changed)
                if was_there[path] and snapshots.latest_version(database, path) == ABSENT
            ]

    def _closed(self, record: TurnRecord, ended_at: float) -> TurnRecord:
        closing = record.opening
        if record.acts:
            placeholders.clear(self.root)
            with self._locked():
                self._store.check_whole()
                closing = snapshots.snapshot_after(self._store, ended_at)
        return attrs.evolve(record, closing=closing, ended_at=ended_at, follower=None)

    def _authorships(self, records: Sequence[TurnRecord]) -> list[Authorship]:
        with self._database() as database:
            return [self._authorship(database, record) for record in records]

    def _authorship(self, database: sqlite3.Connection, record: TurnRecord) -> Authorship:
        assert record.closing is not None
        self._store.check_whole()
        # A store that was emptied during the turn has other snapshots under the same numbers.
        if snapshots.time_of_snapshot(database, record.opening) != record.began_at:
            raise Damaged("the first snapshot of the turn is gone")
        changes = snapshots.changes_between(database, record.opening, record.closing)
        return attribute(changes, record, record.rivals(database), self.root)

    @contextlib.contextmanager
    def _database(self) -> Iterator[sqlite3.Connection]:
        with naming_the_cause(), self._store.database() as database:
            yield database

    @contextlib.contextmanager
    def _locked(self) -> Iterator[None]:
        with naming_the_cause(), self._store.locked():
            revert.roll_back(self._store)
            yield
