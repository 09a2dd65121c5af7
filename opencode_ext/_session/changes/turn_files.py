"""Matching a session's stored turns with the snapshots that a store has of them."""

import contextlib
from collections.abc import Collection, Mapping, Sequence
from typing import Self

import attrs

from opencode_api import OpencodeError

from ..._errors import InvalidRequest, RunError
from ..._events import HighEvent
from ..._files.place import has_store
from ..._files.records import TurnKey
from ..._host import protocol
from ..._host.protocol import Span, StoredTurns
from ..._turn import metadata_keys
from ..history import PastTurn, as_runs, history
from ..session import Session
from .stores import Store
from .tracking import SNAPSHOT_FAILED

_SEE_THE_LOG = "the log of its run has the cause, such as a full disk"


def stores_of(session: Session) -> list[Store]:
    """Return the stores that may have its turns. The first one gets the new ones."""
    snapshots = session.server.snapshots
    has_old_ones = snapshots.store is not snapshots.local and has_store()
    return [snapshots.store, *([snapshots.local] if has_old_ones else [])]


@attrs.frozen
class TurnFiles:
    session: Session
    store: Store
    stored: StoredTurns

    @classmethod
    async def read(cls, session: Session, about: Collection[str]) -> Self:
        """Read the first store that has one of these prompts, or else the first of all."""
        found = []
        for store in stores_of(session):
            request = protocol.ReadTurns(directory=session.directory, session_id=session.id)
            found.append(cls(session, store, stored := await store.ask(request)))
            if any(id in stored.runs_shell for id in about):
                return found[-1]
        return found[0]

    async def check_in_git(self, verb: str) -> None:
        directory = self.session.directory
        if not (
            self.stored.root
            or self.stored.is_in_git
            or (await self.session.adapter.locate(directory)).git_root
        ):
            raise InvalidRequest(
                f"{verb} needs a git checkout, as files are tracked only in a git repository, and"
                f" {directory} is not in one"
            )

    def first_untracked(self, runs: Sequence[PastTurn], undone: Mapping[str, bool]) -> str | None:
        """Return a turn that could write and never had a snapshot. Raise if one has lost it.

        `undone` has the further turns that the history lacks, and whether each could write.
        """
        stored, outcomes = self.stored, self.session.server.snapshots.outcomes
        could_write = {**undone, **{each.prompt_id: bool(each.work.acts) for each in runs}}
        marks = {each.prompt_id: each.metadata.get(metadata_keys.STORE) for each in runs}
        for id in could_write:
            key = TurnKey(self.session.id, id)
            failure = outcomes.get(key) or (marks.get(id) == SNAPSHOT_FAILED and _SEE_THE_LOG)
            if failure and (could_write[id] or stored.runs_shell.get(id)):
                raise InvalidRequest(f"the snapshot of the turn {id} failed: {failure}")
            was_taken = key in outcomes or (stored.is_in_git and marks.get(id) == stored.store_id)
            if could_write[id] and was_taken and id not in stored.runs_shell:
                raise InvalidRequest(
                    f"the snapshot of the turn {id} is gone from the store in {stored.store},"
                    " which has been emptied or pruned"
                )
        return next(
            (id for id in could_write if could_write[id] and id not in stored.runs_shell), None
        )

    async def settled(
        self, prompt_ids: Sequence[str], runs: Sequence[PastTurn], *, under_way: str | None = None
    ) -> Span | None:
        """Bring these turns and those that overlap them up to date, if the store has any."""
        if not self.stored.root:
            return None
        span = Span(
            directory=self.session.directory,
            session_id=self.session.id,
            prompt_ids=[*prompt_ids],
            works={each.prompt_id: each.work for each in runs},
            under_way=under_way,
        )
        for session_id, prompt_id in await self.store.ask(protocol.FindAbandonedTurns(span=span)):
            with contextlib.suppress(OpencodeError):  # It may be another server's.
                await self._catch_up(await Session.find(self.session.server, session_id), prompt_id)
        return span

    async def _catch_up(self, session: Session, prompt_id: str) -> None:
        is_working, runs = await session.is_working(), as_runs(await history(session))
        if turn := next((each for each in runs if each.prompt_id == prompt_id), None):
            request = protocol.SettleTurn(
                directory=session.directory,
                session_id=session.id,
                prompt_id=prompt_id,
                work=turn.work,
                is_over=not (is_working and turn is runs[-1]),
            )
            await self.store.ask(request)


async def with_changed_files(session: Session, turns: Sequence[PastTurn]) -> list[PastTurn]:
    """Return the turns with our lists of changed files in place of the server's."""
    files: dict[str, list[str]] = {}
    for store in stores_of(session):
        request = protocol.ListChangedFiles(directory=session.directory, session_id=session.id)
        files = await store.ask(request) | files
        if all(turn.prompt_id in files for turn in turns if turn.work.acts):
            break
    files = {**session.info.metadata.get(metadata_keys.FILES, {}), **files}
    return [_with_files(turn, files.get(turn.prompt_id)) for turn in turns]


async def copy_turns(session: Session, fork: Session) -> None:
    """Give a fork the snapshots of its turns, which have new IDs."""
    for store in stores_of(session):
        where = {"directory": session.directory, "session_id": session.id}
        if (await store.ask(protocol.ReadTurns(**where))).root:
            pairs = zip(await history(session), await history(fork), strict=False)
            new_ids = {old.prompt_id: new.prompt_id for old, new in pairs}
            await store.ask(protocol.CopyTurns(**where, fork_id=fork.id, new_ids=new_ids))


def _with_files(turn: PastTurn, files: list[str] | None) -> PastTurn:
    if files is None and turn.work.acts:
        return turn
    return turn._replace(events=[*turn.events[:-1], _ending_with(turn.events[-1], files or [])])


def _ending_with(end: HighEvent, files: list[str]) -> HighEvent:
    if end.kind == "result" and end.result.changed_files != files:
        return attrs.evolve(end, result=attrs.evolve(end.result, changed_files=files))
    if end.kind == "error":
        error, partial = end.error, attrs.evolve(end.error.partial, changed_files=files)
        return attrs.evolve(
            end, error=RunError(error.reason, error.message, partial, error.server_error)
        )
    return end
