"""Feeds one turn its events, snapshots and time, and carries out its wishes."""

import asyncio
import contextlib
import functools
import math
from collections.abc import Awaitable, Callable

import attrs

from opencode_api import APIError, NotFoundError, OpencodeError, models

from .._errors import Reason, RunError, StreamError
from .._events import ErrorEvent, PermissionAskedEvent, QuestionAskedEvent, ResultEvent, TextEvent
from .._history import is_stored, keep_readable
from .._log import log
from .._options import DEFAULT_IDLE_TIMEOUT, RunOptions
from .._prompt import Prompt
from .._recording import Recorder
from .._redact import redact
from .._turn.inputs import Begin, Brief, Closed, Fail, Gap, Input, Posted, Stop, Tick
from .._turn.state import Turn
from .._turn.wishes import Abort, Close, Effect, Reconcile, Repost, Stalled, Watch, Withdraw
from .answers import Answerer
from .mailbox import Mailbox
from .recovery import take_snapshot
from .sessions import discard_session, wait_until_free
from .shared import Shared, is_passing
from .tasks import Tasks

# For each step of cleaning up: the server may be gone.
CLEAN_UP, CLEAN_UP_IF_LOST = 10.0, 2.0


@attrs.frozen(kw_only=True)
class Job:
    session: models.Session
    prompt_id: str
    prompt: Prompt | None
    """None when attaching."""
    options: RunOptions
    started_at: float
    recorder: Recorder | None


class Driver:
    def __init__(
        self,
        shared: Shared,
        job: Job,
        mailbox: Mailbox,
        terminal: asyncio.Future[ResultEvent | ErrorEvent],
        on_stall: Callable[[float], Awaitable[object]],
    ) -> None:
        self.job = job
        self._mailbox, self._terminal = mailbox, terminal
        self._loop = asyncio.get_running_loop()
        self.posted = asyncio.Event()
        """Set once the prompt needs us no longer."""
        self._shared, self._api, self._session = shared, shared.api, job.session
        self._on_stall = on_stall
        # Work is cancelled when the turn is decided; requests and callbacks get time to finish.
        self._work, self._requests, self._callbacks = (Tasks(self._crashed) for _ in range(3))
        self.answerer = Answerer(
            shared,
            job.session.directory,
            job.options,
            handlers=self._work,
            requests=self._requests,
            report=self.feed,
        )
        self._closing: asyncio.Future[Close] = self._loop.create_future()
        self._connection = shared.stream._connection(job.session.directory)
        self._held_lock: asyncio.Lock | None = None
        self._timer: asyncio.TimerHandle | None = None
        self._wake_at = math.inf
        self.begun = self._lost = False

        brief = brief_for(job.session.id, job.prompt_id, job.options, owned=job.prompt is not None)
        self._turn = Turn(brief)
        if job.recorder:
            job.recorder.start(brief)
        self._mailbox.put(self._turn.prompt)

    async def drive(self) -> None:
        try:
            self._connection.add(self, self._session.id)
            if not self._closing.done():
                self._work.start(self._begin())
            self._arm_timer()
            close = await self._closing
            self._connection.remove(self)
            await self._work.finish()
            self._end(close, await self._clean_up(close))
            self._release()
            await self._callbacks.finish(self._shared.options.drain_grace)
        finally:
            self._release()
            for tasks in (self._work, self._requests, self._callbacks):
                await tasks.finish()

    def feed(self, item: Input) -> None:
        if self._terminal.done():
            return
        now = self._loop.time() - self.job.started_at
        if self.job.recorder:
            self.job.recorder.add(item, now)
        for effect in self._turn.feed(item, now):
            if type(effect) is TextEvent:  # By far the most frequent.
                self._mailbox.put(effect)
            else:
                self._carry_out(effect)
        if type(item) is not models.EventMessagePartDelta:
            self._arm_timer()

    def stop(self, reason: Reason, message: str) -> None:
        self.feed(Stop(reason=reason, message=message))

    def let_go(self) -> None:
        """End the run, and leave the turn alone."""
        message = "the run was left; its turn goes on without it"
        self.feed(Fail(reason="unknown", message=message, leave=True))

    # What the stream feeds

    def on_event(self, event: models.Event) -> None:
        if self.begun:
            self.feed(event)

    def on_child(self, created: models.EventSessionCreated) -> None:
        self.on_event(created)

    def on_reconnect(self, connected: models.Event) -> None:
        if self.begun:
            self.feed(Gap(reconnected=True))

    def on_skipped(self, error: StreamError, session_id: str | None) -> None:
        if self.begun:
            if session_id:
                self.stop("unknown", str(error))
            self.feed(Gap(reconnected=False))

    def on_outage(self, error: OpencodeError, *, final: bool) -> None:
        self._crashed(error)

    # Wishes

    def _carry_out(self, effect: Effect) -> None:
        match effect:
            case Reconcile():
                self._work.start(self._reconcile(effect))
            case Watch():
                self._watch(effect.session_id)
            case Repost():
                log.warning(
                    "session %s has not begun the turn; posting its prompt again", self._session.id
                )
                self._work.start(self._post(with_parts=not effect.stored))
            case Abort():
                self._requests.start(self._abort())
            case Withdraw():
                self.answerer.withdraw(effect.request_id)
            case Stalled():
                self._stalled(effect)
            case Close():
                self._closing.set_result(effect)
            case PermissionAskedEvent() | QuestionAskedEvent():
                self._mailbox.put(effect)
                self.answerer.asked(effect)
            case _:
                self._mailbox.put(effect)

    def _arm_timer(self) -> None:
        if (deadline := self._turn.deadline) < self._wake_at:
            if self._timer:
                self._timer.cancel()
            self._wake_at = deadline
            self._timer = self._loop.call_at(self.job.started_at + deadline, self._wake)

    def _wake(self) -> None:
        self._wake_at = math.inf
        self.feed(Tick())

    def _watch(self, session_id: str) -> None:
        if not self._closing.done():
            self._connection.add(self, session_id)

    async def _begin(self) -> None:
        shared, session, prompt = self._shared, self._session, self.job.prompt
        stored = prompt is None
        if prompt:
            lock = shared.turns.setdefault(session.id, asyncio.Lock())
            await lock.acquire()
            self._held_lock = lock
            if self.job.options.get("message_id"):
                stored = await shared.persistently(
                    lambda: is_stored(self._api, session.id, prompt.message_id)
                )
            if not stored and self.job.options.get("session_id"):
                await wait_until_free(shared, session)
            if not stored and prompt.output:
                await shared.persistently(lambda: keep_readable(self._api, session.id))
        await self._connection.ready(patient=True)
        self.begun = True
        self.feed(Begin(stored=stored))
        if stored:
            self.posted.set()
        else:
            await self._post(with_parts=True)

    async def _post(self, *, with_parts: bool) -> None:
        assert self.job.prompt
        try:
            await self.job.prompt.post(self._api, self._session, with_parts=with_parts)
        except OpencodeError as error:
            if not is_passing(error):
                raise
            log.warning(
                "the prompt to session %s may not have arrived: %s", self._session.id, error
            )
            self.feed(Posted(acknowledged=False))
        else:
            self.feed(Posted(acknowledged=True))
            self.posted.set()

    async def _reconcile(self, wish: Reconcile) -> None:
        log.info("reconciling session %s", self._session.id)
        shared, job = self._shared, self.job
        snapshot = await shared.persistently(
            lambda: take_snapshot(shared, job.session, job.prompt_id, wish, self._watch)
        )
        snapshot.stream_down = not self._connection.is_connected or None
        self.feed(snapshot)
        if snapshot.prompt_stored:
            self.posted.set()

    async def _abort(self) -> None:
        log.info("aborting session %s", self._session.id)
        abort = functools.partial(
            self._api.session.abort, self._session.id, directory=self._session.directory
        )
        try:
            # Once the turn is decided, another try could only hit the next one.
            await self._shared.persistently(abort, unless=self._closing.done)
        except OpencodeError as error:
            log.warning("could not abort session %s: %s", self._session.id, error)

    def _stalled(self, wish: Stalled) -> None:
        if wish.asks:
            ids = ", ".join(ask.id for ask in wish.asks)
            log.warning(
                "session %s has waited %.0f s for an answer to %s",
                self._session.id,
                wish.seconds,
                ids,
            )
        else:
            log.warning(
                "session %s has made no progress for %.0f s", self._session.id, wish.seconds
            )
            self._callbacks.start(self._call_back(wish.seconds))

    async def _call_back(self, seconds: float) -> None:
        try:
            await self._on_stall(seconds)
        except Exception:
            log.exception("on_idle failed")

    # Ending

    def _crashed(self, error: BaseException) -> None:
        """Whatever goes wrong in a task ends the run, so that nobody is left waiting."""
        reason: Reason = "server_lost"
        if isinstance(error, NotFoundError) and error.type == "NotFoundError":
            reason = "session_deleted"
        elif isinstance(error, APIError) and error.status in (400, 409, 413):
            reason = "invalid_request"
        elif not isinstance(error, OpencodeError):
            log.error("a run failed unexpectedly", exc_info=error)
            reason = "unknown"
        self._lost |= reason == "server_lost"
        self.feed(Fail(reason=reason, message=str(error) or repr(error)))

    async def _clean_up(self, close: Close) -> models.Session | None:
        """Returns the session as the turn left it."""
        patience = CLEAN_UP_IF_LOST if self._lost else CLEAN_UP
        if close.abort:
            self._requests.start(self._abort())
        # An abort still on its way would hit the next turn, and a reject would wake this one.
        await self._requests.finish(patience)
        for ask in close.reject:
            self.answerer.reject(ask)
        await self._requests.finish(patience)

        session = None
        if not self._lost:
            with contextlib.suppress(OpencodeError):
                session = await self._api.session.get(self._session.id, timeout=patience)
        if self.job.options.get("ephemeral"):
            await discard_session(self._shared, self._session, patience)
        return session

    def _end(self, close: Close, session: models.Session | None) -> None:
        output_type = self.job.prompt and self.job.prompt.output
        output = complaint = None
        if output_type and close.succeeded:
            try:
                output = output_type.validate(self._turn.structured)
            except Exception as error:  # A user's own validator may raise anything.
                complaint = f"the output does not fit its schema: {error}"

        closed = Closed(session=session, complaint=complaint)
        if self.job.recorder:
            self.job.recorder.add(closed, self._loop.time() - self.job.started_at)
        event = self._turn.close(closed)
        if event.kind == "error":  # Some providers quote the key that they refuse.
            reason, message, *details = event.error.args
            error_shown = RunError(reason, redact(message, self._shared.secrets), *details)
            event = attrs.evolve(event, error=error_shown)
        elif output_type:
            event = attrs.evolve(event, result=attrs.evolve(event.result, output=output))
        self._mailbox.put(event)
        self._terminal.set_result(event)

    def _release(self) -> None:
        self._connection.remove(self)
        if self._timer:
            self._timer.cancel()
        if self._held_lock:
            self._held_lock.release()
            self._held_lock = None
        self.posted.set()
        self._mailbox.close()
        self._terminal.cancel()  # Only if the loop is shutting down under us.


def brief_for(session_id: str, prompt_id: str, options: RunOptions, *, owned: bool) -> Brief:
    return Brief(
        session_id=session_id,
        prompt_id=prompt_id,
        owned=owned,
        timeout=options.get("timeout"),
        idle_timeout=options.get("idle_timeout", DEFAULT_IDLE_TIMEOUT),
        max_cost=options.get("max_cost"),
        max_steps=options.get("max_steps"),
    )
