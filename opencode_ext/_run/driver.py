"""Follows one turn: feeds its fold, carries out the fold's commands, and cleans up after it."""

import asyncio
import contextlib
import math
from collections.abc import Awaitable, Callable

from opencode_api import APIError, NotFoundError, OpencodeError
from opencode_api._runtime import Masker, Record, RetryPolicy, urgently

from .._errors import Reason
from .._events import HighEvent, PermissionAskedEvent, QuestionAskedEvent, TextEvent
from .._files.place import FilesError
from .._ids import new_message_id
from .._prompt.request import Handlers
from .._results import AskRequest
from .._util.log import log
from .._util.tasks import Tasks
from .answers import Answerer
from .backend import Answer, Fold, InvalidRequest, Turn
from .fold.commands import Abort, BackendCommand, Close, Effect, Review, Stalled, Withdraw
from .fold.signals import Accepted, Closed, Fail, Posted, Sent, Tick
from .notices import masked
from .peers import Peers
from .recording import Recorder
from .review import OutputReview

# Seconds for each step of cleaning up: the server may be gone.
CLEAN_UP, CLEAN_UP_IF_LOST = 10.0, 2.0


class Driver:
    def __init__(
        self,
        turn: Turn,
        fold: Fold,
        handlers: Handlers,
        *,
        peers: Peers,
        retry: RetryPolicy,
        started_at: float,
        recorder: Recorder | None,
        review: OutputReview | None,
        masker: Masker,
        emit: Callable[[HighEvent], None],
        on_stall: Callable[[float], Awaitable[None]],
    ) -> None:
        self.turn, self.fold = turn, fold
        self._retry, self._started_at, self._recorder = retry, started_at, recorder
        self._masker, self._emit, self._on_stall = masker, emit, on_stall
        self._review = review
        self._loop = asyncio.get_running_loop()
        # Work is cancelled when the turn ends; requests and callbacks get time to finish.
        self._work, self._requests, self._callbacks = (Tasks(self.fail) for _ in range(3))
        self.answerer = Answerer(
            fold,
            handlers,
            is_onlooker=turn.is_stored,
            peers=peers,
            send=self._send_answer,
            report=self.feed,
            deciding=self._work,
            requests=self._requests,
        )
        self._close: Close | None = None
        self._ended = asyncio.Event()
        self._timer: asyncio.TimerHandle | None = None
        self._wake_at = math.inf
        self._patience = CLEAN_UP

    @property
    def now(self) -> float:
        return self._loop.time() - self._started_at

    def begin(self, wait_for_turn: Callable[[], Awaitable[None]]) -> None:
        async def follow() -> None:
            await wait_for_turn()
            await self.turn.follow(self)

        self._work.start(follow())
        self._arm_timer()

    async def ending(self) -> Close:
        await self._ended.wait()
        assert self._close
        return self._close

    def feed(self, item: Record) -> None:
        if self._close:
            return
        now = self._loop.time() - self._started_at
        if self._recorder:
            self._recorder.add(item, now)
        effects = self.fold.feed(item, now)
        if len(effects) == 1 and type(text := effects[0]) is TextEvent:  # By far the most frequent.
            self._emit(text)
            return
        # A review feeds the fold again, and what that gives must come after these.
        for effect in sorted(effects, key=lambda each: type(each) is Review):
            self._carry_out(effect)
        self._arm_timer()

    def send(self, text: str) -> asyncio.Task[None]:
        """Add a message to the turn, which then goes on to its answer."""
        message_id = new_message_id()

        async def post() -> None:
            await self._retry.run(lambda: self.turn.send(message_id, text))
            self.feed(Posted(acknowledged=True))

        self.feed(Sent(message_id=message_id))
        return self._work.start(post())

    def fail(self, error: BaseException) -> None:
        """Whatever goes wrong in a task ends the run, so that nobody is left waiting."""
        reason: Reason = "server_lost"
        is_refusal = isinstance(error, APIError) and error.status in (400, 409, 413)
        if is_refusal or isinstance(error, InvalidRequest | FilesError):
            reason = "invalid_request"
        elif not isinstance(error, OpencodeError):
            log.error("a run failed unexpectedly", exc_info=error)
            reason = "unknown"
        else:
            self._patience = CLEAN_UP_IF_LOST
        self.feed(Fail(reason=reason, message=str(error) or repr(error)))

    async def clean_up(self, close: Close, *, delete_session: bool) -> Closed:
        self.answerer.withdraw_all()
        if close.abort:
            self._carry_out(Abort())
        await self._work.finish()
        # An abort still on its way would hit the next turn, and a reject would wake this one.
        await self._requests.finish(self._patience)
        if close.reject_asks:
            self.answerer.reject_the_rest()
            await self._requests.finish(self._patience)

        files = await self.turn.tracker.close(self.fold.work(), is_left=close.is_left)
        closed = Closed(changed_files=files)
        with contextlib.nullcontext() if close.succeeded else urgently():
            if self._patience == CLEAN_UP:
                with contextlib.suppress(OpencodeError):
                    closed.session = await self.turn.session(CLEAN_UP)
                with contextlib.suppress(OpencodeError, TimeoutError):
                    async with asyncio.timeout(CLEAN_UP):
                        closed.note = await self.turn.tidy()
            if delete_session:
                await self._delete_session()
        return closed

    async def finish(self, grace: float) -> None:
        """End every task, giving callbacks `grace` seconds."""
        if self._timer:
            self._timer.cancel()
        self.answerer.withdraw_all()
        await self._callbacks.finish(grace)
        await self._work.finish()
        await self._requests.finish()

    def _carry_out(self, effect: Effect) -> None:
        match effect:
            case BackendCommand():
                self.turn.carry_out(effect)
            case Abort():
                with urgently():
                    self._requests.start(self._interrupt())
            case Withdraw():
                self.answerer.withdraw(effect.request_id)
            case Stalled():
                self._report_stall(effect.seconds)
            case Review():
                text = self._review and self._review.follow_up(self.fold, effect.complaint)
                self.send(text) if text else self.feed(Accepted())
            case Close():
                self._close = effect
                self._ended.set()
            case PermissionAskedEvent() | QuestionAskedEvent():
                self.turn.tracker.asked(effect.request)
                self._emit(effect)
                self.answerer.asked(effect)
            case _:
                inner = effect.event if effect.kind == "subagent" else effect
                if self.turn.tracker.mark and inner.kind in ("tool_use", "tool_result"):
                    self._requests.start(self.turn.tracker.publish(self.fold.work))
                self._emit(masked(effect, self._masker))

    def _arm_timer(self) -> None:
        if (deadline := self.fold.deadline) < self._wake_at:
            if self._timer:
                self._timer.cancel()
            self._wake_at = deadline
            self._timer = self._loop.call_at(self._started_at + deadline, self._wake)

    def _wake(self) -> None:
        self._wake_at = math.inf
        self.feed(Tick())

    async def _send_answer(self, request: AskRequest, answer: Answer) -> bool:
        # Safe to repeat: an ask takes one answer, and then is gone.
        return await self._retry.run(lambda: self.turn.answer(request, answer))

    async def _interrupt(self) -> None:
        log.info("aborting session %s", self.turn.session_id)
        try:
            # Once the turn has ended, another try could only hit the next one.
            await self._retry.run(self.turn.interrupt, unless=self._ended.is_set)
        except OpencodeError as error:
            log.warning("could not abort session %s: %s", self.turn.session_id, error)

    async def _delete_session(self) -> None:
        """A failure must not replace the run's own outcome."""
        try:
            async with asyncio.timeout(self._patience):
                await self._retry.run(self.turn.delete_session)
        except NotFoundError:
            pass
        except (OpencodeError, TimeoutError) as error:
            log.error("could not delete the ephemeral session %s: %r", self.turn.session_id, error)

    def _report_stall(self, seconds: float) -> None:
        session_id = self.turn.session_id
        if ids := ", ".join(ask.request.id for ask in self.fold.asks.pending):
            log.warning(
                "session %s has waited %.0f s for an answer to %s", session_id, seconds, ids
            )
        else:
            log.warning("session %s has made no progress for %.0f s", session_id, seconds)
            self._callbacks.start(self._call_back(seconds))

    async def _call_back(self, seconds: float) -> None:
        try:
            await self._on_stall(seconds)
        except Exception:
            log.exception("on_idle failed")
