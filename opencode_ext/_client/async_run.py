"""The async caller's side of a run."""

from __future__ import annotations

import contextlib
from collections.abc import AsyncIterator
from typing import Generic

import attrs

from .._events import HighEvent, PermissionAskedEvent, QuestionAskedEvent
from .._prompt.options import Answers, PermissionReply
from .._results import Output, RunResult
from . import backend


@attrs.define(eq=False, repr=False, slots=False)
class AsyncRun(Generic[Output]):
    """One turn that this client follows. The client's `stream` and `attach` return one.

    Iterate it for its events. The turn makes progress whether you read them or not.
    """

    _control: backend.RunControl

    @property
    def session_id(self) -> str:
        """The session's ID. It is empty if the prompt was refused before a session was made."""
        return self._control.session_id

    def __aiter__(self) -> AsyncIterator[HighEvent]:
        return self._control.events

    async def __anext__(self) -> HighEvent:
        return await anext(self._control.events)

    async def result(self, timeout: float | None = None) -> RunResult[Output]:
        """Wait for the end of the turn, and return its result.

        While it waits, asks that have no handler are rejected.

        Raises:
            RunError: The turn ended without a result.
            TimeoutError: `timeout` seconds have passed. The turn goes on.
        """
        return await self._control.result(timeout)

    async def send(self, text: str) -> bool:
        """Add a message to the turn, which then goes on to its answer.

        Returns False, and posts nothing, if the turn is over. If the server refuses the message,
        it raises `APIError` and the turn goes on.
        """
        return await self._control.send(text)

    async def abort(self) -> None:
        """Stop the turn on the server, and wait until it has stopped."""
        await self._control.abort()

    async def detach(self) -> None:
        """Let the turn go on after the block is left. It returns when the prompt is sent.

        An ephemeral run cannot be detached, and raises `ValueError`.
        """
        await self._control.detach()

    async def reply_permission(
        self, event: PermissionAskedEvent, reply: PermissionReply, message: str | None = None
    ) -> None:
        """Answer a request for permission with `"once"`, `"always"` or `"reject"`.

        A plain `"reject"` ends the turn. With a `message`, the model reads it and goes on. If this
        raises `OpencodeError`, the ask is still open.
        """
        await self._control.reply_permission(event, reply, message)

    async def reply_question(self, event: QuestionAskedEvent, answers: Answers) -> None:
        """Answer the agent's questions, with one list of labels for each.

        If this raises, the ask is still open.
        """
        await self._control.answer(event, QuestionAskedEvent, answers)

    async def reject_question(self, event: QuestionAskedEvent) -> None:
        """Dismiss the questions, which ends the turn."""
        await self._control.answer(event, QuestionAskedEvent, None)


@contextlib.asynccontextmanager
async def follow(core: backend.Core, request: backend.RunRequest) -> AsyncIterator[AsyncRun]:
    control = core.runs.new(request)
    run: AsyncRun = control.shown_as(AsyncRun(control))
    async with core.runs.following(control):
        yield run
