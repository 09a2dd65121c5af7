"""When a turn ends, and how.

No single event marks the end: `stop` can be mid-turn, an error can be survived, and `idle`
can be early, doubled or absent. So:

- The end rule. A turn ends at an `idle` at which its last step is complete and is one that
  the server stops after. This is the usual path, and it waits for no timer.
- The gap rule. After a gap, open text goes silent and a snapshot is asked for. Events are
  held back until it comes and are then applied on top, which keeps everything in order.
- Any other state that should not last is doubtful. If it stays quiet, snapshots decide.
"""

import math
from collections.abc import Sequence
from typing import TypeAlias

from opencode_api import models

from .._errors import RunError
from .._events import ErrorEvent, PromptEvent, ReconnectedEvent, ResultEvent
from .._messages import is_subagent, subagent_of
from .._results import Usage, usage_of
from .inputs import Answered, Begin, Brief, Closed, Fail, Gap, Input, Posted, Snapshot, Stop, Tick
from .lost_asks import LostAsks
from .outcome import Failure, failure_from, failure_of, over_budget, result_of
from .quiet import Quiet
from .tree import Tree
from .wishes import Abort, Close, Effect, Reconcile, Repost, Stalled, Watch

# In seconds. How long the server must say idle before we believe that nothing more will come.
SETTLE, SETTLE_AFTER_ERROR = 1.5, 5.0
# How long it may say busy about a turn that is over.
STUCK = 5.0
START_DEADLINE = 20.0
STOP_DEADLINE = 10.0
MAX_REPOSTS = 3

_Held: TypeAlias = models.Event | Gap | None
"""None marks a gap that needs no snapshot of its own."""

_NEEDED = (
    "message.updated",
    "message.part.updated",
    "message.part.delta",
    "permission.asked",
    "question.asked",
    "session.status",
    "session.error",
)
_PROGRESS = (
    "message.",
    "permission.",
    "question.",
    "todo.",
    "session.status",
    "session.error",
    "session.idle",
)


class Turn:
    """Times are seconds since the run began."""

    def __init__(self, brief: Brief) -> None:
        self._brief = brief
        self._tree = Tree(brief.session_id, brief.prompt_id)
        self._quiet = Quiet(brief.idle_timeout)
        self._lost_asks = LostAsks(self._tree)
        self._now = 0.0
        # The prompt. `_acknowledged` is None while a POST is under way.
        self._begun = False
        self._acknowledged: bool | None = None
        self._reposts = 0
        self._had_gap = False
        # What the server last said of the session.
        self._busy = False
        self._was_busy = False
        self._saw_idle = False
        self._error: models.MessageError | None = None
        self._session_usage = Usage()
        # The stream, while a snapshot is awaited and just after it has come.
        self._held: list[_Held] | None = None
        self._releasing = False
        # The ending.
        self._stopping: Failure | None = None
        self._stop_by = math.inf
        self._decided = False
        self._failure: Failure | None = None

    @property
    def prompt(self) -> PromptEvent:
        return PromptEvent(session_id=self._brief.session_id, message_id=self._brief.prompt_id)

    @property
    def structured(self) -> object:
        last = self._tree.main.last
        return last.info.structured if last else None

    @property
    def deadline(self) -> float:
        """When to feed a `Tick`. An early one does no harm, and a delta never brings it forward."""
        if self._decided:
            return math.inf
        limit = self._stop_by if self._stopping else self._brief.timeout or math.inf
        return min(limit, self._next_look())

    def feed(self, item: Input, now: float) -> Sequence[Effect]:
        self._now = now
        if self._decided:
            return []
        if type(item) is models.EventMessagePartDelta and self._held is None:
            self._quiet.end(now)
            return self._tree.delta(item)
        match item:
            case Begin():
                self._begun = True
                self._quiet.end(self._now)
                return self._resume() if item.stored else []
            case Posted():
                self._acknowledged = item.acknowledged
                self._quiet.end(self._now)
                return []
            case Gap():
                brief, effects = self._brief, self._stream(item)
                notice = ReconnectedEvent(session_id=brief.session_id, message_id=brief.prompt_id)
                return [notice, *effects] if item.reconnected else effects
            case Snapshot():
                return self._snapshot(item)
            case Answered():
                self._quiet.end(self._now)
                return self._tree.asks.answered(item.request_id, rejected=item.rejected)
            case Tick():
                return self._tick()
            case Stop():
                return self._stop(Failure(item.reason, item.message))
            case Fail():
                return self._give_up(Failure(item.reason, item.message), leave=item.leave)
            case models.UnknownEvent():
                return self._stream(Gap(reconnected=False)) if _is_malformed(item) else []
        return self._stream(item)

    # The stream

    def _stream(self, item: _Held) -> list[Effect]:
        if self._held is not None:
            self._held.append(item)
            # A subagent's events must be held too, so it is watched at once.
            return [Watch(child)] if (child := _subagent_in(item)) else []
        if item is not None and item.type != "gap":
            return self._event(item)
        self._tree.interrupt()
        self._saw_idle = False
        if item is None:
            return []
        self._had_gap = self._lost_asks.after_gap = True
        return self._reconcile()

    def _event(self, event: models.Event) -> list[Effect]:
        if event.type.startswith(_PROGRESS):
            self._quiet.end(self._now)
        before = self._position()
        effects = self._tree.event(event)
        effects += self._moved_from(before)
        session_id = getattr(getattr(event, "properties", None), "session_id", None)
        if self._decided or session_id != self._brief.session_id:
            return effects
        return effects + self._session_event(event)

    def _session_event(self, event: models.Event) -> list[Effect]:
        main = self._tree.main
        match event:
            case models.EventSessionUpdated():
                self._session_usage = usage_of(event.properties.info)
            case models.EventSessionDeleted():
                return self._decide(
                    Failure("session_deleted", "the session was deleted"), abort=True
                )
            case models.EventSessionError(properties=reported) if reported.error:
                self._note_error(reported.error)
            case models.EventSessionStatus() if event.properties.status.type in ("busy", "retry"):
                self._busy |= not self._releasing  # A held one may be older than the snapshot.
                self._saw_idle = False
                self._was_busy |= main.echoed
                # An abort that comes before the turn has started is lost.
                return [Abort()] if self._stopping else []
            case models.EventSessionIdle() | models.EventSessionStatus():
                return self._idle()
        return []

    def _idle(self) -> list[Effect]:
        self._busy, self._saw_idle = False, True
        last = self._tree.main.last
        if not (last and last.ends_turn):
            return []
        # An idle that was held may be older than the step that a snapshot showed.
        return self._reconcile() if self._releasing else self._decide(failure_of(last))

    def _note_error(self, error: models.MessageError) -> None:
        # A held error may be an earlier step's. If it is the last one's, that step will say so.
        last = None if self._releasing else self._tree.main.last
        if error.name == "ContextOverflowError" and last and not last.info.summary:
            last.overflowed = True
        # Of two errors, the second is a stack trace. Only an UnknownError comes without a step.
        if not self._error and (last or error.name == "UnknownError"):
            self._error = error

    def _position(self) -> object:
        main = self._tree.main
        return main.echoed, main.last, main.last and main.last.complete

    def _moved_from(self, before: object) -> list[Effect]:
        """React to new content: it outlives earlier errors, and may cross a limit."""
        main = self._tree.main
        if self._position() != before:
            self._error = None
            self._quiet.end(self._now)
        if main.superseded and main.last:
            lost = Failure("server_lost", "the server dropped this turn and began another")
            unfinished = failure_from(self._error) if self._error else lost
            return self._decide(failure_of(main.last) if main.last.complete else unfinished)
        excess = over_budget(self._tree, self._brief)
        return self._stop(excess) if excess else []

    # Time

    def _tick(self) -> list[Effect]:
        timeout = self._brief.timeout
        if self._stopping and self._now >= self._stop_by:
            return self._give_up(self._stopping)
        if not self._stopping and timeout is not None and self._now >= timeout:
            return self._stop(
                Failure("timeout", f"the turn took longer than timeout={timeout:g} s")
            )
        return self._reconcile() if self._now >= self._next_look() else []

    def _next_look(self) -> float:
        if not self._begun or self._held is not None:
            return math.inf
        if not self._is_doubtful():
            return self._quiet.stalls_at
        return self._quiet.next_look(after_error=bool(self._error))

    def _is_doubtful(self) -> bool:
        main = self._tree.main
        should_be_busy = main.echoed or self._acknowledged is not None
        is_over = main.last and main.last.ends_turn
        return bool(
            (should_be_busy and not self._busy)
            or is_over
            or self._error
            or self._stopping
            or self._lost_asks
        )

    # Snapshots

    def _resume(self) -> list[Effect]:
        self._acknowledged = True
        return self._stream(Gap(reconnected=False))

    def _reconcile(self) -> list[Effect]:
        self._held, self._quiet.asked_at = [], self._now
        open_messages = [(step.info.session_id, step.info.id) for step in self._tree.open_steps()]
        return [Reconcile(open_messages, answered=self._tree.main.last is not None)]

    def _snapshot(self, snapshot: Snapshot) -> list[Effect]:
        self._quiet.looked_at = self._now
        self._busy = snapshot.status is not None and snapshot.status.type != "idle"
        before, was_answered = self._position(), self._tree.main.last is not None
        effects = self._tree.snapshot(snapshot)
        if effects:
            self._quiet.end(self._now)
        effects += self._moved_from(before)
        self._lost_asks.update(self._now, listed=snapshot.permissions is not None)
        # If the stream has spoken meanwhile, the status is already out of date.
        stirred = any(item and item.type.startswith(_PROGRESS) for item in self._held or [])
        last = self._tree.main.last
        if last and last.ends_turn and not was_answered and not self._busy:
            # That idle may be from before the turn began, and compaction may follow this answer.
            self._stream(Gap(reconnected=False))
        elif not self._decided and not stirred:
            effects += self._judge_busy() if self._busy else self._judge_idle(snapshot)
            effects += self._report_stall()
        return effects + self._release()

    def _release(self) -> list[Effect]:
        held, self._held = self._held or [], None
        effects: list[Effect] = []
        self._releasing = True
        for item in held:
            if self._decided:
                break
            if isinstance(item, Gap) and self._held is not None:
                # The snapshot that an earlier gap has just asked for covers this one too.
                self._held.append(None)
            else:
                effects += self._stream(item)
        self._releasing = False
        return effects

    def _judge_busy(self) -> list[Effect]:
        self._quiet.idle_since = None
        main = self._tree.main
        if self._stopping:
            return [Abort()]
        if lost := self._lost_asks.verdict(self._quiet.asked_at):
            return self._stop(lost)
        if self._quiet.asked_at - self._quiet.since < STUCK:
            return []
        if main.last and main.last.ends_turn:
            return self._decide(
                failure_of(main.last), abort=self._brief.owned and not main.has_company
            )
        # Overflow is survived, and a plugin may report an UnknownError beside a running step.
        survivable = (
            "ContextOverflowError",
            *(["UnknownError"] if self._tree.open_steps() else []),
        )
        if self._error and self._error.name not in survivable:
            return self._decide(failure_from(self._error), abort=self._brief.owned)
        return []

    def _judge_idle(self, snapshot: Snapshot) -> list[Effect]:
        last = self._tree.main.last
        if last and last.ends_turn:
            return self._decide(failure_of(last))
        if self._error and self._error.name == "UnknownError":
            return self._decide(failure_from(self._error))
        if self._quiet.idle_since is None:
            self._quiet.idle_since = self._now
        idle = self._quiet.asked_at - self._quiet.idle_since
        if idle < (SETTLE_AFTER_ERROR if self._error else SETTLE):
            return []
        if last is None:
            # The turn may have run and failed since, and posting it again would run it again.
            is_blind = snapshot.stream_down or any(isinstance(i, Gap) for i in self._held or [])
            if is_blind and not self._stopping:
                return []
            return self._judge_unanswered(snapshot.prompt_stored, idle)
        if self._error:
            return self._decide(failure_from(self._error))
        if last.complete and last.info.finish == "unknown":
            return self._decide(None)  # Older servers end a turn here.
        if last.complete and self._saw_idle:
            return self._decide(Failure("aborted", "the server stopped the turn before its end"))
        return self._decide(
            Failure("server_lost", "the server no longer runs this turn; it may have restarted")
        )

    def _judge_unanswered(self, stored: bool, idle: float) -> list[Effect]:
        if self._acknowledged is None:
            return []
        if self._tree.main.echoed and not stored:
            return self._decide(
                Failure("invalid_request", "this message_id belongs to another session")
            )
        if self._was_busy and self._saw_idle and stored:
            return self._decide(
                Failure("aborted", "the turn was aborted before the model was called")
            )
        # A prompt that lands as an earlier turn fails is stored and never run.
        may_be_lost = stored or self._had_gap or not self._acknowledged
        if self._stopping and stored:
            return self._decide(None)
        if may_be_lost and self._brief.owned and not self._stopping and self._reposts < MAX_REPOSTS:
            self._reposts += 1
            self._acknowledged, self._had_gap = None, False
            return [Repost(stored)]
        if stored or idle >= START_DEADLINE:
            return self._decide(Failure("server_lost", "the server never began the turn"))
        return []

    def _report_stall(self) -> list[Effect]:
        if self._decided or self._now < self._quiet.stalls_at:
            return []
        self._quiet.reported_at = self._now
        return [Stalled(self._now - self._quiet.since, list(self._tree.asks.pending.values()))]

    # Endings

    def _stop(self, why: Failure) -> list[Effect]:
        if not self._begun:
            return self._decide(why)
        if self._stopping:
            return []
        self._stopping, self._stop_by = why, self._now + STOP_DEADLINE
        return [Abort()]

    def _give_up(self, why: Failure, *, leave: bool = False) -> list[Effect]:
        # What was held still adds to the partial result, but without its snapshot decides nothing.
        effects: list[Effect] = []
        for item in self._held or []:
            if item is None or item.type == "gap":
                self._tree.interrupt()
            else:
                effects += self._tree.event(item)
        if self._stopping and why.reason != "session_deleted":
            message = f"{self._stopping.message}; the server has not confirmed that it stopped"
            self._stopping = self._stopping._replace(message=message)
        ours = self._begun and not leave and (self._brief.owned or self._stopping is not None)
        return effects + self._decide(why, abort=ours, leave=not ours)

    def _decide(
        self, failure: Failure | None, *, abort: bool = False, leave: bool = False
    ) -> list[Effect]:
        self._decided = True
        self._failure = self._stopping or failure
        asks = self._tree.asks
        left_over = [] if leave else [*asks.pending.values(), *asks.abandoned.values()]
        return [Close(abort, left_over, succeeded=self._failure is None)]

    def close(self, closed: Closed) -> ResultEvent | ErrorEvent:
        """The terminal event, once the `Close` wish is carried out."""
        failure = self._failure or (
            Failure("invalid_output", closed.complaint) if closed.complaint else None
        )
        session_usage = usage_of(closed.session) if closed.session else self._session_usage
        result = result_of(self._tree, self._brief.prompt_id, session_usage, whole=not failure)
        session_id, message_id = result.session_id, result.message_id or result.prompt_id
        if not failure:
            return ResultEvent(session_id=session_id, message_id=message_id, result=result)
        error = RunError(failure.reason, failure.message, result, failure.server_error)
        return ErrorEvent(session_id=session_id, message_id=message_id, error=error)


def _subagent_in(item: _Held) -> str | None:
    match item:
        case models.EventMessagePartUpdated():
            return subagent_of(item.properties.part)
        case models.EventSessionCreated() if is_subagent(item.properties.info):
            return item.properties.session_id
    return None


def _is_malformed(event: models.UnknownEvent) -> bool:
    """Whether this is an event that the turn needs but cannot read, rather than a new kind."""
    match event.raw:
        case {"type": str(kind)}:
            return kind in _NEEDED
    return True
