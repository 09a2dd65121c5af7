"""The state of one turn on 1.x: it takes events, snapshots and time, and keeps them in order.

After a gap, open text goes silent and a snapshot is asked for. Events are held back until it
comes, and are then applied on top of it.
"""

import math
from collections.abc import Iterator, Sequence
from typing import TypeAlias

import attrs

from opencode_api import models

from ..._events import ErrorEvent, ReconnectedEvent, ResultEvent
from ..._results import Usage
from ..._run.fold.commands import Abort, Effect, Stalled
from ..._run.fold.lifecycle import End, Failure, Lifecycle, Phase, terminal_event
from ..._run.fold.quiet import Quiet
from ..._run.fold.signals import (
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
from ..messages import is_side_job, subagent_of, usage_of
from .judge import Judge, Verdict
from .outcome import refusal_in, result_of
from .requests import Lineage, Reconcile, Repost, Snapshot, Watch
from .step import Step
from .tree import Tree

Input: TypeAlias = models.Event | CommonSignal | Lineage | Snapshot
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


class V1Fold:
    def __init__(self, spec: TurnSpec) -> None:
        self._spec = spec
        self._tree, self._quiet = Tree(spec), Quiet(spec.idle_timeout)
        self.lifecycle, self.asks = Lifecycle(spec), self._tree.asks
        self._judge = Judge(self._tree, self.lifecycle, self._quiet, owned=spec.owned)
        self._now = 0.0
        self._session_usage = Usage()
        self._held: list[_Held] | None = None
        """The stream, while a snapshot is awaited."""
        self._releasing = self._needs_snapshot = self._has_begun = False

    @property
    def unfinished_subagents(self) -> list[str]:
        return self._tree.unfinished_subagents

    @property
    def unheard_messages(self) -> list[str]:
        """Ours, if the server has neither shown nor refused them."""
        main = self._tree.main
        unheard = [id for id in main.sent if not main.has_stored(id)]
        first = [] if main.echoed else [self._spec.prompt_id]
        return [] if self._judge.status.error else first + unheard

    @property
    def may_have_lost_an_ask(self) -> bool:
        return self._judge.lost_asks.listing_failed

    @property
    def provider_refusal(self) -> str | None:
        """What the provider said, if it turned down the turn's very first request."""
        main = self._tree.main
        return refusal_in(main.last) if main.last and len(main.steps) == 1 else None

    @property
    def last_answer(self) -> str:
        steps = reversed(self._tree.main.steps.values())
        return next((step.text("text") for step in steps if step.is_answer), "")

    @property
    def was_compacted(self) -> bool:
        return any(step.info.summary for step in self._tree.main.steps.values())

    @property
    def last_step(self) -> models.AssistantMessage | None:
        return self._tree.main.last.info if self._tree.main.last else None

    @property
    def last_step_id(self) -> str | None:
        return self.last_step.id if self.last_step else None

    @property
    def is_echoed(self) -> bool:
        return self._tree.main.echoed

    def open_text(self) -> list[models.Event]:
        """Events that give another fold the text that no snapshot has, as it is still open."""
        if any(item is None or item.type == "gap" for item in self._held or ()):
            return []
        held = [item for item in self._held or () if item and not isinstance(item, Gap)]
        return [event for step in self._tree.open_steps() for event in _retold(step)] + held

    def has_session(self, session_id: str) -> bool:
        return self._tree.has_session(session_id)

    @property
    def raw_output(self) -> object:
        last = self._tree.main.last
        return last.info.structured if last else None

    @property
    def deadline(self) -> float:
        return min(self.lifecycle.deadline, self._next_look())

    def feed(self, item: Input, now: float) -> Sequence[Effect]:
        self._now = now
        if self.lifecycle.has_ended:
            return []
        if type(item) is models.EventMessagePartDelta and self._held is None:
            self._quiet.end(now)
            return self._tree.delta(item)
        match item:
            case Lineage():
                return self._tree.lineage(item)
            case Begin():
                self._has_begun, self._judge.delivery.began_at = True, now
                self._quiet.end(now)
                return self._act(item) + (self._resume() if item.stored else [])
            case Posted():
                self._judge.delivery.acknowledged = item.acknowledged
                self._quiet.end(now)
                return []
            case Sent():
                return self._sent(item)
            case Gap():
                spec, effects = self._spec, self._stream(item)
                notice = ReconnectedEvent(session_id=spec.session_id, message_id=spec.prompt_id)
                return [notice, *effects] if item.reconnected else effects
            case Snapshot():
                return self._snapshot(item)
            case Answered():
                self._quiet.end(now)
                return self.asks.answered(item.request_id, rejected=item.rejected)
            case Tick() if now >= self.lifecycle.deadline:
                return self._overdue()
            case Tick():
                return self._reconcile() if now >= self._next_look() else []
            case Stop() | Fail() | Accepted():
                return self._act(item)
            case models.UnknownEvent():
                return self._stream(Gap(reconnected=False)) if _is_malformed(item) else []
        return self._stream(item)

    def close(
        self, closed: Closed, *, session_usage: Usage | None = None
    ) -> ResultEvent | ErrorEvent:
        self._act(self._judge.last_word())
        failure = self.lifecycle.failure(closed)
        retries = [s.retry_message for s in self._tree.steps() if not s.usages and s.retry_message]
        if failure and failure.reason == "timeout" and retries:
            message = f"{failure.message}; the provider's last error was: {retries[-1]}"
            failure = failure._replace(message=message)
        known = usage_of(closed.session) if closed.session else self._session_usage
        result = result_of(
            self._tree, self._spec.prompt_id, session_usage or known, whole=not failure
        )
        if closed.output is not None:
            result = attrs.evolve(result, output=closed.output)
        return terminal_event(result, failure)

    def _act(self, cause: Verdict | Begin | Sent | Accepted | Fail) -> list[Effect]:
        match cause:
            case None:
                return []
            case Abort() | Repost():
                return [cause]
            case Fail():
                return [*self._salvage(), *self.lifecycle.advance(cause, self._now)]
        return [*self.lifecycle.advance(cause, self._now)]

    def _overdue(self) -> list[Effect]:
        was_paused = self.lifecycle.is_late(self._now)
        effects = self._act(self.lifecycle.overdue(self._now))
        if not was_paused or self.lifecycle.phase is not Phase.STOPPING or not self._has_begun:
            return effects
        # The turn may be long over, and an abort would then hit someone else's.
        return self._reconcile() if self._held is None else []

    def _sent(self, sent: Sent) -> list[Effect]:
        main = self._tree.main
        if self.lifecycle.phase is Phase.IN_REVIEW and main.last:
            main.set_aside.append(main.last)
            self._judge.status.error = None
        main.sent.append(sent.message_id)
        self._judge.delivery.acknowledged = None
        self._quiet.end(self._now)
        return self._act(sent)

    # The stream

    def _stream(self, item: _Held) -> list[Effect]:
        if self._held is not None:
            self._held.append(item)
            # A subagent's events must be held too, so it is watched at once.
            return [Watch(child)] if (child := _subagent_in(item)) else []
        if item is not None and item.type != "gap":
            return self._event(item)
        self._tree.interrupt()
        self._judge.status.saw_idle = False
        if item is None:
            return []
        self._judge.delivery.had_gap = self._judge.lost_asks.after_gap = True
        return self._reconcile()

    def _event(self, event: models.Event) -> list[Effect]:
        if event.type.startswith(_PROGRESS):
            self._quiet.end(self._now)
        before = self._tree.main.position
        effects = self._tree.event(event)
        effects += self._moved_from(before)
        session_id = getattr(getattr(event, "properties", None), "session_id", None)
        if self.lifecycle.has_ended or not self._tree.has_session(session_id or ""):
            return effects
        if session_id == self._spec.session_id:
            return effects + self._session_event(event)
        if event.type != "session.status":
            return effects
        if event.properties.status.type != "idle":
            return effects + self._on_busy()
        return effects + self._on_idle(self._judge.on_subagent_idle())

    def _on_busy(self) -> list[Effect]:
        return [] if self._releasing else self._act(self._judge.on_busy_event())

    def _on_idle(self, verdict: Verdict) -> list[Effect]:
        # An idle that was held may be older than the step that a snapshot showed.
        self._needs_snapshot |= bool(verdict and self._releasing)
        return [] if self._releasing else self._act(verdict)

    def _session_event(self, event: models.Event) -> list[Effect]:
        status, main = self._judge.status, self._tree.main
        match event:
            case models.EventSessionUpdated():
                self._session_usage = usage_of(event.properties.info)
            case models.EventSessionDeleted():
                deleted = Failure("session_deleted", "the session was deleted")
                return self._act(End(deleted, abort=True))
            case models.EventSessionError(properties=reported) if reported.error:
                self._note_error(reported.error)
            case models.EventSessionStatus() if event.properties.status.type in ("busy", "retry"):
                status.busy |= not self._releasing  # A held one may be older than the snapshot.
                status.saw_idle = False
                status.was_busy |= main.echoed
                return self._on_busy()
            case models.EventSessionIdle() | models.EventSessionStatus():
                status.busy, status.saw_idle = False, True
                return self._on_idle(self._judge.on_idle_event())
        return []

    def _note_error(self, error: models.MessageError) -> None:
        # A held error may be an earlier step's. If it is the last one's, that step will say so.
        last = None if self._releasing else self._tree.main.last
        if error.name == "ContextOverflowError" and last and not last.info.summary:
            last.overflowed = True
        # Of two errors, the second is a stack trace. Only an UnknownError comes without a step.
        if not self._judge.status.error and (last or error.name == "UnknownError"):
            self._judge.status.error = error

    def _moved_from(self, before: object) -> list[Effect]:
        """React to new content: it outlives earlier errors, and may cross a limit."""
        if self._tree.main.position != before:
            self._judge.status.error = None
            self._quiet.end(self._now)
        return self._act(self._judge.on_content())

    # Snapshots

    def _next_look(self) -> float:
        if not self._has_begun or self.lifecycle.has_ended or self._held is not None:
            return math.inf
        if not self._judge.is_doubtful:
            return self._quiet.stalls_at
        return self._quiet.next_look(after_error=bool(self._judge.status.error))

    def _resume(self) -> list[Effect]:
        self._judge.delivery.acknowledged = True
        return self._stream(Gap(reconnected=False))

    def _reconcile(self) -> list[Effect]:
        self._held, self._quiet.asked_at = [], self._now
        open_messages = [(step.info.session_id, step.info.id) for step in self._tree.open_steps()]
        return [Reconcile(open_messages, answered=self._tree.main.last is not None)]

    def _snapshot(self, snapshot: Snapshot) -> list[Effect]:
        judge, main, held = self._judge, self._tree.main, self._held or []
        self._quiet.looked_at = self._now
        judge.status.busy = snapshot.status is not None and snapshot.status.type != "idle"
        before, was_answered = main.position, main.last is not None
        effects = self._tree.snapshot(snapshot)
        if effects:
            self._quiet.end(self._now)
        effects += self._moved_from(before)
        judge.lost_asks.update(self._now, listed=snapshot.permissions is not None)
        # If the stream has spoken meanwhile, the status is already out of date.
        stirred = any(item and item.type.startswith(_PROGRESS) for item in held)
        if main.final_step and not was_answered and not judge.status.busy:
            # That idle may be from before the turn began, and compaction may follow this answer.
            self._stream(Gap(reconnected=False))
        elif not self.lifecycle.has_ended and not stirred:
            is_blind = snapshot.stream_down or any(isinstance(item, Gap) for item in held)
            effects += self._act(
                judge.on_busy_snapshot()
                if judge.status.busy
                else judge.on_idle_snapshot(snapshot, self._now, is_blind=is_blind)
            )
            effects += self._report_stall()
        return effects + self._release()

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
            if item is None or item.type == "gap":
                self._tree.interrupt()
            else:
                effects += self._tree.event(item)
        return effects


def _retold(step: Step) -> Iterator[models.Event]:
    ids = {"sessionID": step.info.session_id, "messageID": step.info.id}
    for part_id, track in step.open_text():
        part = {**ids, "id": part_id, "type": track.kind, "text": "", "time": {"start": 0}}
        opened = {"sessionID": step.info.session_id, "part": part, "time": 0}
        delta = {**ids, "partID": part_id, "field": "text", "delta": track.heard}
        for kind, properties in (("message.part.updated", opened), ("message.part.delta", delta)):
            yield models.parse_event({"id": "evt_retold", "type": kind, "properties": properties})


def _subagent_in(item: _Held) -> str | None:
    match item:
        case models.EventMessagePartUpdated():
            return subagent_of(item.properties.part)
        case models.EventSessionCreated() | models.EventSessionUpdated():
            child = item.properties.info
            return child.id if child.parent_id and not is_side_job(child) else None
    return None


def _is_malformed(event: models.UnknownEvent) -> bool:
    """Whether this is an event that the turn needs but cannot read, rather than a new kind."""
    match event.raw:
        case {"type": str(kind)}:
            return kind in _NEEDED
    return True
