"""The sync caller's side of a run."""

from __future__ import annotations

import asyncio
import contextlib
import inspect
from collections import deque
from collections.abc import Iterator
from typing import Generic, TypeVar

import attrs

from .._events import HighEvent, PermissionAskedEvent, QuestionAskedEvent
from .._prompt.options import Answers, PermissionReply
from .._results import Output, RunResult
from .._util.inbox import Inbox
from . import backend
from .portal import Portal

T = TypeVar("T")


class Reader(Iterator[T]):
    def __init__(self, portal: Portal, inbox: Inbox[T]) -> None:
        self._portal, self._inbox = portal, inbox
        self._batch: deque[T] = deque()

    def __next__(self) -> T:
        if not self._batch:
            inbox = self._inbox
            self._batch.extend(inbox.drain() if inbox.is_closed else self._portal.call(inbox.batch))
            if not self._batch:
                raise StopIteration
        return self._batch.popleft()


@attrs.define(eq=False, repr=False, slots=False)
class Run(Generic[Output]):
    """One turn that this client follows. The client's `stream` and `attach` return one.

    Iterate it for its events. The turn makes progress whether you read them or not.
    """

    _portal: Portal
    _control: backend.RunControl
    _reader: Reader[HighEvent]

    @property
    def session_id(self) -> str:
        """The session's ID. It is empty if the prompt was refused before a session was made."""
        return self._control.session_id

    def __iter__(self) -> Iterator[HighEvent]:
        return self._reader

    def __next__(self) -> HighEvent:
        return next(self._reader)

    def result(self, timeout: float | None = None) -> RunResult[Output]:
        """Wait for the end of the turn, and return its result.

        While it waits, asks that have no handler are rejected.

        Raises:
            RunError: The turn ended without a result.
            TimeoutError: `timeout` seconds have passed. The turn goes on.
        """
        if self._control.terminal:  # This still works once the client is closed.
            return self._control.outcome()
        return self._portal.call(self._control.result, timeout)

    def send(self, text: str) -> bool:
        """Add a message to the turn, which then goes on to its answer.

        Returns False, and posts nothing, if the turn is over. If the server refuses the message,
        it raises `APIError` and the turn goes on.
        """
        return self._portal.call(self._control.send, text)

    def abort(self) -> None:
        """Stop the turn on the server, and wait until it has stopped."""
        self._portal.call(self._control.abort)

    def detach(self) -> None:
        """Let the turn go on after the block is left. It returns when the prompt is sent.

        An ephemeral run cannot be detached, and raises `ValueError`.
        """
        self._portal.call(self._control.detach)

    def reply_permission(
        self, event: PermissionAskedEvent, reply: PermissionReply, message: str | None = None
    ) -> None:
        """Answer a request for permission with `"once"`, `"always"` or `"reject"`.

        A plain `"reject"` ends the turn. With a `message`, the model reads it and goes on. If this
        raises `OpencodeError`, the ask is still open.
        """
        self._portal.call(self._control.reply_permission, event, reply, message)

    def reply_question(self, event: QuestionAskedEvent, answers: Answers) -> None:
        """Answer the agent's questions, with one list of labels for each.

        If this raises, the ask is still open.
        """
        self._portal.call(self._control.answer, event, QuestionAskedEvent, answers)

    def reject_question(self, event: QuestionAskedEvent) -> None:
        """Dismiss the questions, which ends the turn."""
        self._portal.call(self._control.answer, event, QuestionAskedEvent, None)


def control_of(run: Run[Output]) -> backend.RunControl:
    """Return a run's control, for the console. A member would be public."""
    return run._control


@contextlib.contextmanager
def follow(portal: Portal, core: backend.Core, request: backend.RunRequest) -> Iterator[Run]:
    control = core.runs.new(_with_blocking_on_idle(request))
    run: Run = control.shown_as(Run(portal, control, Reader(portal, control.events)))
    try:
        portal.call(core.runs.start, control)
        yield run
    except BaseException as error:
        portal.clean_up(control.leave, error)
        raise
    portal.clean_up(control.leave)


def _with_blocking_on_idle(request: backend.RunRequest) -> backend.RunRequest:
    """Wrap the request's `on_idle` so that it runs in a thread.

    `on_idle` gets a sync `Run`, so even an async one needs a thread from which it can block.
    """
    if not (on_idle := request.handlers.on_idle):
        return request

    def call(run: Run, seconds: float) -> None:
        if inspect.iscoroutine(result := on_idle(run, seconds)):
            asyncio.run(result)

    return attrs.evolve(request, handlers=attrs.evolve(request.handlers, on_idle=call))
