"""What a run does to its turn beyond following it: answers, aborts, reviews and the clean-up."""

import asyncio
import contextlib
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Coroutine, Iterator
from typing import Any

from opencode_api import NotFoundError, OpencodeError
from opencode_api._runtime import Masker, Record, urgently

from .._events import HighEvent, RetryEvent
from .._ids import new_message_id
from .._prompt.attachments import Attachment
from .._prompt.prompt import Prompt
from .._prompt.request import Handlers
from .._results import RunResult
from .._session.turn import Turn
from .._tool_events import TOO_DEEP
from .._turn.effects import Abort, Close, Command, Review, Stalled, Withdraw
from .._turn.lifecycle import Phase
from .._turn.signals import Accepted, Capped, Closed, Posted, Sent, Stop, TurnSpec, Unsent
from .._util.depth import too_deep
from .._util.log import log
from .._util.tasks import Tasks
from .answers import Answerer
from .coordinator import Coordinator
from .follower import Follower, reason_for
from .hooks import HookCalls
from .masking import masked
from .review import OutputReview
from .second_chances import SecondChances

# Each step of cleaning up has so many seconds, since the server may be gone.
CLEAN_UP, CLEAN_UP_IF_LOST = 10.0, 2.0
# Seconds. If the provider asks for a longer wait, a run takes its next model.
LONGEST_WAIT = 30.0


class RunDriver(Follower):
    def __init__(
        self,
        turn: Turn,
        spec: TurnSpec,
        emit: Callable[[HighEvent], None],
        masker: Masker,
        *,
        started_at: float,
        record: Callable[[Record, float], None] | None,
        handlers: Handlers,
        coordinator: Coordinator,
        review: OutputReview | None,
        on_stall: Callable[[float], Awaitable[None]],
    ) -> None:
        super().__init__(turn, spec, emit, masker, started_at=started_at, record=record)
        self._retry, self._on_stall = turn.session.server.retry, on_stall
        own = turn.own or Prompt()
        self.chances, self._hooks = SecondChances(own, review), HookCalls(own.hooks, self, masker)
        turn.answer = self._hooks.answer
        self._budget, self._is_capped = own.hooks.budget, False
        self._hides_output = own.hooks.after_tool is not None
        # Work is cancelled when the turn ends, and these two get time to finish.
        self._requests, self._callbacks = Tasks(self.fail), Tasks(self.fail)
        self.answerer = Answerer(
            self.fold,
            handlers,
            is_onlooker=turn.is_stored,
            coordinator=coordinator,
            send=turn.session.answer,
            report=self.feed,
            deciding=self._work,
            requests=self._requests,
        )

    def feed(self, item: Record) -> None:
        if not (self._budget or self._hides_output):
            return super().feed(item)
        self._keep_to_the_budget()  # Another run may have used it up.
        super().feed(self.fold.without_raw_output(item) if self._hides_output else item)
        return self._keep_to_the_budget()

    async def send(self, text: str) -> None:
        """Adds a message to the turn. If the server refuses it, the turn goes on without it."""
        task = self._work.start(self._post(text))
        await asyncio.wait([task])
        if not task.cancelled() and (refusal := task.result()):
            raise refusal

    async def clean_up(self, close: Close, *, delete_session: bool) -> Closed:
        """Each step is taken even if an earlier one has failed."""
        is_lost = self.cause is not None and reason_for(self.cause) == "server_lost"
        patience, closed = CLEAN_UP_IF_LOST if is_lost else CLEAN_UP, Closed()
        self.answerer.withdraw_all()
        if close.abort and self.turn.has_begun:
            self._carry_out(Abort())
        await self._work.finish()
        # An abort still on its way would hit the next turn, and a reject would wake this one.
        await self._requests.finish(patience)
        with self.guarded():
            if close.reject_asks:
                self.answerer.reject_the_rest()
                await self._requests.finish(patience)
        with self.guarded(), contextlib.suppress(OpencodeError):
            closed.stop = await self.turn.registration.give_back(may_go_on=close.abort)
        with self.guarded():
            closed.changed_files = await self.turn.tracker.close(
                self.fold.work(), is_left=close.is_left
            )
        with contextlib.nullcontext() if close.succeeded else urgently():
            if not is_lost:
                # The stream has told of the session too.
                with self.guarded(), contextlib.suppress(OpencodeError):
                    closed.session = (await self.turn.session.refresh(CLEAN_UP)).public()
                with self.guarded(), contextlib.suppress(OpencodeError):
                    async with _within(CLEAN_UP):
                        closed.note = await self._retry.run(self.turn.tidy)
            if delete_session:
                with self.guarded():
                    await self._delete_session(patience)
        return closed

    async def finish(self, grace: float = 0) -> None:
        """Ends every task. Callbacks get `grace` seconds."""
        self.answerer.withdraw_all()
        await self._callbacks.finish(grace)
        await super().finish()
        if self.turn.registration.channel:
            self.turn.registration.channel.drop()
        await self._requests.finish()

    @contextlib.contextmanager
    def guarded(self) -> Iterator[None]:
        try:
            yield
        except Exception as error:
            self.break_off(error)

    def _report(self, event: HighEvent) -> None:
        super()._report(event)
        inner, tracker = event.event if event.kind == "subagent" else event, self.turn.tracker
        if event.kind == "permission_asked" or event.kind == "question_asked":
            tracker.asked(event.request)
            self.answerer.asked(event)
        elif inner.kind == "retry" and self._waits_too_long(inner):
            why = f"the provider asks for a long wait: {inner.message}"
            self._loop.call_soon(self._give_up_waiting, why)
        elif inner.kind == "tool_use" and inner.input == TOO_DEEP:
            raise ValueError(too_deep(f"the input of the tool {inner.name!r}"))
        elif inner.kind in ("tool_use", "tool_result") and tracker.is_open:
            self._requests.start(tracker.publish(self.fold.work))

    def _carry_out(self, command: Command) -> None:
        match command:
            case Abort():
                with urgently():
                    self._requests.start(self._interrupt())
            case Withdraw():
                self.answerer.withdraw(command.request_id)
            case Stalled():
                self._report_stall(command.seconds)
            case Review():
                self._work.start(self._reconsider(command))
            case _:
                super()._carry_out(command)

    def _post(
        self, text: str, attachments: tuple[Attachment, ...] = (), *, is_synthetic: bool = False
    ) -> Coroutine[Any, Any, OpencodeError | None]:
        """The fold hears of the message at once, so that the turn cannot end without it."""
        message_id = new_message_id()

        async def post() -> OpencodeError | None:
            try:
                await self._retry.run(
                    lambda: self.turn.send(message_id, text, attachments, is_synthetic=is_synthetic)
                )
            except OpencodeError as error:
                if reason_for(error) != "invalid_request":
                    raise
                self.feed(Unsent(message_id=message_id))
                return error
            self.feed(Posted(acknowledged=True))
            await self.turn.until_stored(message_id)
            return None

        self.feed(Sent(message_id=message_id))
        return post()

    async def _reconsider(self, review: Review) -> None:
        with self._hooks.working():
            more = await self.chances.follow_up(review, self.fold.reply(), self._result_so_far)
        if not more:
            self.feed(Accepted())
            return
        if self._budget and (why := self._budget.refusal()):
            self.feed(Stop(reason="budget", message=why))
            return
        await self._requests.settle()  # An abort that is still on its way would hit what follows.
        if model := more.model:
            await self._retry.run(lambda: self.turn.fall_back(model))
        if not self.ending:
            refusal = await self._post(more.text, more.attachments, is_synthetic=bool(model))
            if refusal:
                self.fail(refusal)

    async def _result_so_far(self) -> RunResult[Any]:
        session = await self._retry.run(self.turn.session.refresh)
        files = await self.turn.tracker.changed_so_far(self.fold.work())
        event = masked(
            self.fold.outcome(Closed(session=session.public(), changed_files=files)), self._masker
        )
        assert event.kind == "result"
        return event.result

    def _keep_to_the_budget(self) -> None:
        """Without our plugin, a call can only be stopped once it has begun."""
        if not (account := self._budget):
            return
        account.charge(self.fold.meter.usage.cost)
        is_ours_to_keep = not (self.turn.registration.channel or self._is_capped)
        if (
            is_ours_to_keep
            and self.turn.has_begun
            and (why := account.refusal(self.fold.meter.unreported_cost))
        ):
            self._is_capped = True
            self.feed(Capped(message=why))

    def _waits_too_long(self, retry: RetryEvent) -> bool:
        """Another model for the run does not help a subagent that has one of its own."""
        is_ours = self.fold.model_of(retry.session_id) == self.fold.model_of(self.spec.session_id)
        wait = (retry.retry_at or 0) - time.time()
        return bool(self.chances.fallbacks) and is_ours and wait > LONGEST_WAIT

    def _give_up_waiting(self, why: str) -> None:
        if self.fold.lifecycle.phase is Phase.RUNNING:
            self.feed(Stop(reason="provider", message=why))

    async def _interrupt(self) -> None:
        log.info("aborting session %s", self.spec.session_id)
        try:
            # Once the turn has ended, another try could only hit the next one.
            await self._retry.run(
                self.turn.interrupt,
                unless=lambda: self.fold.lifecycle.phase in (Phase.IN_REVIEW, Phase.ENDED),
            )
        except OpencodeError as error:  # The run's error will say that the stop is unconfirmed.
            log.warning("could not abort session %s: %s", self.spec.session_id, error)

    async def _delete_session(self, patience: float) -> None:
        """A server that does not do it takes nothing from the turn's outcome."""
        session = self.turn.session
        try:
            async with _within(patience):
                await self._retry.run(lambda: session.adapter.delete(session.info))
        except NotFoundError:
            pass
        except OpencodeError as error:
            log.error("could not delete the ephemeral session %s: %r", session.id, error)

    def _report_stall(self, seconds: float) -> None:
        session_id = self.spec.session_id
        if ids := ", ".join(ask.request.id for ask in self.fold.asks.pending):
            log.warning(
                "session %s has waited %.0f s for an answer to %s", session_id, seconds, ids
            )
        elif not self._hooks.under_way:
            log.warning("session %s has made no progress for %.0f s", session_id, seconds)
            self._callbacks.start(self._call_back(seconds))

    async def _call_back(self, seconds: float) -> None:
        try:
            await self._on_stall(seconds)
        except Exception:
            log.exception("on_idle failed")


@contextlib.asynccontextmanager
async def _within(seconds: float) -> AsyncIterator[None]:
    """A server that takes longer counts as one that refuses."""
    try:
        async with asyncio.timeout(seconds) as limit:
            yield
    except TimeoutError:
        if not limit.expired():
            raise
        raise OpencodeError(f"the server did not answer within {seconds} s") from None
