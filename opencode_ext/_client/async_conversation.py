"""A conversation of the async client. The sync one is a face on this."""

from __future__ import annotations

import asyncio
from collections.abc import AsyncIterator, Mapping
from contextlib import AbstractAsyncContextManager
from typing import Any, TypeVar, Unpack, cast, overload

import attrs

from opencode_api import BadRequestError

from .._events import HighEvent, PermissionAskedEvent, QuestionAskedEvent
from .._prompt.options import Answers, ConversationOptions, OutputSpec, PermissionReply, RunOptions
from .._results import FileChange, RunResult
from .._util.threads import in_thread
from . import backend
from .async_run import AsyncRun, follow

T = TypeVar("T")

_OF_A_NEW_SESSION = ("directory", "title", "parent_id")


@attrs.define(eq=False, repr=False, slots=False)
class AsyncConversation:
    """A session, with the options that its runs share. The client's `conversation` makes one.

    Where a method takes a `turn`, that is a `RunResult` or its `prompt_id`. What the server cannot
    do raises `RunError` with the reason `invalid_request`, and says why.
    """

    _core: backend.Core
    _session: backend.Session
    _defaults: ConversationOptions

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
        return follow(self._core, request_in(self, prompt, output, options))

    async def history(self) -> list[HighEvent]:
        """Return the events of all stored turns, oldest first."""
        with backend.refusals(self.id):
            return self._core.watchers.events_of(await backend.settled_history(self._session))

    def watch(self, history: bool = False) -> AbstractAsyncContextManager[AsyncIterator[HighEvent]]:
        """Return a context manager that gives an iterator of the events of every turn.

        It starts with the turn under way, whoever began it. With `history`, the earlier turns come
        first. A watcher never answers or aborts, and ends when the session is deleted.
        """
        return self._core.watchers.watch(self._session, history=history)

    async def pending(self) -> list[PermissionAskedEvent | QuestionAskedEvent]:
        """Return the asks that wait for an answer, those of subagents included."""
        try:
            with backend.refusals(self.id):
                listed, heard = await backend.pending(self._session), self._heard_asks()
            return [heard.get(ask.request.id, ask) for ask in listed]
        except BadRequestError:  # The server cannot list some asks, which we may have heard of.
            if heard := self._heard_asks():
                return list(heard.values())
            raise

    def has_handler(self, ask: PermissionAskedEvent | QuestionAskedEvent) -> bool:
        """Say whether the conversation's `on_permission` or `on_question` answers such an ask."""
        is_permission = ask.kind == "permission_asked"
        return self._defaults.get("on_permission" if is_permission else "on_question") is not None

    async def answer(self, request_id: str, answer: PermissionReply | Answers | None) -> bool:
        """Answer an ask with what a handler would return. Return False if the ask is gone.

        An answer that does not fit the ask raises `TypeError` or `ValueError`.
        """
        if not isinstance(request_id, str):
            raise TypeError(f"request_id must be str, not {type(request_id).__name__}")
        asks = self._heard_asks()
        if request_id not in asks:
            asks = {ask.request.id: ask for ask in await self.pending()}
        if not (ask := asks.get(request_id)):
            return False
        checked = backend.checked_answer(ask.request, answer)
        with backend.refusals(self.id):
            return await self._session.answer(ask.request, checked)

    async def abort(self) -> None:
        """Stop the turn, whoever began it, and this client's queued runs.

        It returns when all have stopped, and raises `ConflictError` if another client keeps
        beginning new turns.
        """
        await asyncio.gather(*(run.abort() for run in self._core.runs.of(self.id)))
        with backend.refusals(self.id):
            await self._core.runs.stop(self._session)
        await self._core.tool_sets.cancelled_calls_have_ended()

    async def diff(
        self, turn: RunResult | str, *, through: RunResult | str | None = None
    ) -> list[FileChange]:
        """Return what a turn did to the files, or all turns from it to the end of `through`.

        Joined, the patches turn the files before into the files after under `git apply`. It works
        for a turn that was undone too.

        Raises:
            RunError: The directory is not in a git checkout, or the diff cannot be exact.
        """
        first = _prompt_id(turn)
        with backend.refusals(self.id):
            await backend.finish_undo(self._session)
            if through is None and await self._was_never_sent(turn):
                return []
            return await backend.diff(
                self._session, first, first if through is None else _prompt_id(through)
            )

    async def undo(self, turn: RunResult | str, *, files: bool = True) -> list[FileChange]:
        """Take back a turn and all later ones, all or nothing, and return their changes.

        With `files=False`, it takes back only the history, and returns an empty list.

        Raises:
            RunError: It could destroy someone else's work, or has no snapshot to go back to.
            ConflictError: A turn is under way.
        """
        first = _prompt_id(turn)
        if not isinstance(files, bool):
            raise TypeError(f"files must be True or False, not {type(files).__name__}")
        if (lock := self._core.runs.coordinator.lock_of(self.id)).locked():
            raise backend.busy(self.id)
        async with lock:
            with backend.refusals(self.id):
                if await self._was_never_sent(turn):
                    return []
                return await backend.undo(self._session, first, with_files=files)

    async def fork(self, after: RunResult | str | None = None) -> AsyncConversation:
        """Return a new conversation with the history up to a turn's end, and the same settings."""
        with backend.refusals(self.id):
            made = await backend.fork(self._session, None if after is None else _prompt_id(after))
        return AsyncConversation(self._core, made, self._defaults)

    async def compact(self) -> None:
        """Have the model summarise the history, so that later turns send less of it.

        It stops the turn at the conversation's `timeout`, or if it is cancelled.
        """
        with backend.refusals(self.id):
            defaults = backend.parse_conversation(self.id, self._defaults)[1]
            await self._core.runs.compact(self._session, self._defaults.get("timeout"), defaults)

    async def export(self) -> dict[str, Any]:
        """Return the conversation with its subagents and rules, as data for `json.dumps`.

        The client's `restore` takes it. Known secrets are masked. Files do not travel with it.

        Raises:
            ConflictError: A turn is under way.
        """
        if self._core.runs.coordinator.lock_of(self.id).locked():
            raise backend.busy(self.id)
        with backend.refusals(self.id):
            data = await backend.export(self._session)
        own = backend.parse_conversation(self.id, self._defaults)[1].hooks.secrets
        return await in_thread(lambda: data.masked(self._core.masker.extended(own)).to_dict())

    async def delete(self) -> None:
        """Stop any turn, and delete the session with its subagents and its snapshots' records."""
        await self.abort()
        with backend.refusals(self.id):
            await backend.delete(self._session)

    async def _was_never_sent(self, turn: RunResult | str) -> bool:
        """Say whether this is the partial result of a run that was refused before its prompt."""
        if isinstance(turn, str) or turn.message_id or turn.session_id not in ("", self.id):
            return False
        return not await backend.knows_of(self._session, turn.prompt_id)

    def _heard_asks(self) -> dict[str, PermissionAskedEvent | QuestionAskedEvent]:
        of_runs = [ask for run in self._core.runs.of(self.id) for ask in run.pending_asks]
        return {ask.request.id: ask for ask in self._core.watchers.pending_asks(self.id) + of_runs}


async def open_conversation(
    core: backend.Core, session_id: str | None, options: ConversationOptions
) -> AsyncConversation:
    choice, defaults = backend.parse_conversation(session_id, options)
    with backend.refusals(session_id or ""):
        session = await backend.open_conversation(await core.server(), choice, defaults)
    shared = {key: each for key, each in options.items() if key not in _OF_A_NEW_SESSION}
    return AsyncConversation(core, session, cast("ConversationOptions", shared))


async def restore(
    core: backend.Core, data: object, directory: str | None, *, replace: bool
) -> AsyncConversation:
    if not isinstance(replace, bool):
        raise TypeError(f"replace must be True or False, not {type(replace).__name__}")
    export = await in_thread(backend.Export.parse, data)
    with backend.refusals(export.id):
        session = await backend.restore(await core.server(), export, directory, replace=replace)
    return AsyncConversation(core, session, {})


def request_in(
    conversation: AsyncConversation, prompt: str, output: OutputSpec | None, options: RunOptions
) -> backend.RunRequest:
    """Parse the arguments of a conversation's run, for both the async and the sync class."""
    if options.get("session_id") not in (None, conversation.id):
        raise ValueError("a conversation's runs are in its own session: leave session_id out")
    own = cast("RunOptions", {**options, "session_id": conversation.id})
    return backend.parse_run(prompt, output, own, conversation._defaults)


def _prompt_id(turn: RunResult | str) -> str:
    if not isinstance(turn, RunResult | str):
        raise TypeError(f"a turn is a RunResult or its prompt_id, not {type(turn).__name__}")
    return turn if isinstance(turn, str) else turn.prompt_id
