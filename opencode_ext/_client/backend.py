"""What the faces call on. It loads with the first client, and not when they are imported."""

from typing import TYPE_CHECKING

from .._util.lazy import lazy_exports

if TYPE_CHECKING:
    from .._files.git_worktrees import check_worktree
    from .._host.launch.launcher import ServerProcess
    from .._prompt.request import (
        RunRequest,
        parse_attach,
        parse_conversation,
        parse_prompt,
        parse_run,
    )
    from .._run.answers import checked_answer
    from .._run.control import RunControl
    from .._session.changes.diff import diff, knows_of
    from .._session.changes.undo import finish_undo, settled_history, undo
    from .._session.history import busy
    from .._session.moving.export import export
    from .._session.moving.format import Export
    from .._session.moving.restore import restore
    from .._session.operations import (
        delete,
        delete_if_idle,
        fork,
        pending,
        public_messages,
        public_sessions,
    )
    from .._session.refusals import refusals
    from .._session.session import Session
    from .._session.shell import shell
    from .._session.start.preparation import open_conversation, post
    from .core import Core

__all__ = [
    "Core",
    "Export",
    "RunControl",
    "RunRequest",
    "ServerProcess",
    "Session",
    "busy",
    "check_worktree",
    "checked_answer",
    "delete",
    "delete_if_idle",
    "diff",
    "export",
    "finish_undo",
    "fork",
    "knows_of",
    "open_conversation",
    "parse_attach",
    "parse_conversation",
    "parse_prompt",
    "parse_run",
    "pending",
    "post",
    "public_messages",
    "public_sessions",
    "refusals",
    "restore",
    "settled_history",
    "shell",
    "undo",
]

if not TYPE_CHECKING:
    __getattr__, __dir__ = lazy_exports(
        globals(),
        ".core",
        ".._prompt.request",
        ".._session.operations",
        ".._session.start.preparation",
        ".._session.changes.undo",
        ".._session.changes.diff",
        ".._session.history",
        ".._session.session",
        ".._run.answers",
        ".._run.control",
        ".._files.git_worktrees",
        ".._host.launch.launcher",
        ".._session.refusals",
        ".._session.shell",
        ".._session.moving.restore",
    )
