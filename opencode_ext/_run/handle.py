"""The caller's side of a run: opening it, reading it, and leaving it."""

from __future__ import annotations

import asyncio
from collections.abc import AsyncIterator
from typing import Generic

from opencode_api import models

from .._events import (
    AskEvent,
    ErrorEvent,
    HighEvent,
    PermissionAskedEvent,
    QuestionAskedEvent,
    ResultEvent,
)
from .._options import Answers, PermissionReply, Reject, RunOptions
from .._preflight import Unacceptable
from .._prompt import Prompt
from .._recording import Recorder
from .._results import Output, RunResult
from .._threads import call_handler
from .._turn.inputs import Closed, Fail
from .._turn.state import Turn
from .answers import Answer
from .driver import CLEAN_UP, Driver, Job, brief_for
from .mailbox import Mailbox
from .sessions import find_turn
from .shared import Shared


class AsyncRun(Generic[Output]):
    """One turn under way. Iterate it for its events; it makes progress whether you do or not."""

    def __init__(self, shared: Shared, prompt: Prompt | None, options: RunOptions) -> None:
        self._shared, self._prompt, self._options = shared, prompt, options
        self._loop = asyncio.get_running_loop()
        self._mailbox = Mailbox()
        self._terminal: asyncio.Future[ResultEvent | ErrorEvent] = self._loop.create_future()
        self._driver: Driver | None = None
        self._opening: asyncio.Timeout | None = None
        self._opened = asyncio.Event()
        self._detached = prompt is None
        self._left = False
        self._grace: asyncio.TimerHandle | None = None
        self._task = asyncio.create_task(self._live(), name="opencode-ext-run")

    @property
    def session_id(self) -> str:
        """Empty if the prompt was refused before a session was made."""
        return (
            self._driver.job.session.id if self._driver else self._options.get("session_id") or ""
        )

    def __aiter__(self) -> AsyncIterator[HighEvent]:
        return self._mailbox

    async def __anext__(self) -> HighEvent:
        return await anext(self._mailbox)

    async def result(self, timeout: float | None = None) -> RunResult[Output]:
        """Wait for the end, and return the result or raise `RunError`.

        Meanwhile, asks that have no handler are rejected. `timeout` ends only the wait, with
        `TimeoutError`.
        """
        if self._driver and not self._terminal.done():
            with self._driver.answerer.unattended():
                await asyncio.wait([self._terminal], timeout=timeout)
        if not self._terminal.done():
            raise TimeoutError(f"the run is still going after {timeout} s")
        return self._outcome()

    def _outcome(self) -> RunResult[Output]:
        event = self._terminal.result()
        if event.kind == "error":
            raise event.error
        return event.result

    async def abort(self) -> None:
        """Stop the turn on the server, and wait until it has stopped."""
        if self._driver:
            self._driver.stop("aborted", "the run was aborted")
            await asyncio.wait([self._terminal])

    async def detach(self) -> None:
        """Let the turn go on once this block is left. Returns when the prompt is posted."""
        if self._options.get("ephemeral"):
            raise ValueError("an ephemeral run cannot be detached: nobody would delete its session")
        self._detached = True
        if self._driver:
            await self._driver.posted.wait()

    async def reply_permission(
        self, event: PermissionAskedEvent, reply: PermissionReply, message: str | None = None
    ) -> None:
        """A plain `"reject"` ends the turn. With a `message`, the model reads it and goes on."""
        if message is not None and reply != "reject":
            raise ValueError('a message goes only with "reject"')
        await self._answer(event, PermissionAskedEvent, Reject(message) if message else reply)

    async def reply_question(self, event: QuestionAskedEvent, answers: Answers) -> None:
        """`answers` holds one list of labels for each question."""
        await self._answer(event, QuestionAskedEvent, answers)

    async def reject_question(self, event: QuestionAskedEvent) -> None:
        """Dismiss the questions, which ends the turn."""
        await self._answer(event, QuestionAskedEvent, None)

    async def _answer(self, event: AskEvent, kind: type[AskEvent], answer: Answer) -> None:
        if not isinstance(event, kind):
            raise TypeError(f"event must be a {kind.__name__}, not {type(event).__name__}")
        if self._driver:
            await self._driver.answerer.answer(event.request, answer)

    async def _enter(self) -> None:
        await self._opened.wait()
        if not self._driver and not self._terminal.done():
            await self._task  # Raises what went wrong.

    async def _leave(self) -> None:
        """Everything is set in motion before the first await, so a second cancel skips nothing."""
        if not self._left:
            self._left = True
            if self._driver:
                self._wind_down(self._driver)
            elif self._opening and not self._opening.expired():
                # A session that is being made can be deleted only once its ID is known.
                self._opening.reschedule(
                    self._loop.time() + (CLEAN_UP if self._options.get("ephemeral") else 0)
                )
        if not self._task.done():
            await asyncio.wait([self._task])

    def _wind_down(self, driver: Driver) -> None:
        if self._terminal.done():
            return
        if self._detached:
            driver.let_go()
            if self._prompt:
                self._shared.note_fired(self.session_id, self._prompt.message_id)
        else:
            grace = self._shared.options.drain_grace if driver.begun else 0
            self._grace = self._loop.call_later(
                grace, driver.stop, "aborted", "the run was left before its end"
            )

    async def _live(self) -> None:
        started_at, recorder = self._loop.time(), None
        try:
            if path := self._options.get("record"):
                recorder = Recorder(path, self._shared.secrets)
            if not (found := await self._find_turn(recorder)):
                return
            job = Job(
                session=found[0],
                prompt_id=found[1],
                prompt=self._prompt,
                options=self._options,
                started_at=started_at,
                recorder=recorder,
            )
            self._driver = Driver(self._shared, job, self._mailbox, self._terminal, self._on_stall)
            if self._left:
                self._driver.stop("aborted", "the run was left before it began")
            self._opened.set()
            await self._driver.drive()
        finally:
            if self._grace:
                self._grace.cancel()
            if recorder:
                recorder.close()
            self._mailbox.close()
            self._opened.set()

    async def _find_turn(self, recorder: Recorder | None) -> tuple[models.Session, str] | None:
        """The session and the prompt's ID. A refusal is told as a run of two events."""
        timeout = self._options.get("timeout")
        refusal = Fail(reason="aborted", message="the run was left before it began")
        try:
            async with asyncio.timeout(timeout) as self._opening:
                if not self._left:
                    return await find_turn(self._shared, self._prompt, self._options)
        except Unacceptable as error:
            refusal = Fail(reason="invalid_request", message=str(error))
        except TimeoutError:
            if not self._left:
                refusal = Fail(
                    reason="timeout",
                    message=f"the server did not answer within timeout={timeout} s",
                )
        finally:
            self._opening = None

        prompt_id = self._prompt.message_id if self._prompt else ""
        brief = brief_for(self.session_id, prompt_id, self._options, owned=False)
        turn = Turn(brief)
        turn.feed(refusal, 0)
        if recorder:
            recorder.start(brief)
            recorder.add(refusal, 0)
            recorder.add(Closed(), 0)
        self._terminal.set_result(turn.close(Closed()))
        self._mailbox.put(turn.prompt)
        self._mailbox.put(self._terminal.result())
        return None

    async def _on_stall(self, seconds: float) -> None:
        if on_idle := self._options.get("on_idle"):
            await call_handler(on_idle, self, seconds)
