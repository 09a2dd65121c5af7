"""A conversation of the async client. The sync one is a face on this."""

from __future__ import annotations

import asyncio
import contextlib
from collections.abc import AsyncIterator, Mapping
from contextlib import AbstractAsyncContextManager
from typing import Any, TypeVar, Unpack, cast, overload

from opencode_api import BadRequestError, ConflictError

from .._events import HighEvent, PermissionAskedEvent, QuestionAskedEvent
from .._files.place import FilesError
from .._prompt.options import (
    Answers,
    ConversationOptions,
    OutputSpec,
    PermissionReply,
    RunOptions,
)
from .._prompt.request import RunRequest, parse_attach, parse_conversation, parse_run
from .._results import FileChange, RunResult
from .._run.answers import checked_answer
from .._run.feed import PastTurn
from .._run.handle import AsyncRun
from .._session.diff import diff
from .._session.past import busy
from .._session.turn_files import TurnFiles, history_of
from .._session.undo import finish_undo, undo
from .backend import ConversationBackend
from .core import Core
from .refusals import refusals

T = TypeVar("T")

_OF_A_NEW_SESSION = ("directory", "title", "parent_id")
# Another client may begin a turn as soon as one is stopped.
MAX_ABORTS = 5


class AsyncConversation:
    """A session, with the options that its runs share. The client's `conversation` makes one.

    Where a method takes a `turn`, that is a `RunResult` or its `prompt_id`. What the server cannot
    do raises `RunError` with the reason `invalid_request`, and says why.
    """

    def __init__(
        self, core: Core, session: ConversationBackend, options: ConversationOptions
    ) -> None:
        self._core, self._session = core, session
        self._defaults = {
            key: each for key, each in options.items() if key not in _OF_A_NEW_SESSION
        }

    @property
    def id(self) -> str:
        """The session's ID, with which `conversation` finds it again."""
        return self._session.id

    @property
    def directory(self) -> str:
        """The folder in which the agent works."""
        return self._session.directory

    @overload
    async def run(
        self, prompt: str, *, output: type[T], **options: Unpack[RunOptions]
    ) -> RunResult[T]: ...
    @overload
    async def run(
        self, prompt: str, *, output: Mapping[str, Any] | None = None, **options: Unpack[RunOptions]
    ) -> RunResult: ...
    async def run(
        self, prompt: str, *, output: OutputSpec | None = None, **options: Unpack[RunOptions]
    ) -> RunResult:
        """Send a prompt in this session, and return or raise as the client's `run` does."""
        async with self.stream(prompt, output=output, **options) as run:
            return await run.result()

    @overload
    def stream(
        self, prompt: str, *, output: type[T], **options: Unpack[RunOptions]
    ) -> AbstractAsyncContextManager[AsyncRun[T]]: ...
    @overload
    def stream(
        self, prompt: str, *, output: Mapping[str, Any] | None = None, **options: Unpack[RunOptions]
    ) -> AbstractAsyncContextManager[AsyncRun]: ...
    def stream(
        self, prompt: str, *, output: OutputSpec | None = None, **options: Unpack[RunOptions]
    ) -> AbstractAsyncContextManager[AsyncRun]:
        """Return a context manager that gives a run in this session, as the client's does."""
        return self._core.follow(request_in(self, prompt, output, options))

    async def history(self) -> list[HighEvent]:
        """Return the events of all stored turns, oldest first."""
        return list(self._core.watchers.events_of(await self._past()))

    def watch(self, history: bool = False) -> AbstractAsyncContextManager[AsyncIterator[HighEvent]]:
        """Return a context manager that gives an iterator of the events of every turn.

        It starts with the turn under way, whoever began it. With `history`, the earlier turns come
        first. A watcher never answers or aborts, and ends when the session is deleted.
        """
        return self._core.watchers.watch(self._session, self._past if history else None)

    async def pending(self) -> list[PermissionAskedEvent | QuestionAskedEvent]:
        """Return the asks that wait for an answer, those of subagents included."""
        try:
            return await self._session.pending()
        except BadRequestError:  # The server cannot list some asks, which we may have heard of.
            if heard := self._heard_asks():
                return list(heard.values())
            raise

    async def answer(self, request_id: str, answer: PermissionReply | Answers | None) -> bool:
        """Answer an ask with what a handler would return. Returns False if the ask is gone.

        An answer that does not fit the ask raises `TypeError` or `ValueError`.
        """
        if not isinstance(request_id, str):
            raise TypeError(f"request_id must be str, not {type(request_id).__name__}")
        asks = self._heard_asks()
        if request_id not in asks:
            asks = {ask.request.id: ask for ask in await self.pending()}
        if not (ask := asks.get(request_id)):
            return False
        checked, backend = checked_answer(ask.request, answer), await self._core.backend()
        return await backend.snapshots.answering(
            ask.request, self._session.answer(ask.request, checked)
        )

    async def abort(self) -> None:
        """Stop the turn, whoever began it, and this client's queued runs.

        It returns when all have stopped, and raises `ConflictError` if another client keeps
        beginning new turns.
        """
        await asyncio.gather(*(run.abort() for run in self._core.runs_in(self.id)))
        for _ in range(MAX_ABORTS):
            if not await self._session.is_working():
                return await self._core.tool_sets.cancelled_calls_have_ended()
            async with self._core.follow(parse_attach(self.id, {}), is_observed=False) as run:
                await run.abort()
        raise ConflictError(f"session {self.id} is still busy after {MAX_ABORTS} aborts", 409)

    async def diff(
        self, turn: RunResult | str, *, through: RunResult | str | None = None
    ) -> list[FileChange]:
        """Return what a turn did to the files, or all turns from it to the end of `through`.

        Joined, the patches turn the files before into the files after under `git apply`. It works
        for a turn that was undone too.

        Raises:
            RunError: The directory is not in a git checkout, or the diff cannot be exact.
        """
        first, backend = _prompt_id(turn), await self._core.backend()
        last = first if through is None else _prompt_id(through)
        with refusals(self.id):
            await finish_undo(self._session)
            files = await TurnFiles.read(self._session, backend.snapshots)
            return await diff(files, first, last, backend.find)

    async def undo(self, turn: RunResult | str, *, files: bool = True) -> list[FileChange]:
        """Take back a turn and all later ones, all or nothing, and return their changes.

        With `files=False`, it takes back only the history, and returns an empty list.

        Raises:
            RunError: It could destroy someone else's work, or has no snapshot to go back to.
            ConflictError: A turn is under way.
        """
        first, backend = _prompt_id(turn), await self._core.backend()
        if not isinstance(files, bool):
            raise TypeError(f"files must be True or False, not {type(files).__name__}")
        if (lock := self._core.peers.lock_of(self.id)).locked():
            raise busy(self.id)
        async with lock:
            with refusals(self.id):
                return await undo(
                    self._session, backend.snapshots, first, backend.find, with_files=files
                )

    async def fork(self, after: RunResult | str | None = None) -> AsyncConversation:
        """Return a new conversation with the history up to a turn's end, and the same settings."""
        with refusals(self.id):
            await finish_undo(self._session)
            fork_id = await self._session.fork(None if after is None else _prompt_id(after))
        # The fork has the session's present rules, which a run may have changed from the defaults.
        fork = await open_conversation(self._core, fork_id, {})
        fork._defaults = self._defaults
        with contextlib.suppress(FilesError):
            files = await TurnFiles.read(self._session, (await self._core.backend()).snapshots)
            await files.hand_to(fork._session)
        return fork

    async def compact(self) -> None:
        """Have the model summarise the history, so that later turns send less of it."""
        async with self._core.peers.lock_of(self.id):
            with refusals(self.id):
                await self._session.compact()
            async with self._core.follow(parse_attach(self.id, {})) as run:
                await run.result()

    async def delete(self) -> None:
        """Stop any turn, and delete the session with its subagents."""
        await self.abort()
        await self._session.delete()

    async def _past(self) -> list[PastTurn]:
        with refusals(self.id):
            await finish_undo(self._session)
        return await history_of(self._session, (await self._core.backend()).snapshots)

    def _heard_asks(self) -> dict[str, PermissionAskedEvent | QuestionAskedEvent]:
        of_runs = [ask for run in self._core.runs_in(self.id) for ask in run.pending_asks]
        return {ask.request.id: ask for ask in of_runs + self._core.watchers.pending_asks(self.id)}


async def open_conversation(
    core: Core, session_id: str | None, options: ConversationOptions
) -> AsyncConversation:
    choice, defaults = parse_conversation(session_id, options)
    with refusals(session_id or ""):
        session = await (await core.backend()).open_conversation(choice, defaults)
    return AsyncConversation(core, session, options)


def request_in(
    conversation: AsyncConversation, prompt: str, output: OutputSpec | None, options: RunOptions
) -> RunRequest:
    """For the sync face too. A member would be public."""
    if options.get("session_id") not in (None, conversation.id):
        raise ValueError("a conversation's runs are in its own session: leave session_id out")
    merged = {**conversation._defaults, **options, "session_id": conversation.id}
    return parse_run(prompt, output, cast("RunOptions", merged))


def _prompt_id(turn: RunResult | str) -> str:
    if not isinstance(turn, RunResult | str):
        raise TypeError(f"a turn is a RunResult or its prompt_id, not {type(turn).__name__}")
    return turn if isinstance(turn, str) else turn.prompt_id
