"""The state of one turn on 1.x."""

import math
from collections.abc import Iterator, Sequence
from typing import TypeAlias

from opencode_api import models

from ..._results import RunResult, Usage
from ..._turn.effects import Effect, Reconcile, Watch
from ..._turn.fold import Fold, Position, Reply, Verdict
from ..._turn.held import Break
from ..._turn.lifecycle import DELETED, End, Overruled
from ..._turn.meter import usage_of
from ..._turn.signals import CommonSignal, Decided, TurnSpec
from ..._turn.work import Work
from ..messages import is_side_job, subagent_of
from . import recorded, stored
from .ending import V1EndDetector
from .outcome import refusal_in, result_of
from .signals import Lineage, ServerState
from .step import Step
from .tree import Tree

Input: TypeAlias = models.Event | CommonSignal | Lineage | ServerState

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


class V1Fold(Fold[models.Event]):
    version = 1
    told = staticmethod(stored.told)
    first_prompt = staticmethod(stored.first_prompt)
    stored = staticmethod(stored.state_of)
    may_begin_a_turn = staticmethod(recorded.may_begin_a_turn)
    read_entry = staticmethod(recorded.read_entry)
    delta_in = staticmethod(recorded.delta_in)
    without_raw_output = staticmethod(recorded.without_raw_output)

    def __init__(self, spec: TurnSpec) -> None:
        super().__init__(spec)
        self._tree = Tree(spec)
        self.asks, self.meter = self._tree.asks, self._tree.meter
        self._detector = V1EndDetector(
            spec, self._tree, self.lifecycle, self._inactivity, self._delivery
        )
        self._seen_working: list[str] = []

    @property
    def unfinished_subagents(self) -> list[str]:
        return self._tree.unfinished_subagents

    @property
    def unheard_messages(self) -> list[str]:
        """Our messages that the server has neither shown nor refused."""
        main = self._tree.main
        unheard = [id for id in main.sent if not main.has_stored(id)]
        first = [] if main.echoed else [self._spec.prompt_id]
        return [] if self._detector.status.error else first + unheard

    @property
    def has_stale_status(self) -> bool:
        """Whether the server goes on saying "busy" of a turn that an abort has stopped."""
        is_at_work = self._tree.open_steps() or self.is_superseded
        return self._detector.status.is_stale and not is_at_work

    @property
    def may_have_lost_an_ask(self) -> bool:
        return self._detector.lost_asks.listing_failed

    @property
    def provider_refusal(self) -> str | None:
        """What the provider said, if it turned down the turn's very first request."""
        main = self._tree.main
        return refusal_in(main.last) if main.last and len(main.steps) == 1 else None

    @property
    def unanswered_messages(self) -> list[str]:
        """The messages that we have added, and that the server has stored and never taken up."""
        return [*filter(self._tree.main.has_stored, self._tree.main.sent)]

    @property
    def position(self) -> Position | None:
        last = self._tree.main.last
        return Position(last.info.id, last.info.time.created) if last else None

    def reply(self) -> Reply:
        steps, last = self._tree.main.steps.values(), self._tree.main.last
        text = next((step.text("text") for step in reversed(steps) if step.is_answer), "")
        was_compacted = any(step.info.summary for step in steps)
        forgotten = last.results if last and last.info.error and not last.was_aborted else []
        return Reply(text, last.info.structured if last else None, was_compacted, forgotten)

    def model_of(self, session_id: str) -> tuple[str, str] | None:
        last = self._tree.last_step_of(session_id)
        return (last.info.provider_id, last.info.model_id) if last else None

    @property
    def failed_commands(self) -> list[models.ToolPart]:
        calls = (part for step in self._tree.steps() for part in step.tools.values())
        return [part for part in calls if part.tool == "bash" and part.state.status == "error"]

    @property
    def is_echoed(self) -> bool:
        return self._tree.main.echoed

    def estimate_unfinished_calls(self) -> None:
        self._tree.estimate_unfinished_calls()

    def _retold(self) -> list[models.Event]:
        return [event for step in self._tree.open_steps() for event in _retold(step)]

    def work(self) -> Work:
        steps = list(self._tree.steps())
        times = ((step.info.time.completed or step.info.time.created) / 1000 for step in steps)
        acts = [act for step in steps for act in step.acts()]
        return Work.of((self._tree.main.since or math.inf) / 1000, times, acts)

    def has_session(self, session_id: str) -> bool:
        return self._tree.has_session(session_id)

    def feed(self, item: Input, now: float) -> Sequence[Effect]:
        self._now = now
        if self.lifecycle.has_ended:
            return []
        if type(item) is models.EventMessagePartDelta and not self._held.is_holding:
            self._inactivity.end(now)
            return self._tree.delta(item)
        if isinstance(item, CommonSignal):
            return self._signal(item)
        match item:
            case Lineage():
                return self._tree.lineage(item)
            case ServerState():
                return self._apply_state(item)
            case models.UnknownEvent():
                return self._stream(Break()) if _is_malformed(item) else []
        return self._stream(item)

    def _judge_content(self) -> Verdict:
        return self._detector.on_content()

    def _note_decision(self, decided: Decided) -> None:
        """Do nothing, since our plugin stores the new input in the call itself."""

    def _last_word(self) -> End:
        return self._detector.last_word()

    def _result(self, session_usage: Usage, *, whole: bool) -> tuple[RunResult, str]:
        retries = [s.retry_message for s in self._tree.steps() if not s.usages and s.retry_message]
        result = result_of(self._tree, self._spec.prompt_id, session_usage, whole=whole)
        return result, retries[-1] if retries else ""

    @property
    def is_superseded(self) -> bool:
        return self._tree.main.superseded

    def _expect(self, message_id: str, overruled: Overruled) -> bool:
        self._tree.main.expect(message_id, overruled)
        if overruled:
            self._detector.status.forget_error()
        return False

    def _expect_no_more(self, message_id: str) -> None:
        self._tree.main.expect_no_more(message_id)

    # The stream

    def _content(self, event: models.Event) -> list[Effect]:
        return self._tree.event(event)

    def _while_held(self, event: models.Event) -> list[Effect]:
        return [Watch(child)] if (child := _subagent_in(event)) else []

    def _break_off(self, *, is_new_gap: bool) -> None:
        self._tree.interrupt()
        self._detector.status.forget_idle()
        if is_new_gap:
            self._detector.lost_asks.note_gap()
        elif self._releasing:  # The state read is newer than all that was held before this gap.
            self._tree.note_working(self._seen_working)

    def _event(self, event: models.Event) -> list[Effect]:
        if _is_progress(event):
            self._inactivity.end(self._now)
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
            return effects + self._act_unless_stale(self._detector.on_busy_event())
        return effects + self._act_unless_stale(self._detector.on_subagent_idle())

    def _session_event(self, event: models.Event) -> list[Effect]:
        status, main = self._detector.status, self._tree.main
        match event:
            case models.EventSessionUpdated():
                self._session_usage = usage_of(event.properties.info)
            case models.EventSessionDeleted():
                return self._act(End(DELETED, abort=True))
            case models.EventSessionError(properties=reported) if reported.error:
                self._note_error(reported.error)
            case models.EventSessionStatus() if event.properties.status.type in ("busy", "retry"):
                # A held one may be older than the state read.
                status.heard_busy(is_stale=self._releasing, has_prompt=main.echoed)
                return self._act_unless_stale(self._detector.on_busy_event())
            case models.EventSessionIdle() | models.EventSessionStatus():
                status.heard_idle()
                return self._act_unless_stale(self._detector.on_idle_event())
        return []

    def _note_error(self, error: models.MessageError) -> None:
        # A held error may be an earlier step's. If it is the last one's, that step will say so.
        last = None if self._releasing else self._tree.main.last
        if error.name == "ContextOverflowError" and last and not last.info.summary:
            last.overflow()
        if last or error.name == "UnknownError":  # Only that one comes without a step.
            self._detector.status.heard_error(error)

    def _moved_from(self, before: object) -> list[Effect]:
        """React to new content: it outlives earlier errors, and may cross a limit."""
        if self._tree.main.position != before:
            self._detector.status.forget_error()
            self._inactivity.end(self._now)
        return self._act(self._detector.on_content())

    # State reads

    def _look_at(self) -> float:
        if not self._detector.is_doubtful:
            return self._inactivity.stalls_at
        return self._inactivity.next_look(after_error=bool(self._detector.status.error))

    def _state_request(self) -> Reconcile:
        open_messages = [(step.info.session_id, step.info.id) for step in self._tree.open_steps()]
        return Reconcile(self._tree.main.last is not None, open_messages)

    def _apply_state(self, server_state: ServerState) -> list[Effect]:
        ending, main = self._detector, self._tree.main
        self._inactivity.look(self._now)
        ending.status.read(server_state.status)
        self._seen_working = server_state.working or []
        before, was_answered = main.position, main.last is not None
        effects = self._tree.restore(server_state)
        if effects:
            self._inactivity.end(self._now)
        effects += self._moved_from(before)
        ending.lost_asks.update(self._now, listed=server_state.permissions is not None)
        if main.final_step and not was_answered and not ending.status.busy:
            # That idle may be from before the turn began, and compaction may follow this answer.
            return effects + self._stream(Break()) + self._release()

        def verdict() -> Verdict:
            if ending.status.busy:
                return ending.on_busy_snapshot()
            is_blind = server_state.stream_down or self._held.has_new_gap
            return ending.on_idle_snapshot(server_state, self._now, is_blind=is_blind)

        return effects + self._after_state(verdict, _is_progress)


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
    """Say whether this is an event that the turn needs but cannot read, rather than a new kind."""
    match event.raw:
        case {"type": str(kind)}:
            return kind in _NEEDED
    return True
