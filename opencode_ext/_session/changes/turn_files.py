"""Matching a session's stored turns with the snapshots that the store has of them."""

import contextlib
import functools
from collections.abc import Mapping, Sequence
from typing import Self

import attrs

from opencode_api import OpencodeError

from ..._adapter import InvalidRequest
from ..._errors import RunError
from ..._events import HighEvent
from ..._files.checkout import Checkout
from ..._files.place import FilesError, root_of, store_folder
from ..._files.records import TurnKey, TurnRecord
from ..._turn import metadata_keys
from ..._util.threads import in_thread
from ..history import PastTurn, as_runs, history
from ..session import Session
from .tracking import is_our_store


@attrs.frozen
class TurnFiles:
    session: Session
    checkout: Checkout | None
    records: dict[str, TurnRecord]
    """The keys are the IDs of prompts."""

    @classmethod
    async def read(cls, session: Session) -> Self:
        return cls(session, *await in_thread(Checkout.holding, session.id, session.directory))

    async def check_in_git(self, verb: str) -> None:
        directory = self.session.directory
        if not (
            self.records
            or root_of(directory)
            or (await self.session.adapter.locate(directory)).git_root
        ):
            raise InvalidRequest(
                f"{verb} needs a git checkout, as files are tracked only in a git repository, and"
                f" {directory} is not in one"
            )

    def first_untracked(self, runs: Sequence[PastTurn], undone: Mapping[str, bool]) -> str | None:
        """Returns a turn that could write and never had a snapshot. Raises if one has lost it.

        `undone` has the further turns that the history lacks, and whether each could write.
        """
        could_write = {**undone, **{each.prompt_id: bool(each.work.acts) for each in runs}}
        is_here = root_of(self.session.directory) is not None
        marked = {
            each.prompt_id for each in runs if is_our_store(each.metadata.get(metadata_keys.STORE))
        }
        for id in could_write:
            key, record = TurnKey(self.session.id, id), self.records.get(id)
            failure = self.session.server.snapshots.outcomes.get(key)
            if failure and (could_write[id] or (record and record.runs_shell)):
                raise InvalidRequest(f"the snapshot of the turn {id} failed: {failure}")
            was_taken = key in self.session.server.snapshots.outcomes or (is_here and id in marked)
            if could_write[id] and was_taken and not record:
                raise InvalidRequest(
                    f"the snapshot of the turn {id} is gone from the store in {store_folder()},"
                    " which has been emptied or pruned"
                )
        return next((id for id in could_write if could_write[id] and id not in self.records), None)

    async def settled(
        self,
        prompt_ids: Sequence[str],
        runs: Sequence[PastTurn],
        *,
        under_way: str | None = None,
    ) -> list[TurnRecord]:
        """Returns the records of the turns that could write, each with its closing snapshot."""
        if not self.checkout:
            return []
        works, records = {each.prompt_id: each.work for each in runs}, []
        for id in filter(self.records.__contains__, prompt_ids):
            record = self.records[id]
            if id in works:
                settle = functools.partial(self.checkout.settled, is_over=id != under_way)
                record = await in_thread(settle, record, works[id])
            elif record.closing is None:
                raise InvalidRequest(f"the turn {id} has no last snapshot, as nobody saw it end")
            records += [record] if record.acts else []
        for rival in await in_thread(self.checkout.abandoned_rivals, records):
            with contextlib.suppress(OpencodeError):  # It may be another server's.
                await _catch_up(
                    self.checkout,
                    rival,
                    await Session.find(self.session.server, rival.key.session_id),
                )
        return records

    def corrected(self, turn: PastTurn) -> PastTurn:
        """Returns the turn with our list of changed files in place of the server's. It blocks."""
        record = self.records.get(turn.prompt_id)
        files: list[str] | None = None if turn.work.acts else []
        if self.checkout and record and record.closing is not None:
            with contextlib.suppress(FilesError):
                files = self.checkout.changed_files(record)
        if files is None:
            return turn
        return turn._replace(events=[*turn.events[:-1], _with_files(turn.events[-1], files)])

    async def hand_to(self, fork: Session) -> None:
        """A fork has the same turns under new IDs."""
        if self.checkout:
            pairs = zip(await history(self.session), await history(fork), strict=False)
            known = {new.prompt_id: self.records.get(old.prompt_id) for old, new in pairs}
            await in_thread(self.checkout.copy, fork.id, {k: v for k, v in known.items() if v})


async def _catch_up(checkout: Checkout, rival: TurnRecord, session: Session) -> None:
    is_working, runs = await session.is_working(), as_runs(await history(session))
    if turn := next((each for each in runs if each.prompt_id == rival.key.prompt_id), None):
        is_over = not (is_working and turn is runs[-1])
        await in_thread(lambda: checkout.settled(rival, turn.work, is_over=is_over))


def _with_files(end: HighEvent, files: list[str]) -> HighEvent:
    if end.kind == "result" and end.result.changed_files != files:
        return attrs.evolve(end, result=attrs.evolve(end.result, changed_files=files))
    if end.kind == "error":
        error, partial = end.error, attrs.evolve(end.error.partial, changed_files=files)
        return attrs.evolve(
            end, error=RunError(error.reason, error.message, partial, error.server_error)
        )
    return end
