"""Taking turns back: first their files, then their history. A journal spans the two."""

import asyncio
import contextlib
import itertools
import os
from collections.abc import Awaitable, Callable, Sequence
from pathlib import Path

from opencode_api import OpencodeError

from .._files import journal
from .._files.checkout import Checkout
from .._files.journal import Undoing, UndoneTurn
from .._files.place import FilesError
from .._files.records import TurnRecord
from .._results import FileChange
from .._run.backend import InvalidRequest
from .._run.feed import PastTurn
from .._util.threads import in_thread
from .diff import diff
from .past import as_runs, busy, place_of
from .session import Session
from .tracking import Snapshots
from .turn_files import TurnFiles


async def undo(
    session: Session,
    snapshots: Snapshots,
    first: str,
    find: Callable[[str], Awaitable[Session]],
    *,
    with_files: bool,
) -> list[FileChange]:
    if (finished := await finish_undo(session)) and finished.prompt_ids[0] == first:
        if not finished.root:
            return []
        return await diff(
            await TurnFiles.read(session, snapshots), first, finished.prompt_ids[-1], find
        )
    if await session.is_working():
        raise busy(session.id)
    message_ids, reverted_at = await session.message_ids()
    if reverted_at:
        raise InvalidRequest(
            f"nothing was undone, since another client has left a revert open in session"
            f" {session.id}: finish or clear it there"
        )
    turns = await session.history()
    start = place_of(first, turns, session.id)
    gone, ids = turns[start:], [turn.prompt_id for turn in turns[start:]]
    later = list(itertools.dropwhile(lambda id: id not in gone[0].message_ids, message_ids))
    # 1.x cannot list a session's first message if that has a format.
    undoing = Undoing(session.id, ids, later if ids[0] in later else [ids[0], *later])
    wrote = {run.prompt_id for run in as_runs(gone) if run.work.acts}
    previous = [turns[start - 1].prompt_id if start else None, *ids]
    notes = {id: UndoneTurn(before, id in wrote) for id, before in zip(ids, previous, strict=False)}
    files = await TurnFiles.read(session, snapshots) if with_files else None
    records = await _undoable(files, as_runs(gone), find) if files else []
    # Once it has begun, the caller's cancellation must not stop it between its two halves.
    task = asyncio.ensure_future(_carry_out(session, undoing, notes, files, records))
    try:
        return await asyncio.shield(task)
    finally:
        await asyncio.wait([task])


def may_be_cut_off(session_id: str, directory: str) -> bool:
    return bool(os.path.exists(journal.journal_of(session_id)) or journal.cut_off_above(directory))


async def finish_undo(session: Session) -> Undoing | None:
    """Finishes or rolls back an undo that was cut off, and returns one that it has finished."""
    if not may_be_cut_off(session.id, session.directory):
        return None
    await in_thread(Checkout.mend, session.directory)
    path = journal.journal_of(session.id)
    if not (undoing := await in_thread(journal.undoing_in, path)):
        return None
    doomed, (message_ids, _) = set(undoing.message_ids), await session.message_ids()
    left = list(itertools.dropwhile(lambda id: id not in doomed, message_ids))
    if not doomed.issuperset(left):  # Another program has gone on from that history.
        await in_thread(_take_back, undoing)
        return None
    if left:
        await session.drop_messages(left)
    path.unlink(missing_ok=True)
    return undoing


async def _undoable(
    files: TurnFiles, runs: Sequence[PastTurn], find: Callable[[str], Awaitable[Session]]
) -> list[TurnRecord]:
    try:
        await files.check_in_git("undo")
        if untracked := files.first_untracked(runs, {}):
            raise InvalidRequest(
                f"there is no snapshot of the turn {untracked}, since it ran on another machine or"
                " no run of this release began it"
            )
        return await files.settled([run.prompt_id for run in runs], runs, find)
    except InvalidRequest as error:
        raise InvalidRequest(
            f"nothing was undone: {error}. Pass files=False to take back only the history"
        ) from None


async def _carry_out(
    session: Session,
    undoing: Undoing,
    notes: dict[str, UndoneTurn],
    files: TurnFiles | None,
    records: Sequence[TurnRecord],
) -> list[FileChange]:
    path, changes = journal.journal_of(session.id), []
    with contextlib.suppress(OSError, FilesError):  # The history alone needs no store.
        await in_thread(journal.note_undone, session.id, notes)
        if not records:
            await in_thread(journal.write, path, undoing)
    if records and files and (checkout := files.checkout):
        changes = await files.snapshots.in_turn(checkout.root, checkout.undo, records, undoing)
        undoing = undoing._replace(root=str(checkout.root))
    try:
        await session.drop_messages(undoing.message_ids)
    except OpencodeError as error:
        if await _is_untouched(session, undoing):
            await in_thread(_take_back, undoing)
        else:
            error.add_note("The undo has begun, and the session's next call will finish it.")
        raise
    with contextlib.suppress(OSError):
        path.unlink()
    return changes


async def _is_untouched(session: Session, undoing: Undoing) -> bool:
    with contextlib.suppress(OpencodeError):
        message_ids, reverted_at = await session.message_ids()
        return not reverted_at and undoing.message_ids[-1] in message_ids
    return False


def _take_back(undoing: Undoing) -> None:
    if undoing.root:
        Checkout(Path(undoing.root)).take_back(undoing)
    with contextlib.suppress(OSError):
        journal.journal_of(undoing.session_id).unlink()
