"""The state of one turn on 1.x."""

import math
from collections.abc import Iterator, Sequence
from typing import TypeAlias

from opencode_api import models

from ..._events import ErrorEvent, ResultEvent
from ..._results import Usage
from ..._run.fold.base import BaseFold, Verdict
from ..._run.fold.budget import usage_of
from ..._run.fold.commands import Effect, Watch
from ..._run.fold.lifecycle import DELETED, End
from ..._run.fold.signals import Closed, CommonSignal, Gap, TurnSpec
from ..._turn.work import Work
from ..messages import is_side_job, subagent_of
from .judge import Judge
from .outcome import refusal_in, result_of
from .requests import Lineage, Reconcile, Snapshot
from .step import Step
from .tree import Tree

Input: TypeAlias = models.Event | CommonSignal | Lineage | Snapshot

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


class V1Fold(BaseFold[models.Event]):
    def __init__(self, spec: TurnSpec) -> None:
        super().__init__(spec)
        self._tree = Tree(spec)
        self.asks = self._tree.asks
        self._judge = Judge(
            self._tree, self.lifecycle, self._quiet, self._delivery, owned=spec.owned
        )
        self._session_usage = Usage()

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
        if (held := self._held_events()) is None:
            return []
        return [event for step in self._tree.open_steps() for event in _retold(step)] + held

    def work(self) -> Work:
        steps = list(self._tree.steps())
        times = ((step.info.time.completed or step.info.time.created) / 1000 for step in steps)
        acts = [act for step in steps for act in step.acts()]
        return Work.of((self._tree.main.since or math.inf) / 1000, times, acts)

    def has_session(self, session_id: str) -> bool:
        return self._tree.has_session(session_id)

    @property
    def raw_output(self) -> object:
        last = self._tree.main.last
        return last.info.structured if last else None

    def feed(self, item: Input, now: float) -> Sequence[Effect]:
        self._now = now
        if self.lifecycle.has_ended:
            return []
        if type(item) is models.EventMessagePartDelta and self._held is None:
            self._quiet.end(now)
            return self._tree.delta(item)
        if isinstance(item, CommonSignal):
            return self._signal(item)
        match item:
            case Lineage():
                return self._tree.lineage(item)
            case Snapshot():
                return self._snapshot(item)
            case models.UnknownEvent():
                return self._stream(Gap(reconnected=False)) if _is_malformed(item) else []
        return self._stream(item)

    def close(self, closed: Closed, *, total: Usage | None = None) -> ResultEvent | ErrorEvent:
        self._act(self._judge.last_word())
        usage = total or (usage_of(closed.session) if closed.session else self._session_usage)
        retries = [s.retry_message for s in self._tree.steps() if not s.usages and s.retry_message]
        return self._conclude(
            closed,
            lambda whole: result_of(self._tree, self._spec.prompt_id, usage, whole=whole),
            retries[-1] if retries else "",
        )

    def _expect(self, message_id: str, *, instead_of_the_answer: bool) -> None:
        main = self._tree.main
        if instead_of_the_answer and main.last:
            main.set_aside.append(main.last)
            self._judge.status.error = None
        main.sent.append(message_id)

    # The stream

    def _content(self, event: models.Event) -> list[Effect]:
        return self._tree.event(event)

    def _while_held(self, event: models.Event) -> list[Effect]:
        return [Watch(child)] if (child := _subagent_in(event)) else []

    def _break_off(self, *, is_new_gap: bool) -> None:
        self._tree.interrupt()
        self._judge.status.saw_idle = False
        self._judge.lost_asks.after_gap |= is_new_gap

    def _event(self, event: models.Event) -> list[Effect]:
        if _is_progress(event):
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
            return effects + self._act_unless_stale(self._judge.on_busy_event())
        return effects + self._act_unless_stale(self._judge.on_subagent_idle())

    def _session_event(self, event: models.Event) -> list[Effect]:
        status, main = self._judge.status, self._tree.main
        match event:
            case models.EventSessionUpdated():
                self._session_usage = usage_of(event.properties.info)
            case models.EventSessionDeleted():
                return self._act(End(DELETED, abort=True))
            case models.EventSessionError(properties=reported) if reported.error:
                self._note_error(reported.error)
            case models.EventSessionStatus() if event.properties.status.type in ("busy", "retry"):
                status.busy |= not self._releasing  # A held one may be older than the snapshot.
                status.saw_idle = False
                status.was_busy |= main.echoed
                return self._act_unless_stale(self._judge.on_busy_event())
            case models.EventSessionIdle() | models.EventSessionStatus():
                status.busy, status.saw_idle = False, True
                return self._act_unless_stale(self._judge.on_idle_event())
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

    def _look_at(self) -> float:
        if not self._judge.is_doubtful:
            return self._quiet.stalls_at
        return self._quiet.next_look(after_error=bool(self._judge.status.error))

    def _snapshot_request(self) -> Reconcile:
        open_messages = [(step.info.session_id, step.info.id) for step in self._tree.open_steps()]
        return Reconcile(open_messages, answered=self._tree.main.last is not None)

    def _snapshot(self, snapshot: Snapshot) -> list[Effect]:
        judge, main = self._judge, self._tree.main
        self._quiet.looked_at = self._now
        judge.status.busy = snapshot.status is not None and snapshot.status.type != "idle"
        before, was_answered = main.position, main.last is not None
        effects = self._tree.snapshot(snapshot)
        if effects:
            self._quiet.end(self._now)
        effects += self._moved_from(before)
        judge.lost_asks.update(self._now, listed=snapshot.permissions is not None)
        if main.final_step and not was_answered and not judge.status.busy:
            # That idle may be from before the turn began, and compaction may follow this answer.
            return effects + self._stream(Gap(reconnected=False)) + self._release()

        def verdict() -> Verdict:
            if judge.status.busy:
                return judge.on_busy_snapshot()
            is_blind = snapshot.stream_down or any(type(item) is Gap for item in self._held or ())
            return judge.on_idle_snapshot(snapshot, self._now, is_blind=is_blind)

        return effects + self._after_snapshot(verdict, _is_progress)


def _is_progress(event: models.Event) -> bool:
    return event.type.startswith(_PROGRESS)


def _retold(step: Step) -> Iterator[models.Event]:
    ids = {"sessionID": step.info.session_id, "messageID": step.info.id}
    for part_id, track in step.open_text():
        part = {**ids, "id": part_id, "type": track.kind, "text": "", "time": {"start": 0}}
        opened = {"sessionID": step.info.session_id, "part": part, "time": 0}
        delta = {**ids, "partID": part_id, "field": "text", "delta": track.heard}
        for kind, properties in (("message.part.updated", opened), ("message.part.delta", delta)):
            yield models.parse_event({"id": "evt_retold", "type": kind, "properties": properties})


def _subagent_in(item: models.Event) -> str | None:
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
