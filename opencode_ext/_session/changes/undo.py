"""Taking turns back: first their files, then their history. A journal spans the two."""

import contextlib
import functools
import itertools
from collections.abc import Sequence

from opencode_api import OpencodeError

from ..._errors import InvalidRequest
from ..._files import journal
from ..._host.protocol import BeginUndo, EndUndo, FindUndo, Span, Undoing
from ..._results import FileChange
from ..._util.tasks import to_the_end
from ..history import PastTurn, as_runs, busy, history, place_of
from ..session import Session
from .diff import diff
from .stores import Store
from .turn_files import TurnFiles, with_changed_files


async def undo(session: Session, first: str, *, with_files: bool) -> list[FileChange]:
    if (finished := await finish_undo(session)) and finished.prompt_ids[0] == first:
        last = finished.prompt_ids[-1]
        return await diff(session, first, last) if finished.has_moved_files else []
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
    doomed = later if ids[0] in later else [ids[0], *later]
    wrote = {run.prompt_id for run in as_runs(gone) if run.work.acts}
    previous = [turns[start - 1].prompt_id if start else None, *ids]
    files = await TurnFiles.read(session, ids) if with_files else None
    request = BeginUndo(
        undoing=Undoing(session_id=session.id, prompt_ids=ids, message_ids=doomed),
        undone={id: (before, id in wrote) for id, before in zip(ids, previous, strict=False)},
        span=await _undoable(files, as_runs(gone)) if files else None,
    )
    store = files.store if files else session.server.snapshots.store
    return await to_the_end(_carry_out(session, store, request))


async def settled_history(session: Session, ended_at: str | None = None) -> list[PastTurn]:
    """Return the history with no undo left halfway, and with our own lists of changed files."""
    await finish_undo(session)
    return await with_changed_files(session, await history(session, ended_at))


async def finish_undo(session: Session, *, asks_the_host: bool = True) -> Undoing | None:
    """Finish or roll back an undo that was cut off, and return one that is now finished."""
    host, local = session.server.host, session.server.snapshots.local
    finished = await _finish(session, host) if host and asks_the_host else None
    if not finished and journal.may_be_unfinished(session.id, session.directory):
        return await _finish(session, local)
    return finished


async def _finish(session: Session, store: Store) -> Undoing | None:
    if not (
        undoing := await store.ask(FindUndo(directory=session.directory, session_id=session.id))
    ):
        return None
    doomed, message_ids = set(undoing.message_ids), await _message_ids(session)
    left = list(itertools.dropwhile(lambda id: id not in doomed, message_ids))
    has_gone_on = not doomed.issuperset(left)  # Another program has added to that history.
    if not has_gone_on:
        await _drop(session, left)
    await store.ask(EndUndo(session_id=session.id, takes_back=has_gone_on))
    return None if has_gone_on else undoing


async def _undoable(files: TurnFiles, runs: Sequence[PastTurn]) -> Span | None:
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


async def _carry_out(session: Session, store: Store, request: BeginUndo) -> list[FileChange]:
    changes, doomed = await store.ask(request, session.server.retry), request.undoing.message_ids
    try:
        await _drop(session, doomed)
    except OpencodeError as error:
        left = None
        with contextlib.suppress(OpencodeError):
            left = set(await _message_ids(session)).intersection(doomed)
            await session.refresh()
        if left and doomed[-1] in left and not session.info.reverted_at:
            await store.ask(EndUndo(session_id=session.id, takes_back=True))
            raise
        if left != set():
            error.add_note("The undo has begun, and the session's next call will finish it.")
            raise
    with contextlib.suppress(OpencodeError):  # The session's next call would end it too.
        await store.ask(EndUndo(session_id=session.id, takes_back=False))
    return changes


async def _message_ids(session: Session) -> list[str]:
    return [message.id for message in await session.all_messages()]


async def _drop(session: Session, message_ids: Sequence[str]) -> None:
    while message_ids:
        drop = functools.partial(session.adapter.drop, session.info, message_ids)
        message_ids = message_ids[: await session.server.reconnecting.run(drop)]
