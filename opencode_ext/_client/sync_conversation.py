"""A conversation of the sync client."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from contextlib import AbstractContextManager
from typing import Any, TypeVar, Unpack, overload

import attrs

from .._events import HighEvent, PermissionAskedEvent, QuestionAskedEvent
from .._prompt.options import Answers, OutputSpec, PermissionReply, RunOptions
from .._results import FileChange, RunResult
from . import backend
from .async_conversation import AsyncConversation, request_in
from .portal import Portal
from .sync_run import Reader, Run, follow

T = TypeVar("T")


@attrs.define(eq=False, repr=False, slots=False)
class Conversation:
    """A session, with the options that its runs share. The client's `conversation` makes one.

    Where a method takes a `turn`, that is a `RunResult` or its `prompt_id`. What the server cannot
    do raises `RunError` with the reason `invalid_request`, and says why.
    """

    _portal: Portal
    _core: backend.Core
    _twin: AsyncConversation

    @property
    def id(self) -> str:
        """The session's ID, with which `conversation` finds it again."""
        return self._twin.id

    @property
    def directory(self) -> str:
        """The folder in which the agent works."""
        return self._twin.directory

    @overload
    def run(
        self, prompt: str, *, output: type[T], **options: Unpack[RunOptions]
    ) -> RunResult[T]: ...
    @overload
    def run(
        self, prompt: str, *, output: Mapping[str, Any] | None = None, **options: Unpack[RunOptions]
    ) -> RunResult: ...
    def run(
        self, prompt: str, *, output: OutputSpec | None = None, **options: Unpack[RunOptions]
    ) -> RunResult:
        """Send a prompt in this session, and return or raise as the client's `run` does."""
        with self.stream(prompt, output=output, **options) as run:
            return run.result()

    @overload
    def stream(
        self, prompt: str, *, output: type[T], **options: Unpack[RunOptions]
    ) -> AbstractContextManager[Run[T]]: ...
    @overload
    def stream(
        self, prompt: str, *, output: Mapping[str, Any] | None = None, **options: Unpack[RunOptions]
    ) -> AbstractContextManager[Run]: ...
    def stream(
        self, prompt: str, *, output: OutputSpec | None = None, **options: Unpack[RunOptions]
    ) -> AbstractContextManager[Run]:
        """Return a context manager that gives a run in this session, as the client's does."""
        return follow(self._portal, self._core, request_in(self._twin, prompt, output, options))

    def history(self) -> list[HighEvent]:
        """Return the events of all stored turns, oldest first."""
        return self._portal.call(self._twin.history)

    def watch(self, history: bool = False) -> AbstractContextManager[Iterator[HighEvent]]:
        """Return a context manager that gives an iterator of the events of every turn.

        It starts with the turn under way, whoever began it. With `history`, the earlier turns come
        first. A watcher never answers or aborts, and ends when the session is deleted.
        """
        block = self._twin.watch(history)
        return self._portal.enter(block, lambda queue: Reader(self._portal, queue))

    def pending(self) -> list[PermissionAskedEvent | QuestionAskedEvent]:
        """Return the asks that wait for an answer, those of subagents included."""
        return self._portal.call(self._twin.pending)

    def has_handler(self, ask: PermissionAskedEvent | QuestionAskedEvent) -> bool:
        """Say whether the conversation's `on_permission` or `on_question` answers such an ask."""
        return self._twin.has_handler(ask)

    def answer(self, request_id: str, answer: PermissionReply | Answers | None) -> bool:
        """Answer an ask with what a handler would return. Return False if the ask is gone.

        An answer that does not fit the ask raises `TypeError` or `ValueError`.
        """
        return self._portal.call(self._twin.answer, request_id, answer)

    def abort(self) -> None:
        """Stop the turn, whoever began it, and this client's queued runs.

        It returns when all have stopped, and raises `ConflictError` if another client keeps
        beginning new turns.
        """
        self._portal.call(self._twin.abort)

    def diff(
        self, turn: RunResult | str, *, through: RunResult | str | None = None
    ) -> list[FileChange]:
        """Return what a turn did to the files, or all turns from it to the end of `through`.

        Joined, the patches turn the files before into the files after under `git apply`. It works
        for a turn that was undone too.

        Raises:
            RunError: The directory is not in a git checkout, or the diff cannot be exact.
        """
        return self._portal.call(lambda: self._twin.diff(turn, through=through))

    def undo(self, turn: RunResult | str, *, files: bool = True) -> list[FileChange]:
        """Take back a turn and all later ones, all or nothing, and return their changes.

        With `files=False`, it takes back only the history, and returns an empty list.

        Raises:
            RunError: It could destroy someone else's work, or has no snapshot to go back to.
            ConflictError: A turn is under way.
        """
        return self._portal.call(lambda: self._twin.undo(turn, files=files))

    def fork(self, after: RunResult | str | None = None) -> Conversation:
        """Return a new conversation with the history up to a turn's end, and the same settings."""
        return Conversation(self._portal, self._core, self._portal.call(self._twin.fork, after))

    def compact(self) -> None:
        """Have the model summarise the history, so that later turns send less of it.

        It stops the turn at the conversation's `timeout`, or if it is cancelled.
        """
        self._portal.call(self._twin.compact)

    def export(self) -> dict[str, Any]:
        """Return the conversation with its subagents and rules, as data for `json.dumps`.

        The client's `restore` takes it. Known secrets are masked. Files do not travel with it.

        Raises:
            ConflictError: A turn is under way.
        """
        return self._portal.call(self._twin.export)

    def delete(self) -> None:
        """Stop any turn, and delete the session with its subagents and its snapshots' records."""
        self._portal.call(self._twin.delete)
