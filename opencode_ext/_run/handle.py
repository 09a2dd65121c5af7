"""The async caller's side of a run."""

from collections.abc import AsyncIterator
from typing import Generic

from .._events import HighEvent, PermissionAskedEvent, QuestionAskedEvent
from .._prompt.options import Answers, PermissionReply
from .._results import Output, RunResult
from .control import RunControl


class AsyncRun(Generic[Output]):
    """One turn under way. Iterate it for its events; it makes progress whether you do or not."""

    def __init__(self, control: RunControl) -> None:
        self._control = control

    @property
    def session_id(self) -> str:
        """Empty if the prompt was refused before a session was made."""
        return self._control.session_id

    def __aiter__(self) -> AsyncIterator[HighEvent]:
        return self._control.events

    async def __anext__(self) -> HighEvent:
        return await anext(self._control.events)

    async def result(self, timeout: float | None = None) -> RunResult[Output]:
        """Wait for the end, and return the result or raise `RunError`.

        Meanwhile, asks that have no handler are rejected. `timeout` ends only the wait, with
        `TimeoutError`.
        """
        return await self._control.result(timeout)

    async def send(self, text: str) -> bool:
        """Add a message to the turn, which then goes on to its answer.

        Returns False, and posts nothing, if the turn is over.
        """
        return await self._control.send(text)

    async def abort(self) -> None:
        """Stop the turn on the server, and wait until it has stopped."""
        await self._control.abort()

    async def detach(self) -> None:
        """Let the turn go on once this block is left. Returns when the prompt is posted."""
        await self._control.detach()

    async def reply_permission(
        self, event: PermissionAskedEvent, reply: PermissionReply, message: str | None = None
    ) -> None:
        """A plain `"reject"` ends the turn. With a `message`, the model reads it and goes on."""
        await self._control.reply_permission(event, reply, message)

    async def reply_question(self, event: QuestionAskedEvent, answers: Answers) -> None:
        """`answers` holds one list of labels for each question."""
        await self._control.answer(event, QuestionAskedEvent, answers)

    async def reject_question(self, event: QuestionAskedEvent) -> None:
        """Dismiss the questions, which ends the turn."""
        await self._control.answer(event, QuestionAskedEvent, None)
