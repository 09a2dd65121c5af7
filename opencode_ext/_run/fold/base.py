"""What every fold does alike: it keeps events, snapshots and time in order.

After a gap, open text goes silent and a snapshot is asked for. Events are held back until it
comes, and are then applied on top of it.
"""

import abc
import math
from collections.abc import Callable
from typing import Generic, TypeAlias, TypeVar

import attrs

from ..._events import ErrorEvent, ReconnectedEvent, ResultEvent
from ..._results import RunResult
from .asks import Asks
from .commands import Abort, BackendCommand, Effect, Repost, Stalled
from .lifecycle import End, Halt, Lifecycle, Phase, terminal_event
from .quiet import Quiet
from .signals import (
    Accepted,
    Answered,
    Begin,
    Closed,
    CommonSignal,
    Fail,
    Gap,
    Posted,
    Sent,
    Stop,
    Tick,
    TurnSpec,
)

Event = TypeVar("Event")
Verdict: TypeAlias = End | Stop | Halt | Abort | Repost | None

# In seconds. How long the server must say idle before we believe that nothing more will come.
SETTLE = 1.5
MAX_REPOSTS = 3


@attrs.define
class Delivery:
    """What we know of the latest POST of a message."""

    began_at: float = 0.0
    acknowledged: bool | None = None
    """None while it is under way."""
    had_gap: bool = False
    reposts: int = 0


class BaseFold(abc.ABC, Generic[Event]):
    asks: Asks

    def __init__(self, spec: TurnSpec) -> None:
        self.lifecycle = Lifecycle(spec)
        self._spec, self._quiet, self._delivery = spec, Quiet(spec.idle_timeout), Delivery()
        self._now = 0.0
        self._held: list[Event | Gap | None] | None = None
        """The stream, while a snapshot is awaited. None marks a gap that needs none of its own."""
        self._releasing = self._needs_snapshot = self._has_begun = False

    # What a back end supplies

    @property
    @abc.abstractmethod
    def last_step_id(self) -> str | None: ...

    @abc.abstractmethod
    def _event(self, event: Event) -> list[Effect]:
        """Apply an event, and judge the turn by it."""

    @abc.abstractmethod
    def _content(self, event: Event) -> list[Effect]:
        """Apply an event, and judge nothing."""

    @abc.abstractmethod
    def _while_held(self, event: Event) -> list[Effect]:
        """A subagent's events must be held too, so it is watched at once."""

    @abc.abstractmethod
    def _break_off(self, *, is_new_gap: bool) -> None:
        """Events may be missing here."""

    @abc.abstractmethod
    def _expect(self, message_id: str, *, instead_of_the_answer: bool) -> None:
        """The turn goes on to the answer to this message."""

    @abc.abstractmethod
    def _snapshot_request(self) -> BackendCommand: ...

    @abc.abstractmethod
    def _look_at(self) -> float:
        """When to ask for a snapshot, if nothing happens until then."""

    # What it gets

    @property
    def deadline(self) -> float:
        return min(self.lifecycle.deadline, self._next_look())

    def _signal(self, signal: CommonSignal) -> list[Effect]:
        if not isinstance(signal, Tick | Gap | Stop | Fail | Accepted):
            self._quiet.end(self._now)
        match signal:
            case Begin(stored=stored):
                self._has_begun, self._delivery.began_at = True, self._now
                self._delivery.acknowledged = stored or None
                return self._act(signal) + (self._stream(Gap(reconnected=False)) if stored else [])
            case Posted():
                self._delivery.acknowledged = signal.acknowledged
                return []
            case Sent():
                is_in_review = self.lifecycle.phase is Phase.IN_REVIEW
                self._expect(signal.message_id, instead_of_the_answer=is_in_review)
                self._delivery.acknowledged = None
            case Gap():
                spec, effects = self._spec, self._stream(signal)
                notice = ReconnectedEvent(session_id=spec.session_id, message_id=spec.prompt_id)
                return [notice, *effects] if signal.reconnected else effects
            case Answered():
                return self.asks.answered(signal.request_id, rejected=signal.rejected)
            case Tick() if self._now >= self.lifecycle.deadline:
                return self._overdue()
            case Tick():
                return self._reconcile() if self._now >= self._next_look() else []
        return self._act(signal)

    def _act(self, cause: Verdict | Begin | Sent | Accepted | Fail) -> list[Effect]:
        match cause:
            case None:
                return []
            case Abort():
                return [cause]
            case Repost():
                delivery = self._delivery
                delivery.acknowledged, delivery.had_gap = None, False
                delivery.reposts += 1
                return [cause]
            case Fail():
                return [*self._salvage(), *self.lifecycle.advance(cause, self._now)]
        return [*self.lifecycle.advance(cause, self._now)]

    def _act_unless_stale(self, verdict: Verdict) -> list[Effect]:
        """An event that was held may be older than what a snapshot showed, so another decides."""
        self._needs_snapshot |= bool(verdict and self._releasing)
        return [] if self._releasing else self._act(verdict)

    def _stream(self, item: Event | Gap | None) -> list[Effect]:
        if self._held is not None:
            self._held.append(item)
            return [] if item is None or isinstance(item, Gap) else self._while_held(item)
        if item is not None and not isinstance(item, Gap):
            return self._event(item)
        self._break_off(is_new_gap=item is not None)
        self._delivery.had_gap |= item is not None
        return self._reconcile() if item else []

    def _held_events(self) -> list[Event] | None:
        """None if there is a gap among them."""
        held = self._held or []
        events = [item for item in held if item is not None and not isinstance(item, Gap)]
        return events if len(events) == len(held) else None

    def _after_snapshot(
        self, judge: Callable[[], Verdict], is_progress: Callable[[Event], bool]
    ) -> list[Effect]:
        """If the stream has spoken meanwhile, the snapshot's status is already out of date."""
        held = (item for item in self._held or () if item is not None and not isinstance(item, Gap))
        if self.lifecycle.has_ended or any(map(is_progress, held)):
            return self._release()
        return self._act(judge()) + self._report_stall() + self._release()

    def _conclude(
        self, closed: Closed, result: Callable[[bool], RunResult], last_retry: str
    ) -> ResultEvent | ErrorEvent:
        """`result` is told whether the turn is whole."""
        failure = self.lifecycle.failure(closed)
        if failure and failure.reason == "timeout" and last_retry:
            message = f"{failure.message}; the provider's last error was: {last_retry}"
            failure = failure._replace(message=message)
        made = result(not failure)
        if closed.output is not None:
            made = attrs.evolve(made, output=closed.output)
        if closed.changed_files is not None:
            made = attrs.evolve(made, changed_files=closed.changed_files)
        return terminal_event(made, failure)

    def _overdue(self) -> list[Effect]:
        was_paused = self.lifecycle.is_late(self._now)
        cause = self.lifecycle.overdue(self._now)
        if isinstance(cause, Fail) and self._was_seen_stopped:
            return [*self._salvage(), *self._act(End(None, abort=True))]
        effects = self._act(cause)
        if not was_paused or self.lifecycle.phase is not Phase.STOPPING or not self._has_begun:
            return effects
        # The turn may be long over, and an abort would then hit someone else's.
        return self._reconcile() if self._held is None else []

    @property
    def _was_seen_stopped(self) -> bool:
        """On a bad line, the time to stop can run out between two snapshots that both say idle."""
        is_idle = (self._quiet.idle_since or 0) > self.lifecycle.stopped_at
        return is_idle and self.last_step_id is not None

    def _next_look(self) -> float:
        if not self._has_begun or self.lifecycle.has_ended or self._held is not None:
            return math.inf
        return self._look_at()

    def _reconcile(self) -> list[Effect]:
        self._held, self._quiet.asked_at = [], self._now
        return [self._snapshot_request()]

    def _report_stall(self) -> list[Effect]:
        if self.lifecycle.has_ended or self._now < self._quiet.stalls_at:
            return []
        self._quiet.reported_at = self._now
        return [Stalled(self._now - self._quiet.since)]

    def _release(self) -> list[Effect]:
        held, self._held = self._held or [], None
        effects: list[Effect] = []
        self._releasing = True
        for item in held:
            if self.lifecycle.has_ended:
                break
            if isinstance(item, Gap) and self._held is not None:
                # The snapshot that an earlier gap has just asked for covers this one too.
                self._held.append(None)
            else:
                effects += self._stream(item)
        is_due = self._needs_snapshot and self._held is None and not self.lifecycle.has_ended
        self._releasing = self._needs_snapshot = False
        return effects + (self._reconcile() if is_due else [])

    def _salvage(self) -> list[Effect]:
        """What was held adds to the partial result, but without its snapshot decides nothing."""
        effects: list[Effect] = []
        for item in self._held or []:
            if item is None or isinstance(item, Gap):
                self._break_off(is_new_gap=False)
            else:
                effects += self._content(item)
        return effects
