"""What a run does to its turn beyond following it: answers, aborts, reviews and the clean-up."""

import asyncio
import contextlib
from collections.abc import AsyncIterator, Awaitable, Callable, Coroutine, Iterator
from typing import Any, TypeVar

from opencode_api import NotFoundError, OpencodeError, models
from opencode_api._runtime import Masker, Record, urgently

from .._events import HighEvent
from .._host.protocol import Ending, HookRequest
from .._ids import new_message_id
from .._prompt.prompt import Prompt
from .._prompt.request import Handlers
from .._results import RunResult
from .._session.start.rules import rules_of_the_caller
from .._session.turn import Turn
from .._tool_events import TOO_DEEP
from .._turn.effects import Abort, Close, Command, Review, Stalled, Withdraw
from .._turn.lifecycle import Phase
from .._turn.signals import Accepted, Capped, Closed, Posted, Sent, Stop, TurnSpec, Unsent
from .._util.depth import too_deep
from .._util.log import log
from .._util.tasks import Tasks, all_of
from .answers import Answerer
from .coordinator import Coordinator
from .default_asks import warning_for
from .follower import Follower, reason_for
from .hook_calls import HookCalls
from .masking import masked
from .retries import RetryWatch
from .review import OutputReview
from .second_chances import FollowUp, SecondChances

T = TypeVar("T")

# Each step of cleaning up has so many seconds, since the server may be gone.
CLEAN_UP, CLEAN_UP_IF_LOST = 10.0, 2.0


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
        self._server, self._on_stall = turn.session.server, on_stall
        self._retry = self._server.retry
        own = turn.own or Prompt()
        self._hooks = HookCalls(own.hooks, self, turn, masker)
        self.chances = SecondChances(own, review, self._hooks.before_finish)
        self._budget, self._is_capped = own.hooks.budget, False
        self._has_a_bill, self._held = False, contextlib.ExitStack()
        self._retries = RetryWatch(self._give_up_waiting)
        self._follow_ups: set[str] = set()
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

    @property
    def warning(self) -> str | None:
        """How to allow what our default has asked about, if nobody has answered."""
        configured = self._server.report_on(self.turn.session.directory).asks
        if configured is None or not self.answerer.unanswered:
            return None
        asking = [*configured, *rules_of_the_caller(self.turn.session.info)]
        return warning_for(self.answerer.unanswered, asking)

    def feed(self, item: Record) -> None:
        if not (self._budget or self._hides_output):
            return super().feed(item)
        self._keep_to_the_budget()  # Another run may have used it up.
        super().feed(self.fold.without_raw_output(item) if self._hides_output else item)
        return self._keep_to_the_budget()

    async def send(self, text: str) -> None:
        """Add a message to the turn. If the server refuses it, the turn goes on without it."""
        task = self._work.start(self._post(new_message_id(), FollowUp(text)))
        await asyncio.wait([task])
        if not task.cancelled() and (refusal := task.result()):
            raise refusal

    async def clean_up(self, close: Close, *, delete_session: bool) -> Closed:
        """Release what the run holds. Each step is taken even if an earlier one has failed."""
        is_lost = self.cause is not None and reason_for(self.cause) == "server_lost"
        is_lost |= bool(self._server.channel and self._server.channel.is_silent)
        patience = CLEAN_UP_IF_LOST if is_lost else CLEAN_UP
        self.answerer.withdraw_all()
        if self._budget and not close.is_left:
            self.fold.estimate_unfinished_calls()
            self._keep_to_the_budget()
        if close.abort and self.turn.has_begun:
            self._carry_out(Abort())
        await self._work.finish()
        # An abort still on its way would hit the next turn, and a reject would wake this one.
        await self._requests.finish(patience)
        with self.guarded():
            if close.reject_asks:
                self.answerer.reject_the_rest()
                await self._requests.finish(patience)
        # A snapshot takes as long as it must, unless its host may never answer.
        limit = patience if is_lost and self._server.host else None
        files = await self._step(
            self.turn.tracker.close(self.fold.work(), is_left=close.is_left), limit
        )

        async def tidy_and_let_go() -> tuple[str | None, Stop | None]:
            note = None if is_lost else await self._step(self._retry.run(self.turn.tidy), CLEAN_UP)
            how: Ending = "abandoned" if close.abort else "detached" if close.is_left else "ended"
            return note, await self._step(self.turn.registration.end(how), patience)

        async def read_session() -> models.Session | None:
            """Read the session once more. It may fail, as the stream has told of it too."""
            info = (
                None if is_lost else await self._step(self.turn.session.refresh(CLEAN_UP), CLEAN_UP)
            )
            return info.public() if info else None

        with contextlib.nullcontext() if close.succeeded else urgently():
            session, (note, stop) = await all_of(read_session(), tidy_and_let_go())
            if delete_session:
                with self.guarded():
                    await self._delete_session(patience)
        return Closed(stop=stop, changed_files=files, session=session, note=note)

    async def finish(self, grace: float = 0) -> None:
        """End every task. Callbacks get `grace` seconds."""
        self.answerer.withdraw_all()
        self._held.close()
        self._retries.reset()
        await self._callbacks.finish(grace)
        await super().finish()
        self.turn.registration.release()
        await self._requests.finish()

    @contextlib.contextmanager
    def guarded(self) -> Iterator[None]:
        try:
            yield
        except Exception as error:
            self.break_off(error)

    async def _step(self, work: Awaitable[T], seconds: float | None) -> T | None:
        """Take one step of the clean-up. A server that fails or is too slow gives None."""
        with self.guarded(), contextlib.suppress(OpencodeError):
            async with _within(seconds):
                return await work
        return None

    async def _answer(self, request: HookRequest) -> object:
        return await self._hooks.answer(request)

    def _report(self, event: HighEvent) -> None:
        super()._report(event)
        inner, tracker = event.event if event.kind == "subagent" else event, self.turn.tracker
        if inner.kind in ("text", "thinking", "tool_use", "step_finish"):
            self._retries.note_progress(inner)
        if event.kind == "permission_asked" or event.kind == "question_asked":
            tracker.asked(event.request)
            self.answerer.asked(event)
        elif inner.kind == "retry" and self._may_give_up_on(inner.session_id):
            wait = (inner.retry_at or 0) - self._server.snapshots.store.now()
            self._retries.note_retry(inner, wait)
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

    def _post(self, message_id: str, more: FollowUp) -> Coroutine[Any, Any, OpencodeError | None]:
        """Post a further message to the running turn.

        The fold hears of the message at once, so that the turn cannot end without it.
        """
        turn, has_tried = self.turn, False

        async def send_once() -> None:
            nonlocal has_tried
            # If only the reply was lost, 1.x would run a message again whose turn has ended since.
            if has_tried and await turn.session.has(message_id):
                return
            has_tried = True
            await turn.send(message_id, more.text, more.attachments, is_fallback=bool(more.model))

        async def post() -> OpencodeError | None:
            try:
                await self._retry.run(send_once)
            except OpencodeError as error:
                if reason_for(error) != "invalid_request":
                    raise
                self.feed(Unsent(message_id=message_id))
                return error
            self._follow_ups.add(message_id)
            self.feed(Posted(acknowledged=True))
            await self.turn.until_stored(message_id)
            return None

        self.feed(Sent(message_id=message_id))
        return post()

    async def _reconsider(self, review: Review) -> None:
        """Go on with a follow-up, this call's or that of another with its `message_id`, or end."""
        self._retries.reset()
        registration, position = self.turn.registration, self.fold.position
        if registration.is_past or (self.fold.is_superseded and self.turn.is_resumed):
            return self.feed(Accepted())
        if review.has_provider_failed and self.turn.own and self.turn.own.is_resumable:
            self.chances.note_fallbacks_used(await self._retry.run(self.turn.fallbacks_used))
        with self._hooks.working():
            more = await self.chances.follow_up(review, self.fold.reply(), self._result_so_far)
        if more and self._budget and (why := self._budget.refusal()):
            return self.feed(Stop(reason="budget", message=why))
        await self._requests.settle()  # An abort that is still on its way would hit what follows.
        own = new_message_id() if more else None
        chosen = await registration.agree_on_follow_up(position.id if position else "", own)
        if not chosen:
            return self.feed(Accepted())
        if chosen in self._follow_ups or self.fold.is_superseded:
            why = "another turn has begun in the session, so the agent cannot be sent back"
            return self.feed(Stop(reason="aborted", message=why))
        if not more or chosen != own:
            return await self._expect_anothers(chosen)
        if model := more.model:
            await self._retry.run(lambda: self.turn.fall_back(model))
        if not self.ending and (refusal := await self._post(chosen, more)):
            self.fail(refusal)
        return None

    async def _expect_anothers(self, message_id: str) -> None:
        self.chances.start_over()
        self.feed(Sent(message_id=message_id))
        if is_stored := await self.turn.until_stored(message_id):
            self._follow_ups.add(message_id)
        self.feed(Posted(acknowledged=True) if is_stored else Unsent(message_id=message_id))

    async def _result_so_far(self) -> RunResult[Any]:
        session = await self._retry.run(self.turn.session.refresh)
        files = await self.turn.tracker.changed_so_far(self.fold.work())
        event = masked(
            self.fold.outcome(Closed(session=session.public(), changed_files=files)), self._masker
        )
        assert event.kind == "result"
        return event.result

    def _keep_to_the_budget(self) -> None:
        """Charge the budget, and stop the turn if that is used up.

        Without our plugin, a call can only be stopped once it has begun.
        """
        if not (account := self._budget):
            return
        turn, meter = self.turn, self.fold.meter
        if not turn.has_begun:
            return
        if not self._has_a_bill and turn.own and turn.own.is_resumable:
            ids = turn.session_id, turn.prompt.id
            self._held.enter_context(account.sharing(*ids, is_resumed=turn.is_resumed))
        self._has_a_bill = True
        account.charge(meter.usage.cost, meter.unreported_cost)
        if not (self._server.host or self._is_capped) and (why := account.refusal()):
            self._is_capped = True
            self.feed(Capped(message=why))

    def _may_give_up_on(self, session_id: str) -> bool:
        """Say whether the run need not wait. A subagent keeps its own model after any fallback."""
        is_ours = self.fold.model_of(session_id) == self.fold.model_of(self.spec.session_id)
        has_had_fallbacks = bool(self.turn.own and self.turn.own.fallbacks)
        return bool(self.chances.fallbacks) or (has_had_fallbacks and not is_ours)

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
        """Delete the run's session. A failure leaves the turn's outcome as it is."""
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
async def _within(seconds: float | None) -> AsyncIterator[None]:
    """Limit the time of a block, and count a server that takes longer as one that refuses."""
    try:
        async with asyncio.timeout(seconds) as limit:
            yield
    except TimeoutError:
        if not limit.expired():
            raise
        raise OpencodeError(f"the server did not answer within {seconds} s") from None
