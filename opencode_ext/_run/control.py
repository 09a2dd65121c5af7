"""One run, from the call to its terminal event. `AsyncRun` and `Run` are faces on this."""

import asyncio
import contextlib
from collections.abc import Awaitable, Callable, Sequence
from typing import Any, TypeVar

import attrs

from opencode_api import OpencodeError
from opencode_api._runtime import Masker

from .._adapter import Answer
from .._errors import RunError
from .._events import AskEvent, ErrorEvent, HighEvent, PermissionAskedEvent, ResultEvent
from .._prompt.options import PermissionReply, Reject
from .._prompt.prompt import Prompt
from .._prompt.request import RunRequest
from .._results import RunResult
from .._session.refusals import refusals
from .._session.server import Server
from .._session.start.preflight import Misfit
from .._session.turn import Turn, open_turn
from .._turn.driver import described, first_event
from .._turn.effects import Close
from .._turn.fold import Fold
from .._turn.lifecycle import Failure, Phase, terminal_event
from .._turn.signals import Closed, Fail, Stop, TurnSpec
from .._util.latch import Latch
from .._util.log import note_caller, warn
from .._util.restarts import may_restart
from .._util.tasks import CANCEL_PATIENCE
from .._util.threads import call_handler, in_thread
from .coordinator import Coordinator
from .hook_calls import waits_for_the_caller
from .masking import holds_no_secret, masked
from .observers import observe
from .queue import EventQueue
from .recording import Recorder
from .review import OutputReview, Verdict
from .run_driver import CLEAN_UP, RunDriver

Face = TypeVar("Face")

LEFT = "the run was left before its end"


class RunControl:
    """One run, from the opening of its session to its outcome.

    Any thread may make one and read its outcome. The rest is for the event loop.
    """

    def __init__(
        self,
        request: RunRequest,
        find_server: Callable[[], Awaitable[Server]],
        *,
        coordinator: Coordinator,
        masker: Masker,
        drain_grace: float,
        observers: Sequence[Callable[..., Any]],
    ) -> None:
        self.request = request
        self.events = EventQueue()
        self.terminal: ResultEvent | ErrorEvent | None = None
        self._fold: type[Fold[Any]] | None = None
        self._find_server, self._coordinator, self.masker = find_server, coordinator, masker
        self._drain_grace = drain_grace
        self._review: OutputReview | None = None
        own = [] if request.handlers.on_event is None else [request.handlers.on_event]
        self._observers = [(observer, EventQueue()) for observer in (*observers, *own)]
        self._observing: list[asyncio.Task[None]] = []
        self._face: object = None
        self._forget_secrets: Callable[[], None] = lambda: None
        self._task: asyncio.Task[None] | None = None
        self._driver: RunDriver | None = None
        self._opening: asyncio.Timeout | None = None
        self._opened, self._ended = Latch(), Latch()
        self._detached = request.prompt is None
        self._left_because: str | None = None
        self._grace: asyncio.TimerHandle | None = None

    def shown_as(self, face: Face) -> Face:
        """Remember the object that the caller holds, since `on_idle` gets that very one."""
        self._face = face
        return face

    @property
    def session_id(self) -> str:
        return self._driver.turn.session.id if self._driver else self.request.session.id or ""

    @property
    def pending_asks(self) -> list[AskEvent]:
        if not self._driver or self._driver.ending:
            return []
        return [ask.event for ask in self._driver.fold.asks.pending]

    @property
    def directory(self) -> str:
        return self._driver.turn.session.directory if self._driver else ""

    # What the caller does

    async def open(self, prompt: Prompt | None, on_done: Callable[[], None]) -> None:
        """Start the run, and return once it has a session or has been refused."""
        note_caller()
        self._forget_secrets = self.masker.hold(prompt.hooks.secrets if prompt else ())
        self._observing = [
            asyncio.create_task(observe(queue, observer), name="opencode-ext-run")
            for observer, queue in self._observers
        ]
        self._task = asyncio.create_task(self._live(prompt), name="opencode-ext-run")
        self._task.add_done_callback(lambda _: on_done())
        await self._opened.wait()
        if not self._driver and not self.terminal:
            await self._task  # Raises what went wrong.

    async def result(self, timeout: float | None) -> RunResult[Any]:
        if self._driver and not self._ended.is_set:
            with self._driver.answerer.unattended(), contextlib.suppress(TimeoutError):
                async with asyncio.timeout(timeout):
                    await self._ended.wait()
        if not self._ended.is_set:
            raise TimeoutError(f"the run is still going after {timeout} s")
        return self.outcome()

    def outcome(self) -> RunResult[Any]:
        if not self.terminal:
            raise RuntimeError("the run's event loop was shut down before the run had ended")
        if self.terminal.kind == "error":
            raise self.terminal.error
        return self.terminal.result

    async def abort(self) -> None:
        self.stop()
        await self._ended.wait()

    def stop(self) -> None:
        why = "the run was aborted"
        self._stop(why) if self._driver else self._stop_opening(why)

    async def send(self, text: str) -> bool:
        if not isinstance(text, str):
            raise TypeError(f"text must be str, not {type(text).__name__}")
        if not text.strip():
            raise ValueError("the message is empty")
        if not self._driver:
            return False
        await self._driver.turn.posted.wait()
        if self._driver.ending or self._driver.fold.lifecycle.phase is not Phase.RUNNING:
            return False
        await self._driver.send(text)
        return True

    async def detach(self) -> None:
        if self.request.session.ephemeral:
            raise ValueError("an ephemeral run cannot be detached: nobody would delete its session")
        if self.request.prompt and (options := self.request.prompt.hooks.needing_this_process):
            raise ValueError(
                f"a run with {options[0]} cannot be detached: its turn needs this process"
            )
        self._detached = True
        if self._driver:
            await self._driver.turn.posted.wait()

    def hand_over_on_leaving(self) -> None:
        """Have leaving the run act as a crash would: its turn goes on, and waits for a takeover."""
        self._detached = True
        if self._driver:
            self._driver.turn.registration.keep_for_a_takeover()

    async def reply_permission(
        self, event: PermissionAskedEvent, reply: PermissionReply, message: str | None
    ) -> None:
        if message is not None and reply != "reject":
            raise ValueError('a message goes only with "reject"')
        await self.answer(event, PermissionAskedEvent, Reject(message) if message else reply)

    async def answer(self, event: AskEvent, kind: type[AskEvent], answer: Answer) -> None:
        if not isinstance(event, kind):
            raise TypeError(f"event must be a {kind.__name__}, not {type(event).__name__}")
        if self._driver:
            await self._driver.answerer.answer_for_caller(event.request, answer)

    async def leave(self, error: BaseException | None = None) -> None:
        """End the run because the caller's block has ended.

        An interrupt may end the process, so it gets no grace.
        """
        is_interrupt = not isinstance(error, Exception | GeneratorExit | None)
        try:
            await self.give_up(LEFT, grace=0 if is_interrupt else self._drain_grace)
            if self._observing:
                await asyncio.wait(
                    self._observing, timeout=CANCEL_PATIENCE if is_interrupt else None
                )
        finally:
            for task in self._observing:
                task.cancel()
            if self._task:  # Its clean-up may outlast a caller who is interrupted.
                self._task.add_done_callback(lambda _: self._forget_secrets())
            if not self._task or self._task.done():
                self._forget_secrets()
        if self._driver and (warning := self._driver.warning):
            warn(warning)

    async def give_up(self, why: str, *, grace: float = 0) -> None:
        """Stop the run, and wait for it to end.

        Everything is set in motion before the first await, so a second cancel skips nothing.
        """
        if self._driver:
            self._wind_down(self._driver, why, grace)
        else:
            self._stop_opening(why)
        if self._task and not self._task.done():
            await asyncio.wait([self._task])

    def _stop_opening(self, why: str) -> None:
        if self._opening and not self._opening.expired() and not self._left_because:
            # A session that is being made can be deleted only once its ID is known.
            patience = CLEAN_UP if self.request.session.ephemeral else 0
            self._opening.reschedule(asyncio.get_running_loop().time() + patience)
        self._left_because = self._left_because or why

    def _wind_down(self, driver: RunDriver, why: str, grace: float) -> None:
        phase = driver.fold.lifecycle.phase
        if driver.ending:
            return
        if self._detached and phase is not Phase.STOPPING:
            message = "the run was left; its turn goes on without it"
            driver.feed(Fail(reason="detached", message=message, leave=True))
            driver.turn.let_go()
        elif grace and phase in (Phase.RUNNING, Phase.IN_REVIEW):
            self._grace = self._grace or asyncio.get_running_loop().call_later(
                grace, self._stop, why
            )
        else:
            self._stop(why)

    def _stop(self, why: str) -> None:
        if self._driver:
            self._driver.feed(Stop(reason="aborted", message=why))

    # The run's own task

    async def _live(self, prompt: Prompt | None) -> None:
        started_at, recorder = asyncio.get_running_loop().time(), None
        try:
            if self.request.record:
                recorder = Recorder(self.request.record, self.masker)
            try:
                async with contextlib.AsyncExitStack() as connections:
                    turn = await self._open_turn(prompt, connections)
                    if isinstance(turn, Failure):
                        self._refuse(turn, prompt, recorder)
                    else:
                        await self._drive(turn, started_at, recorder)
            except Exception as error:
                # Until it has a session, the call itself raises what the caller can act on.
                if not self._opened.is_set and isinstance(
                    error, OpencodeError | Misfit | Warning | ImportError
                ):
                    raise
                if not self.terminal:
                    self._refuse(Failure("unknown", described(error)), prompt, recorder, error)
        finally:
            if self._grace:
                self._grace.cancel()
            if recorder:
                recorder.close()
            self._face = None
            self.events.close()
            for _, queue in self._observers:
                queue.close()
            self._opened.set()
            self._ended.set()

    async def _open_turn(
        self, prompt: Prompt | None, connections: contextlib.AsyncExitStack
    ) -> Turn | Failure:
        if prompt and waits_for_the_caller(self.request.session.id):
            why = "a hook or a function cannot begin a run in the session that waits for it"
            return Failure("invalid_request", why)
        timeout, opening = self.request.limits.timeout, asyncio.timeout(self.request.limits.timeout)
        try:
            async with opening as self._opening, self._coordinator.in_order("open", self.request):
                if not self._left_because:
                    with refusals():
                        server = await self._find_server()
                        self._fold = server.adapter.fold
                        if prompt and server.host:
                            prompt = await self._with_mcp_tools(prompt, connections)
                        return await open_turn(server, self.request.session, prompt)
        except RunError as error:
            return Failure(error.reason, error.message)
        except TimeoutError:
            if not opening.expired():
                raise
        finally:
            self._opening = None
        if self._left_because:
            return Failure("aborted", self._left_because)
        return Failure("timeout", f"the server did not answer within timeout={timeout} s")

    async def _with_mcp_tools(
        self, prompt: Prompt, connections: contextlib.AsyncExitStack
    ) -> Prompt:
        if not (toolbox := prompt.hooks.functions) or not toolbox.servers:
            return prompt
        from .mcp_connections import connected

        toolbox = await connections.enter_async_context(connected(toolbox, self.masker))
        return attrs.evolve(prompt, hooks=attrs.evolve(prompt.hooks, functions=toolbox))

    def _refuse(
        self,
        failure: Failure,
        prompt: Prompt | None,
        recorder: Recorder | None,
        cause: BaseException | None = None,
    ) -> None:
        """End a run that has no turn to follow, with a start event and an error event."""
        prompt_id, text = (prompt.message_id, prompt.text) if prompt else ("", "")
        if not self._opened.is_set:
            self._announce(self._spec(self.session_id, prompt_id, text, stored=False), recorder)
        if recorder:
            recorder.add(Fail(reason=failure.reason, message=failure.message), 0)
            recorder.add(Closed(), 0)
        nothing: RunResult = RunResult(session_id=self.session_id, prompt_id=prompt_id)
        self._end(terminal_event(nothing, failure), cause)

    async def _drive(self, turn: Turn, started_at: float, recorder: Recorder | None) -> None:
        if turn.own and turn.own.output:
            is_text, retries = turn.own.output_mode == "text", self.request.output_retries
            self._review = OutputReview(turn.own.output, is_text=is_text, retries=retries)
        spec = self._spec(turn.session.id, *turn.prompt, stored=turn.is_stored)
        if own := turn.own:
            spec = attrs.evolve(
                spec,
                price=own.prices.per_million,
                output_tool=own.output_tool,
                falls_back=bool(own.fallbacks) or None,
                checks_result=bool(own.hooks.before_finish) or None,
                may_be_shared=bool(own.is_resumable and turn.session.server.host) or None,
                decides_calls=bool(own.hooks.before_tool) or None,
            )
        driver = self._driver = RunDriver(
            turn,
            spec,
            self._emit if self._observers else self.events.put,
            self.masker,
            started_at=started_at,
            record=recorder.add if recorder else None,
            handlers=self.request.handlers,
            coordinator=self._coordinator,
            review=self._review,
            on_stall=self._on_stall,
        )
        may_restart.set(lambda: not turn.has_begun or self.terminal is not None)
        self._announce(spec, recorder)
        try:
            async with contextlib.AsyncExitStack() as held:
                self._coordinator.add(driver.answerer)
                held.callback(self._coordinator.remove, driver.answerer)
                lock = self._coordinator.lock_of(self.session_id)
                driver.begin(None if turn.is_stored else lambda: held.enter_async_context(lock))
                if self._left_because:
                    self._wind_down(driver, self._left_because, grace=0)
                close = await self._ending(driver)
                closed = await driver.clean_up(close, delete_session=self.request.session.ephemeral)
                self._end(await self._conclude(driver, close, closed), driver.fault or driver.cause)
        finally:
            turn.posted.set()
            await driver.finish(self._drain_grace)

    async def _ending(self, driver: RunDriver) -> Close:
        try:
            return await driver.ended()
        except asyncio.CancelledError:
            # Only a loop that shuts down cancels this task, and it waits for the clean-up.
            message = "the event loop was shut down"
            driver.feed(Fail(reason="aborted", message=message, leave=self._detached))
            if self._detached:
                driver.turn.let_go()
            return await driver.ended()

    def _spec(self, session_id: str, prompt_id: str, text: str, *, stored: bool) -> TurnSpec:
        return TurnSpec(
            session_id=session_id,
            prompt_id=prompt_id,
            text=text,
            owned=self.request.prompt is not None,
            stored=stored,
            reviews=self._review is not None,
            tells_input=True,
            **attrs.asdict(self.request.limits),
        )

    def _announce(self, spec: TurnSpec, recorder: Recorder | None) -> None:
        if recorder:
            recorder.start(spec, self._fold)
        self._emit(first_event(spec))
        self._opened.set()

    def _emit(self, event: HighEvent) -> None:
        self.events.put(event)
        for _, queue in self._observers:
            queue.put(event)

    async def _conclude(
        self, driver: RunDriver, close: Close, closed: Closed
    ) -> ResultEvent | ErrorEvent:
        verdict, review = Verdict(), self._review if close.succeeded else None
        if review:
            with driver.guarded():
                verdict = await in_thread(review.verdict, driver.fold.reply())
        raw = verdict.raw if review and (review.is_text or driver.spec.output_tool) else None
        complaint = verdict.complaint or driver.chances.complaint
        event = driver.close(attrs.evolve(closed, output=raw, complaint=complaint))
        if event.kind == "result" and review:
            return attrs.evolve(event, result=attrs.evolve(event.result, output=verdict.value))
        return event

    def _end(self, event: ResultEvent | ErrorEvent, cause: BaseException | None) -> None:
        terminal = masked(event, self.masker)
        assert terminal.kind == "result" or terminal.kind == "error"
        if terminal.kind == "error" and cause and holds_no_secret(cause, self.masker):
            terminal.error.__cause__ = cause
        self.terminal = terminal
        self._emit(terminal)
        self.events.close()
        self._ended.set()

    async def _on_stall(self, seconds: float) -> None:
        if on_idle := self.request.handlers.on_idle:
            await call_handler(on_idle, self._face, seconds)
