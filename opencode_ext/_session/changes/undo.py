"""Taking turns back: first their files, then their history. A journal spans the two."""

import contextlib
import functools
import itertools
from collections.abc import Sequence
from pathlib import Path

from opencode_api import OpencodeError

from ..._adapter import InvalidRequest
from ..._files import journal
from ..._files.checkout import Checkout
from ..._files.journal import Undoing, UndoneTurn
from ..._files.place import FilesError, root_of
from ..._files.records import TurnRecord
from ..._results import FileChange
from ..._util.tasks import to_the_end
from ..._util.threads import in_thread
from ..history import PastTurn, as_runs, busy, history, place_of
from ..session import Session
from .diff import diff
from .turn_files import TurnFiles


async def undo(session: Session, first: str, *, with_files: bool) -> list[FileChange]:
    if (finished := await finish_undo(session)) and finished.prompt_ids[0] == first:
        return await diff(session, first, finished.prompt_ids[-1]) if finished.root else []
    if await session.is_working():
        raise busy(session.id)
    turns, message_ids = await history(session), await _message_ids(session)
    if session.info.reverted_at:
        raise InvalidRequest(
            f"nothing was undone, since another client has left a revert open in session"
            f" {session.id}: finish or clear it there"
        )
    start = place_of(first, turns, session.id)
    gone, ids = turns[start:], [turn.prompt_id for turn in turns[start:]]
    later = list(itertools.dropwhile(lambda id: id != gone[0].messages[0].id, message_ids))
    # 1.x cannot list a session's first message if that has a format.
    undoing = Undoing(session.id, ids, later if ids[0] in later else [ids[0], *later])
    wrote = {run.prompt_id for run in as_runs(gone) if run.work.acts}
    previous = [turns[start - 1].prompt_id if start else None, *ids]
    notes = {id: UndoneTurn(before, id in wrote) for id, before in zip(ids, previous, strict=False)}
    files = await TurnFiles.read(session) if with_files else None
    records = await _undoable(files, as_runs(gone)) if files else []
    return await to_the_end(_carry_out(session, undoing, notes, files, records))


async def settled_history(session: Session, ended_at: str | None = None) -> list[PastTurn]:
    """No undo is left halfway in it, and its lists of changed files are our own."""
    await finish_undo(session)
    turns, files = await history(session, ended_at), TurnFiles(session, None, {})
    if root_of(session.directory):
        with contextlib.suppress(FilesError):
            files = await TurnFiles.read(session)
    if files.records:
        return await in_thread(lambda: [*map(files.corrected, turns)])
    return [*map(files.corrected, turns)]


async def finish_undo(session: Session) -> Undoing | None:
    """Finishes or rolls back an undo that was cut off, and returns one that it has finished."""
    if not journal.may_be_unfinished(session.id, session.directory):
        return None
    await in_thread(Checkout.mend, session.directory)
    path = journal.journal_of(session.id)
    if not (undoing := await in_thread(journal.undoing_in, path)):
        return None
    doomed, message_ids = set(undoing.message_ids), await _message_ids(session)
    left = list(itertools.dropwhile(lambda id: id not in doomed, message_ids))
    if not doomed.issuperset(left):  # Another program has gone on from that history.
        await in_thread(_take_back, undoing)
        return None
    await _drop(session, left)
    journal.forget(session.id)
    return undoing


async def _undoable(files: TurnFiles, runs: Sequence[PastTurn]) -> list[TurnRecord]:
    try:
        await files.check_in_git("undo")
        if untracked := files.first_untracked(runs, {}):
            raise InvalidRequest(
                f"there is no snapshot of the turn {untracked}, since it ran on another machine or"
                " no run of this release began it"
            )
        return await files.settled([run.prompt_id for run in runs], runs)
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
    changes = []
    with contextlib.suppress(OSError, FilesError):  # The history alone needs no store.
        await in_thread(journal.note_undone, session.id, notes)
        if not records:
            await in_thread(journal.write, journal.journal_of(session.id), undoing)
    if records and files and (checkout := files.checkout):
        changes = await session.server.snapshots.in_turn(
            checkout.root, checkout.undo, records, undoing
        )
        undoing = undoing._replace(root=str(checkout.root))
    try:
        await _drop(session, undoing.message_ids)
    except OpencodeError as error:
        left = None
        with contextlib.suppress(OpencodeError):
            left = set(await _message_ids(session)).intersection(undoing.message_ids)
            await session.refresh()
        if left and undoing.message_ids[-1] in left and not session.info.reverted_at:
            await in_thread(_take_back, undoing)
            raise
        if left != set():
            error.add_note("The undo has begun, and the session's next call will finish it.")
            raise
    journal.forget(session.id)
    return changes


async def _message_ids(session: Session) -> list[str]:
    return [message.id for message in await session.all_messages()]


async def _drop(session: Session, message_ids: Sequence[str]) -> None:
    while message_ids:
        drop = functools.partial(session.adapter.drop, session.info, message_ids)
        message_ids = message_ids[: await session.server.reconnecting.run(drop)]


def _take_back(undoing: Undoing) -> None:
    if undoing.root:
        Checkout(Path(undoing.root)).take_back(undoing)
    journal.forget(undoing.session_id)
