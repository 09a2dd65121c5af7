"""The state of one turn. This part, which both versions share, orders events and state reads.

A fold has no I/O and no clock. It is fed events, signals and the seconds since its run began, and
it returns events for the caller and commands for its driver. After a gap, open text goes silent
and a state read is asked for. Events are held back until that comes, and are then applied on top.
"""

import abc
import math
from collections.abc import Callable, Mapping, Sequence
from typing import Any, ClassVar, Generic, NamedTuple, TypeAlias, TypeVar

import attrs

from opencode_api._runtime import Record

from .._events import ErrorEvent, ReconnectedEvent, ResultEvent, ToolResultEvent
from .._results import RunResult, Usage
from .asks import Asks
from .delivery import Delivery
from .effects import Abort, Effect, Reconcile, Repost, Stalled
from .held import Break, Held
from .inactivity import Inactivity
from .lifecycle import UNDONE, End, Halt, Lifecycle, Overruled, Phase, terminal_event
from .meter import Meter, usage_of
from .signals import (
    Accepted,
    Answered,
    Begin,
    Capped,
    Claimed,
    Closed,
    CommonSignal,
    Decided,
    Fail,
    Gap,
    Granted,
    Posted,
    Sent,
    Signal,
    Stop,
    Tick,
    TurnSpec,
    Undone,
    Unsent,
    Worked,
)
from .stored import Message, SessionInfo, Setting, StoredPrompt
from .work import Work

Event = TypeVar("Event")
Verdict: TypeAlias = End | Stop | Halt | Abort | Repost | None

# In seconds. The server must say idle for this long before we believe that nothing more will come.
SETTLE = 1.5


class Position(NamedTuple):
    """The last message of a turn so far."""

    id: str
    created: float


class Reply(NamedTuple):
    """The model's latest answer, as a review needs it."""

    text: str
    output: object
    """The server's own tool has delivered this value, which nobody has validated."""
    was_compacted: bool
    forgotten: Sequence[ToolResultEvent] = ()
    """These calls have ended in a step that failed, which the server will not show the model."""


class Fold(abc.ABC, Generic[Event]):
    version: ClassVar[int]
    """Its recordings have this as the version of their format."""
    asks: Asks
    meter: Meter

    def __init__(self, spec: TurnSpec) -> None:
        self.lifecycle, self.prompt_id = Lifecycle(spec), spec.prompt_id
        self._spec, self._inactivity, self._delivery = (
            spec,
            Inactivity(spec.idle_timeout),
            Delivery(),
        )
        self._now = 0.0
        self._held: Held[Event] = Held()
        self._releasing = self._needs_state = self._has_begun = False
        self._session_usage = Usage()

    # A version's translations

    @staticmethod
    @abc.abstractmethod
    def told(setting: Setting) -> list[Signal]: ...

    @staticmethod
    @abc.abstractmethod
    def first_prompt(messages: Sequence[Message], start: int) -> tuple[int, StoredPrompt] | None:
        """Return where the first turn from `start` on begins, and its prompt."""

    @staticmethod
    @abc.abstractmethod
    def stored(messages: Mapping[str, list[Message]], subagents: list[SessionInfo]) -> Signal:
        """Return stored messages as a state, in which only the start of another turn is an end."""

    @staticmethod
    @abc.abstractmethod
    def may_begin_a_turn(event: Event) -> bool: ...

    @staticmethod
    @abc.abstractmethod
    def read_entry(entry: Any) -> Record:
        """Read one line of a recording."""

    @staticmethod
    @abc.abstractmethod
    def delta_in(event: dict[str, Any]) -> tuple[str, dict[str, Any] | None] | None:
        """Return the part that a recorded event streams, and the object with its `delta`.

        That object is None if the event closes the part.
        """

    @staticmethod
    @abc.abstractmethod
    def without_raw_output(item: Record) -> Record:
        """Take out what the server shows of a tool's output before `after_tool` has seen it."""

    # What a version's fold knows

    @abc.abstractmethod
    def feed(self, item: Any, now: float) -> Sequence[Effect]: ...

    @property
    @abc.abstractmethod
    def position(self) -> Position | None: ...

    @property
    @abc.abstractmethod
    def is_echoed(self) -> bool:
        """Whether the server has shown that it has the prompt."""

    @abc.abstractmethod
    def has_session(self, session_id: str) -> bool:
        """Say whether this is the turn's session or a subagent's."""

    @abc.abstractmethod
    def model_of(self, session_id: str) -> tuple[str, str] | None:
        """Return the provider and the model of that session's latest step."""

    @abc.abstractmethod
    def reply(self) -> Reply: ...

    @abc.abstractmethod
    def work(self) -> Work: ...

    @abc.abstractmethod
    def estimate_unfinished_calls(self) -> None:
        """Add to the meter's estimate each call of the model that the turn's end has cut off."""

    @abc.abstractmethod
    def _retold(self) -> list[Event]:
        """Return the text that is still open, as the events that would give it."""

    @abc.abstractmethod
    def _judge_content(self) -> Verdict: ...

    @abc.abstractmethod
    def _note_decision(self, decided: Decided) -> None: ...

    @abc.abstractmethod
    def _last_word(self) -> End:
        """Return how the turn has ended, given that nothing more will come of it."""

    @abc.abstractmethod
    def _result(self, session_usage: Usage, *, whole: bool) -> tuple[RunResult, str]:
        """Build the result, and say why the server last called the model again, if that failed."""

    @abc.abstractmethod
    def _event(self, event: Event) -> list[Effect]:
        """Apply an event, and judge the turn by it."""

    @abc.abstractmethod
    def _content(self, event: Event) -> list[Effect]:
        """Apply an event without judging the turn."""

    @abc.abstractmethod
    def _while_held(self, event: Event) -> list[Effect]:
        """Watch a new subagent at once while events are held, since its events must be held too."""

    @abc.abstractmethod
    def _break_off(self, *, is_new_gap: bool) -> None:
        """Note that events may be missing here."""

    @property
    @abc.abstractmethod
    def is_superseded(self) -> bool:
        """Whether a caller has begun another turn since, so that this one cannot go on."""

    @abc.abstractmethod
    def _expect(self, message_id: str, overruled: Overruled) -> bool:
        """Go on to the answer to this message. Return True if that needs a state read."""

    @abc.abstractmethod
    def _expect_no_more(self, message_id: str) -> None: ...

    @abc.abstractmethod
    def _state_request(self) -> Reconcile: ...

    @abc.abstractmethod
    def _look_at(self) -> float:
        """Return when to ask for a state read, if nothing happens until then."""

    # What both share

    @property
    def deadline(self) -> float:
        """When a `Tick` is due. An early one does no harm, and text never brings it forward."""
        return min(self.lifecycle.deadline, self._next_look())

    def open_text(self) -> list[Event]:
        """Return events that give another fold the text which no state read has yet."""
        return self._retold() + self._held.events if self._held.is_whole else []

    def close(self, closed: Closed, *, total: Usage | None = None) -> ResultEvent | ErrorEvent:
        self._act(self._last_word())
        return self.outcome(closed, total=total)

    def outcome(self, closed: Closed, *, total: Usage | None = None) -> ResultEvent | ErrorEvent:
        """Return how the turn would end now."""
        usage = total or (usage_of(closed.session) if closed.session else self._session_usage)
        failure = self.lifecycle.failure(closed)
        result, last_retry = self._result(usage, whole=not failure)
        if failure and failure.reason == "timeout" and last_retry:
            message = f"{failure.message}; the provider's last error was: {last_retry}"
            failure = failure._replace(message=message)
        if closed.output is not None:
            result = attrs.evolve(result, output=closed.output)
        if closed.changed_files is not None:
            result = attrs.evolve(result, changed_files=closed.changed_files)
        return terminal_event(result, failure)

    def _signal(self, signal: CommonSignal) -> list[Effect]:
        if not isinstance(signal, Tick | Gap | Stop | Fail | Accepted | Capped):
            self._inactivity.end(self._now)
        match signal:
            case Begin(stored=stored):
                self._has_begun = True
                self._delivery.begin(self._now, is_stored=stored)
                return self._act(signal) + (self._stream(Break()) if stored else [])
            case Posted():
                self._delivery.note(signal.acknowledged)
                return []
            case Sent():
                has_missed = self._expect(signal.message_id, self.lifecycle.under_review)
                self._delivery.note(None)
                return self._act(signal) + (self._stream(Break()) if has_missed else [])
            case Unsent():
                self._expect_no_more(signal.message_id)
                self._delivery.note(True)
                return []
            case Undone():  # What was held is of the turns that have taken this one's place.
                self._held.release()
                return self._act(End(UNDONE))
            case Gap():
                spec, effects = self._spec, self._stream(Break())
                notice = ReconnectedEvent(session_id=spec.session_id, message_id=spec.prompt_id)
                return [notice, *effects] if signal.reconnected else effects
            case Claimed():
                return self.asks.claimed(signal.request_id)
            case Decided():
                self._note_decision(signal)
                return []
            case Worked():
                return []
            case Capped():
                self.meter.cap(signal.message)
                return self._act(self._judge_content())
            case Granted():
                return self.asks.grant(signal)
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
                self._delivery.repeat(cause.counts_from)
                return [cause]
            case Fail():
                return [*self._salvage(), *self.lifecycle.advance(cause, self._now)]
        return [*self.lifecycle.advance(cause, self._now)]

    def _act_unless_stale(self, verdict: Verdict) -> list[Effect]:
        """Act on a verdict, unless it comes from an event that was held.

        An event that was held may be older than what a state read showed, so another decides.
        """
        self._needs_state |= bool(verdict and self._releasing)
        return [] if self._releasing else self._act(verdict)

    def _stream(self, item: Event | Break) -> list[Effect]:
        if self._held.is_holding:
            self._held.add(item)
            return [] if isinstance(item, Break) else self._while_held(item)
        if not isinstance(item, Break):
            return self._event(item)
        self._break_off(is_new_gap=item.needs_state)
        if not item.needs_state:
            return []
        self._delivery.note_gap()
        return self._reconcile()

    def _after_state(
        self, judge: Callable[[], Verdict], is_progress: Callable[[Event], bool]
    ) -> list[Effect]:
        """Judge the turn after a state read, and release the events that were held.

        If the stream has spoken meanwhile, the state read's status is already out of date.
        """
        if self.lifecycle.has_ended or any(map(is_progress, self._held.events)):
            return self._release()
        return self._act(judge()) + self._report_stall() + self._release()

    def _overdue(self) -> list[Effect]:
        was_paused = self.lifecycle.is_late(self._now)
        cause = self.lifecycle.overdue(self._now)
        if isinstance(cause, Fail) and self._was_seen_stopped:
            return [*self._salvage(), *self._act(End(None, abort=True))]
        effects = self._act(cause)
        if not was_paused or self.lifecycle.phase is not Phase.STOPPING or not self._has_begun:
            return effects
        # The turn may be long over, and an abort would then hit someone else's.
        return [] if self._held.is_holding else self._reconcile()

    @property
    def _was_seen_stopped(self) -> bool:
        """Whether a state read has shown the session idle since it was told to stop.

        On a bad network, the time to stop can run out between two reads that both say idle.
        """
        is_idle = (self._inactivity.idle_since or 0) > self.lifecycle.stopped_at
        return is_idle and self._has_arrived

    @property
    def _has_arrived(self) -> bool:
        """Whether the prompt is known to have reached the session, so that none can yet surface."""
        return self.position is not None

    def _next_look(self) -> float:
        is_live = self.lifecycle.phase not in (Phase.IN_REVIEW, Phase.ENDED)
        return (
            self._look_at()
            if self._has_begun and is_live and not self._held.is_holding
            else math.inf
        )

    def _reconcile(self) -> list[Effect]:
        self._held.begin()
        self._inactivity.ask(self._now)
        return [self._state_request()]

    def _report_stall(self) -> list[Effect]:
        if self.lifecycle.has_ended or self._now < self._inactivity.stalls_at:
            return []
        return [Stalled(self._inactivity.report(self._now))]

    def _release(self) -> list[Effect]:
        effects: list[Effect] = []
        self._releasing = True
        for item in self._held.release():
            if self.lifecycle.has_ended:
                break
            # The state read that an earlier gap has just asked for covers a later one too.
            is_covered = isinstance(item, Break) and self._held.is_holding
            effects += self._stream(Break(needs_state=False) if is_covered else item)
        is_due = self._needs_state and not self._held.is_holding and not self.lifecycle.has_ended
        self._releasing = self._needs_state = False
        return effects + (self._reconcile() if is_due else [])

    def _salvage(self) -> list[Effect]:
        """Add the held events to a partial result. They decide nothing without a state read."""
        effects: list[Effect] = []
        for item in self._held.items:
            if isinstance(item, Break):
                self._break_off(is_new_gap=False)
            else:
                effects += self._content(item)
        return effects
