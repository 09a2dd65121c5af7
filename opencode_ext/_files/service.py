"""Carrying out the protocol's requests about files, on the machine that has them.

For a managed server that is the host. For an unmanaged one on this machine, it is the client.
"""

import contextlib
import os
import time
from collections.abc import Mapping
from pathlib import Path
from typing import assert_never

from .._host import protocol
from .._util.tasks import Locks
from .._util.threads import in_thread
from . import journal, placeholders, restores
from .checkout import Checkout
from .git_worktrees import Worktree
from .journal import Undoing, UndoneTurn
from .place import FilesError, has_store, key_of, root_of, store_folder
from .records import TurnKey, TurnRecord


class FileService:
    def __init__(self, env: Mapping[str, str] = os.environ, *, is_trusted: bool = False) -> None:
        """Make the service. `env` is the environment in which git checks out worktrees."""
        self.env, self.is_trusted, self._locks = env, is_trusted, Locks()

    async def carry_out(self, request: protocol.AnyFileRequest) -> object:
        """Carry out a request in a thread, and return its result or raise `FilesError`."""
        asked_at = time.time()
        # Those that take snapshots queue here, so that they do not each hold a thread.
        async with self._locks[_queue_of(request) or object()]:
            try:
                return await in_thread(_carry_out, request, asked_at, self)
            except OSError as error:
                raise FilesError(f"the files cannot be used ({error})") from error

    async def unfollow(self, root: str, session_id: str, prompt_id: str) -> None:
        with contextlib.suppress(FilesError):
            await in_thread(Checkout(Path(root)).unfollow, TurnKey(session_id, prompt_id))


def _queue_of(request: protocol.AnyFileRequest) -> str | None:
    if isinstance(request, protocol.ReportWork) and request.then != "go on":
        return request.root
    # Git fails if it meets a worktree that is half made, or half removed.
    if isinstance(request, protocol.AddWorktree):
        return f"worktrees of {root_of(request.directory)}"
    if isinstance(request, protocol.RemoveWorktree):
        return f"worktrees of {request.worktree.root}"
    return request.directory if isinstance(request, protocol.OpenSnapshots) else None


def _carry_out(request: protocol.AnyFileRequest, asked_at: float, service: FileService) -> object:
    match request:
        case protocol.OpenSnapshots():
            if not (root := root_of(request.directory)):
                return None
            key = TurnKey(request.session_id, request.prompt_id)
            Checkout(root).open(key, asked_at, request.runs_shell)
            return protocol.OpenedTurn(root=str(root), store_id=_store_id())
        case protocol.ReportWork():
            return _report(request, asked_at)
        case protocol.SettleTurn():
            checkout, records = Checkout.holding(request.session_id, request.directory)
            if not (checkout and (record := records.get(request.prompt_id))):
                return None
            record = checkout.settled(record, request.work, is_over=request.is_over)
            return checkout.changed_files(record)
        case protocol.ReadTurns():
            return _stored_turns(request)
        case protocol.ListChangedFiles():
            return _changed_files(request)
        case protocol.CopyTurns():
            checkout, records = Checkout.holding(request.session_id, request.directory)
            copies = {new: records[old] for old, new in request.new_ids.items() if old in records}
            if checkout:
                checkout.copy(request.fork_id, copies)
        case protocol.FindAbandonedTurns():
            checkout, turns = _settled(request.span)
            return (
                [tuple(each.key) for each in checkout.abandoned_rivals(turns)] if checkout else []
            )
        case protocol.Diff():
            checkout, turns = _settled(request.span)
            return checkout.diff(turns) if checkout and turns else []
        case protocol.BeginUndo():
            return _begin_undo(request)
        case protocol.FindUndo():
            return _unfinished_undo(request)
        case protocol.EndUndo():
            _end_undo(request)
        case protocol.ForgetSession():
            restores.write_backup(request.session_id, None)
            journal.forget_all(request.session_id)
            Checkout.forget(request.session_id, request.directory)
        case protocol.HoldLease():
            return restores.hold_lease(request.session_id, request.holder, lets_go=request.lets_go)
        case protocol.WriteBackup():
            restores.write_backup(request.session_id, request.text)
        case protocol.ReadBackup():
            return restores.read_backup(request.session_id)
        case protocol.AddWorktree():
            if not (root := root_of(request.directory)):
                return None
            worktree = Worktree.planned(root, request.name, request.base)
            worktree.create(service.env, is_trusted=service.is_trusted)
            return worktree.place
        case protocol.HoldsWork():
            placeholders.clear((worktree := Worktree(request.worktree)).folder)
            if request.keeps_branch:
                return worktree.holds_uncommitted_work()
            return worktree.holds_work(request.written)
        case protocol.RemoveWorktree():
            Worktree(request.worktree).remove()
        case _:
            assert_never(request)
    return None


def _store_id() -> str:
    return key_of(store_folder())[:12]


def _report(report: protocol.ReportWork, at: float) -> list[str] | None:
    checkout = Checkout(Path(report.root))
    record = checkout.followed(TurnKey(report.session_id, report.prompt_id), report.work)
    if report.then in ("preview", "close"):
        return (checkout.preview if report.then == "preview" else checkout.close)(record, at)
    checkout.leave(record, at) if report.then == "leave" else checkout.save(record)
    return None


def _stored_turns(request: protocol.ReadTurns) -> protocol.StoredTurns:
    checkout, records = Checkout.holding(request.session_id, request.directory)
    store, store_id = "", ""
    with contextlib.suppress(FilesError):  # The user has no home folder.
        store, store_id = str(store_folder()), _store_id()
    return protocol.StoredTurns(
        store=store,
        store_id=store_id,
        is_in_git=root_of(request.directory) is not None,
        root=str(checkout.root) if checkout else None,
        runs_shell={id: record.runs_shell for id, record in records.items()},
        undone={id: (*turn,) for id, turn in journal.undone_turns(request.session_id).items()},
    )


def _changed_files(request: protocol.ListChangedFiles) -> dict[str, list[str]]:
    """Return the files of each closed turn, as far as the store can tell."""
    found = {}
    with contextlib.suppress(FilesError):
        checkout, records = Checkout.holding(request.session_id, request.directory)
        for id, record in records.items():
            if checkout and record.closing is not None:
                with contextlib.suppress(FilesError):
                    found[id] = checkout.changed_files(record)
    return found


def _settled(span: protocol.Span) -> tuple[Checkout | None, list[TurnRecord]]:
    """Return the records of the turns that could write, each with its closing snapshot."""
    checkout, records = Checkout.holding(span.session_id, span.directory)
    settled = []
    for id in filter(records.__contains__, span.prompt_ids):
        record = records[id]
        if checkout and id in span.works:
            record = checkout.settled(record, span.works[id], is_over=id != span.under_way)
        elif record.closing is None:
            raise FilesError(f"the turn {id} has no last snapshot, as nobody saw it end")
        settled += [record] if record.acts else []
    return checkout, settled


def _begin_undo(request: protocol.BeginUndo) -> object:
    begun = request.undoing
    undoing = Undoing(begun.session_id, begun.prompt_ids, begun.message_ids)
    checkout, turns = _settled(request.span) if request.span else (None, [])
    with contextlib.suppress(OSError, FilesError):  # The history alone needs no store.
        undone = {id: UndoneTurn(*turn) for id, turn in request.undone.items()}
        journal.note_undone(begun.session_id, undone)
        if not turns:
            journal.write(journal.journal_of(begun.session_id), undoing)
    return checkout.undo(turns, undoing) if checkout and turns else []


def _unfinished_undo(request: protocol.FindUndo) -> protocol.Undoing | None:
    if not journal.may_be_unfinished(request.session_id, request.directory):
        return None
    Checkout.mend(request.directory)
    found = journal.undoing_in(journal.journal_of(request.session_id))
    return found and protocol.Undoing(
        session_id=found.session_id,
        prompt_ids=found.prompt_ids,
        message_ids=found.message_ids,
        has_moved_files=found.root is not None,
    )


def _end_undo(request: protocol.EndUndo) -> None:
    if request.takes_back and has_store():
        undoing = journal.undoing_in(journal.journal_of(request.session_id))
        if undoing and undoing.root:
            Checkout(Path(undoing.root)).take_back(undoing)
    journal.forget(request.session_id)
