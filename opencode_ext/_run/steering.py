"""What a run does to its turn beyond following it: answers, aborts, reviews and the clean-up."""

import asyncio
import contextlib
from collections.abc import AsyncIterator, Awaitable, Callable, Coroutine, Iterator
from typing import Any

from opencode_api import NotFoundError, OpencodeError
from opencode_api._runtime import Masker, Record, urgently

from .._events import HighEvent
from .._ids import new_message_id
from .._prompt.attachments import Attachment
from .._prompt.request import Handlers
from .._session.turn import Turn
from .._tool_events import TOO_DEEP
from .._turn.effects import Abort, Close, Command, Review, Stalled, Withdraw
from .._turn.signals import Accepted, Closed, Posted, Sent, TurnSpec, Unsent
from .._util.depth import too_deep
from .._util.log import log
from .._util.tasks import Tasks
from .._util.threads import in_thread
from .answers import Answerer
from .follower import Follower, reason_for
from .peers import Peers
from .review import OutputReview

# Each step of cleaning up has so many seconds, since the server may be gone.
CLEAN_UP, CLEAN_UP_IF_LOST = 10.0, 2.0


class Steering(Follower):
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
        peers: Peers,
        review: OutputReview | None,
        on_stall: Callable[[float], Awaitable[None]],
    ) -> None:
        super().__init__(turn, spec, emit, masker, started_at=started_at, record=record)
        self._retry, self._review, self._on_stall = turn.session.server.retry, review, on_stall
        # Work is cancelled when the turn ends, and these two get time to finish.
        self._requests, self._callbacks = Tasks(self.fail), Tasks(self.fail)
        self.answerer = Answerer(
            self.fold,
            handlers,
            is_onlooker=turn.is_stored,
            peers=peers,
            send=turn.session.answer,
            report=self.feed,
            deciding=self._work,
            requests=self._requests,
        )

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
            closed.stop = await self.turn.lift_limits()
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
                self._work.start(self._judge_the_answer(command))
            case _:
                super()._carry_out(command)

    def _post(
        self, text: str, attachments: tuple[Attachment, ...] = ()
    ) -> Coroutine[Any, Any, OpencodeError | None]:
        """The fold hears of the message at once, so that the turn cannot end without it."""
        message_id = new_message_id()

        async def post() -> OpencodeError | None:
            try:
                await self._retry.run(lambda: self.turn.send(message_id, text, attachments))
            except OpencodeError as error:
                if reason_for(error) != "invalid_request":
                    raise
                self.feed(Unsent(message_id=message_id))
                return error
            self.feed(Posted(acknowledged=True))
            return None

        self.feed(Sent(message_id=message_id))
        return post()

    async def _judge_the_answer(self, review: Review) -> None:
        """A user's validator runs in a thread, where it holds up no other run."""
        own = self.turn.own
        assert self._review
        assert own
        if review.has_lost_prompt and self._review.may_repeat_the_prompt():
            refusal = await self._post(own.text or "Go on.", own.attachments)
        elif text := await in_thread(self._review.follow_up, self.fold.reply(), review.complaint):
            refusal = await self._post(text)
        else:
            return self.feed(Accepted())
        return self.fail(refusal) if refusal else None

    async def _interrupt(self) -> None:
        log.info("aborting session %s", self.spec.session_id)
        try:
            # Once the turn has ended, another try could only hit the next one.
            await self._retry.run(self.turn.interrupt, unless=self._ended.is_set)
        except OpencodeError as error:  # The run's error will say that the stop is unconfirmed.
            log.warning("could not abort session %s: %s", self.spec.session_id, error)

    async def _delete_session(self, patience: float) -> None:
        """A server that does not do it takes nothing from the turn's outcome."""
        session = self.turn.session
        try:
            async with _within(patience):
                await self._retry.run(lambda: session.line.delete(session.info))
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
        else:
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
