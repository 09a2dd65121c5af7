"""Driving a turn that is under way, for a run or a watcher: with a clock, tasks and a stream."""

import asyncio
import math
from collections.abc import Awaitable, Callable

from opencode_api import APIError, NotFoundError, OpencodeError
from opencode_api._runtime import Masker, Record

from .._errors import InvalidRequest, Reason, RunError
from .._events import HighEvent
from .._host.protocol import HookRequest
from .._session.refusals import refusal_in
from .._session.turn import Turn
from .._turn.driver import Driver
from .._turn.effects import Close, Command
from .._turn.signals import Fail, Tick, TurnSpec
from .._util.latch import Latch
from .._util.log import log
from .._util.tasks import Tasks
from .masking import masked


class Follower(Driver):
    """Feeds a turn's fold from the stream, and carries out only the commands that read."""

    def __init__(
        self,
        turn: Turn,
        spec: TurnSpec,
        emit: Callable[[HighEvent], None],
        masker: Masker,
        *,
        started_at: float | None = None,
        record: Callable[[Record, float], None] | None = None,
    ) -> None:
        self._loop = asyncio.get_running_loop()
        started_at = self._loop.time() if started_at is None else started_at
        super().__init__(turn.session.adapter.fold, spec, emit, self._loop.time, started_at, record)
        self.turn, self._masker = turn, masker
        self.cause: BaseException | None = None
        """The first exception that has ended the turn, or has come after its end."""
        self._work = Tasks(self.fail)
        self._ended = Latch()
        self._timer: asyncio.TimerHandle | None = None
        self._wake_at = math.inf

    def begin(self, wait_for_its_turn: Callable[[], Awaitable[object]] | None = None) -> None:
        async def follow() -> None:
            if wait_for_its_turn:
                await wait_for_its_turn()
            await self.turn.follow(self, self.fail, self._answer)

        self._work.start(follow())
        self._fed()

    async def ended(self) -> Close:
        await self._ended.wait()
        assert self.ending
        return self.ending

    async def finish(self) -> None:
        if self._timer:
            self._timer.cancel()
        await self._work.finish()

    def fail(self, error: BaseException) -> None:
        """End the turn with whatever a task has raised, so that nobody is left waiting."""
        self.cause = self.cause or error
        if reason := reason_for(error):
            message = (
                error.message if isinstance(error, RunError) else refusal_in(error) or str(error)
            )
            self.feed(Fail(reason=reason, message=message or repr(error)))
        else:
            self.break_off(error)

    def break_off(self, error: BaseException) -> None:
        log.error("a run failed unexpectedly", exc_info=error)
        super().break_off(error)

    async def _answer(self, request: HookRequest) -> object:
        raise InvalidRequest("This call has no hooks.")

    def _report(self, event: HighEvent) -> None:
        self._emit(masked(event, self._masker))

    def _carry_out(self, command: Command) -> None:
        self.turn.carry_out(command)

    def _fed(self) -> None:
        if (deadline := self.fold.deadline) < self._wake_at:
            if self._timer:
                self._timer.cancel()
            self._wake_at = deadline
            self._timer = self._loop.call_at(self._started_at + deadline, self._wake)

    def _end(self, close: Close) -> None:
        super()._end(close)
        self._ended.set()

    def _wake(self) -> None:
        self._wake_at = math.inf
        self.feed(Tick())


def reason_for(error: BaseException) -> Reason | None:
    """Return a run's reason for an exception, or None if no server or caller can have caused it."""
    if isinstance(error, RunError):
        return error.reason
    if isinstance(error, NotFoundError) and error.type in ("NotFoundError", "SessionNotFoundError"):
        return "session_deleted"
    is_refusal = isinstance(error, APIError) and error.status in (400, 409, 413)
    if is_refusal or refusal_in(error) is not None:
        return "invalid_request"
    return "server_lost" if isinstance(error, OpencodeError) else None
