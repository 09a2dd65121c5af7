"""The phase of a turn. Every change of phase is in `Lifecycle.advance`.

                       ╭──Sent── IN_REVIEW ──Accepted──╮
                       ▼   ╭──End──╯                   │
    QUEUED ──Begin──▶ RUNNING ──Stop──▶ STOPPING       │
       │                 │                 │           │
   Stop, Fail        End, Fail         End, Fail       ▼
       └─────────────────┴─────────────────┴───────▶ ENDED

`Stop` is a wish to end, which the server must confirm. `End` is what the server shows. `Fail`
ends the run without that evidence. A turn that was stopping ends for the reason it was stopped.
One that was stopped for the provider's sake goes to review instead, if the run can fall back.
A review ends at a `Stop` or a `Fail` too, with nothing on the server to stop.
`Halt` is a `Stop` for a turn that has failed and left subagents at work. A queued run that joins a
turn under way goes to STOPPING too, since there is something to stop.
"""

import enum
import math
from typing import Literal, NamedTuple, TypeAlias

import attrs

from opencode_api import models

from .._errors import Reason, RunError
from .._events import ErrorEvent, ResultEvent
from .._results import RunResult
from .effects import Abort, Close, Command, Review
from .signals import Accepted, Begin, Closed, Fail, Sent, Stop, TurnSpec

# Seconds that the server has to confirm a stop.
STOP_DEADLINE = 10.0
# A timer that fires so much later than it was due shows that our own process was paused.
LATE = 1.0
MAX_EXTENSIONS = 3


class Phase(enum.Enum):
    QUEUED = enum.auto()
    """It waits for its session, and nothing has been posted."""
    RUNNING = enum.auto()
    IN_REVIEW = enum.auto()
    STOPPING = enum.auto()
    ENDED = enum.auto()


class Failure(NamedTuple):
    reason: Reason
    message: str
    server_error: models.MessageError | None = None


STOPPED = Failure("aborted", "the server stopped the turn before its end")
ABORTED = Failure("aborted", "the turn was aborted")
UNDONE = Failure("aborted", "the turn was undone")
DELETED = Failure("session_deleted", "the session was deleted")
LOST = Failure("server_lost", "the server no longer runs this turn; it may have restarted")
NEVER_BEGUN = Failure("server_lost", "the server never began the turn")


def unbound(subagent_id: str) -> str:
    return (
        f"the turn was stopped, since its permissions do not bind the subagent {subagent_id}: the"
        " server hands them down only to sessions that the task tool makes. Deny the tool that"
        " began it"
    )


@attrs.frozen
class End:
    """The verdict that the turn is over. With `abort`, the server has yet to be told so."""

    failure: Failure | None
    abort: bool = False
    at: float = math.inf
    """When the model gave its last answer, if that is what ended the turn."""
    was_outlasted: bool = False
    """Whether a subagent had not finished its work by that time."""
    has_lost_prompt: bool = False


@attrs.frozen
class Halt:
    failure: Failure


Cause: TypeAlias = Begin | Sent | Accepted | Stop | Halt | Fail | End
Overruled: TypeAlias = Literal["answer", "failure"] | None
"""A follow-up takes the place of the turn's answer, or of its provider's failure."""


class Lifecycle:
    def __init__(self, spec: TurnSpec) -> None:
        self.phase = Phase.QUEUED
        self.has_ended = False
        """The phase is `ENDED`. Each delta asks, and an enum member is slow to look up."""
        self.deadline = spec.timeout or math.inf
        """When `overdue` has something to say."""
        self._spec = spec
        self._failure: Failure | None = None
        self._extensions = 0
        self._is_stuck = False
        self.stopped_at = math.inf

    def advance(self, cause: Cause, now: float) -> list[Command]:
        match self.phase, cause:
            case _, Stop() if self._spec.watches:
                pass
            case Phase.QUEUED, Begin():
                self.phase = Phase.RUNNING
            case Phase.QUEUED, Stop(reason=reason, message=said) if self._spec.stored:
                # No abort yet: the session may have gone on to someone else's turn.
                self._stop(Failure(reason, said), now)
            case Phase.QUEUED, Stop(reason=reason, message=said) | Fail(
                reason=reason, message=said
            ):
                return self._end(Failure(reason, said), abort=False, reject_asks=False)
            case Phase.RUNNING, Stop(reason=reason, message=said):
                self._stop(Failure(reason, said), now)
                return [Abort()]
            case Phase.RUNNING, Halt(failure=halted):
                self._stop(halted, now)
                return [Abort()]
            case Phase.RUNNING, Fail(reason=reason, message=said, leave=leave):
                is_ours = self._spec.owned and not leave
                return self._end(
                    Failure(reason, said), abort=is_ours, reject_asks=is_ours, is_left=not is_ours
                )
            case Phase.RUNNING, End() as end if self._is_for_review(end):
                return self._review(end)
            case Phase.STOPPING, Stop(reason=reason, message=said) if self.will_fall_back:
                self._failure = Failure(reason, said)
            case Phase.STOPPING, End(abort=False) if self.will_fall_back:
                return self._review(End(self._failure))
            case Phase.IN_REVIEW, Sent():
                self.phase, self._failure = Phase.RUNNING, None
            case Phase.IN_REVIEW, Stop(reason=reason, message=said) | Fail(
                reason=reason, message=said
            ):
                return self._end(Failure(reason, said), abort=False, reject_asks=True)
            case Phase.IN_REVIEW, Accepted():
                return self._end(self._failure, abort=self._is_stuck, reject_asks=True)
            case Phase.STOPPING, End(failure=failure) as end if self._was_in_time(end):
                return self._end(failure, abort=False, reject_asks=True)
            case Phase.QUEUED | Phase.RUNNING, End(failure=failure, abort=abort):
                return self._end(failure, abort=abort, reject_asks=True)
            case Phase.STOPPING, End(abort=abort):
                return self._end(self._failure, abort=abort, reject_asks=True)
            case Phase.STOPPING, Fail(reason=reason, leave=leave):
                failure = self._failure if reason == "session_deleted" else self._unconfirmed()
                return self._end(failure, abort=not leave, reject_asks=not leave)
        return []

    @property
    def will_fall_back(self) -> bool:
        return self.phase is Phase.STOPPING and self._may_fall_back(self._failure)

    @property
    def under_review(self) -> Overruled:
        """What a further message of ours would overrule now."""
        if self.phase is not Phase.IN_REVIEW:
            return None
        return "failure" if self._may_fall_back(self._failure) else "answer"

    def is_late(self, now: float) -> bool:
        return now - self.deadline > LATE

    def overdue(self, now: float) -> Stop | Fail | None:
        if self.phase is Phase.STOPPING and self._failure:
            if self.is_late(now) and self._extensions < MAX_EXTENSIONS:
                self.deadline, self._extensions = now + STOP_DEADLINE, self._extensions + 1
                return None
            return Fail(reason=self._failure.reason, message=self._failure.message)
        return Stop(
            reason="timeout", message=f"the turn took longer than timeout={self._spec.timeout:g} s"
        )

    def failure(self, closed: Closed) -> Failure | None:
        failure = self._failure
        # When the guard stops a turn, the server shows an error or an abort that is not ours.
        symptoms = ("unknown", "provider", *(["aborted"] if self.stopped_at == math.inf else []))
        if closed.stop and (not failure or failure.reason in symptoms):
            failure = Failure(closed.stop.reason, closed.stop.message)
        if not failure and (closed.fault or closed.complaint):
            failure = (
                Failure("unknown", closed.fault)
                if closed.fault
                else Failure("invalid_output", closed.complaint or "")
            )
        for more in (closed.note, closed.fault):
            if failure and more and more not in failure.message:
                failure = failure._replace(message=f"{failure.message}. {more}")
        return failure

    def _may_fall_back(self, failure: Failure | None) -> bool:
        return bool(self._spec.falls_back and failure and failure.reason == "provider")

    def _is_for_review(self, end: End) -> bool:
        has_output = end.at < math.inf and self._spec.reviews
        has_result = not end.failure and (self._spec.checks_result or self._spec.may_be_shared)
        return bool(has_output or has_result or self._may_fall_back(end.failure))

    def _review(self, end: End) -> list[Command]:
        self.phase, self._failure, self._is_stuck = Phase.IN_REVIEW, end.failure, end.abort
        self.deadline, self.stopped_at = self._spec.timeout or math.inf, math.inf
        review = Review(
            end.failure.message if end.failure else None,
            is_answered=end.at < math.inf,
            has_provider_failed=self._may_fall_back(end.failure),
            has_lost_prompt=end.has_lost_prompt,
        )
        return [review]

    def _was_in_time(self, end: End) -> bool:
        """Tell whether a turn that has timed out had in fact finished.

        A result that `before_finish` has had no time to see is not returned.
        """
        if self._spec.checks_result:
            return False
        timed_out = self._failure is not None and self._failure.reason == "timeout"
        return timed_out and not end.was_outlasted and end.at <= (self._spec.timeout or 0)

    def _unconfirmed(self) -> Failure:
        assert self._failure
        message = f"{self._failure.message}; the server has not confirmed that it stopped"
        return self._failure._replace(message=message)

    def _stop(self, failure: Failure, now: float) -> None:
        self.stopped_at = now
        self.phase, self.deadline, self._failure = Phase.STOPPING, now + STOP_DEADLINE, failure

    def _end(
        self, failure: Failure | None, *, abort: bool, reject_asks: bool, is_left: bool = False
    ) -> list[Command]:
        self.phase, self.deadline, self._failure = Phase.ENDED, math.inf, failure
        self.has_ended = True
        return [
            Close(abort=abort, reject_asks=reject_asks, succeeded=failure is None, is_left=is_left)
        ]


def terminal_event(result: RunResult, failure: Failure | None) -> ResultEvent | ErrorEvent:
    session_id, message_id = result.session_id, result.message_id or result.prompt_id
    if not failure:
        return ResultEvent(session_id=session_id, message_id=message_id, result=result)
    error = RunError(failure.reason, failure.message, result, failure.server_error)
    return ErrorEvent(session_id=session_id, message_id=message_id, error=error)
