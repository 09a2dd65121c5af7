"""The state of one turn on 2.x."""

from collections.abc import Sequence
from typing import TypeAlias

from opencode_api.v2 import models

from ..._results import RunResult, Usage
from ..._turn import metadata_keys
from ..._turn.effects import Effect, Reconcile, Watch
from ..._turn.fold import Fold, Position, Reply, Verdict
from ..._turn.held import Break
from ..._turn.lifecycle import DELETED, End, Overruled
from ..._turn.meter import usage_of
from ..._turn.signals import CommonSignal, Decided, TurnSpec
from ..._turn.work import Work
from ..released import NO_SESSION
from . import recorded, stored, stream
from .ending import V2EndDetector
from .outcome import answers_in, result_of
from .restoration import Restoration
from .signals import Place, ServerState
from .tree import Tree

Input: TypeAlias = models.Event | CommonSignal | Place | ServerState

_ASKS = ("permission.", "form.")
_OF_A_TURN = ("execution", "inbox", "step", "text", "reasoning", "tool", "retry", "compaction")
_PROGRESS = (*_ASKS, *(f"session.{group}." for group in _OF_A_TURN))
_STOPS = (
    "session.execution.succeeded",
    "session.execution.failed",
    "session.execution.interrupted",
    "session.inbox.cancelled",
)


class V2Fold(Fold[models.Event]):
    version = 2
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
        self._detector = V2EndDetector(
            spec, self._tree, self.lifecycle, self._inactivity, self._delivery
        )
        self._root = "/"
        self._seen_running: Sequence[str] = ()

    @property
    def unfinished_subagents(self) -> list[str]:
        return self._tree.unfinished_subagents

    @property
    def background_shells(self) -> list[str]:
        return self._tree.owing(shells=True)

    @property
    def undelivered(self) -> list[str]:
        """The messages that would run with the session's next prompt if they were left."""
        main = self._tree.main
        first = [] if main.is_delivered else [self._spec.prompt_id]
        if self.lifecycle.will_fall_back:  # The next model is to have them.
            return []
        return [*dict.fromkeys([*first, *main.sent, *self._detector.parked])]

    @property
    def position(self) -> Position | None:
        """The turn's last message so far, which may be one that no step has followed."""
        main = self._tree.main
        return Position(main.last_id, main.latest) if main.last_id else None

    def reply(self) -> Reply:
        answers, steps = answers_in(self._tree.main), self._tree.main.steps.values()
        text = "".join(step.text("text") for step in answers[-1]) if answers else ""
        results = (call.result for step in steps for call in step.calls.values() if call.result)
        given = [r.input for r in results if r.name == self._spec.output_tool and not r.is_error]
        return Reply(text, given[-1] if given else None, any(step.is_summary for step in steps))

    def model_of(self, session_id: str) -> tuple[str, str] | None:
        last = self._tree.transcripts[session_id].last
        return (last.model.provider_id, last.model.id) if last and last.model else None

    @property
    def is_echoed(self) -> bool:
        """Whether the server has shown the prompt. The line that marks a command does not count."""
        waiting = self._tree.main.inbox.get(self._spec.prompt_id)
        return self._tree.main.is_delivered or bool(waiting and waiting.kind == "user")

    def estimate_unfinished_calls(self) -> None:
        self._tree.estimate_unfinished_calls()

    def _retold(self) -> list[models.Event]:
        return [*stream.retold(self._tree)]

    def work(self) -> Work:
        tree, steps = self._tree, list(self._tree.steps())
        times = ((step.completed_at or step.created) / 1000 for step in steps)
        acts = [act for step in steps for act in step.acts(tree.reported_at)]
        return Work.of(tree.main.since / 1000, times, acts)

    def has_session(self, session_id: str) -> bool:
        return session_id in self._tree.transcripts

    def feed(self, item: Input, now: float) -> Sequence[Effect]:
        self._now = now
        if self.lifecycle.has_ended:
            return []
        if type(item) is models.EventSessionTextDelta and not self._held.is_holding:
            self._inactivity.end(now)
            return stream.delta(self._tree, item, "text")
        if isinstance(item, CommonSignal):
            return self._signal(item)
        match item:
            case Place():
                self._root = item.root
                return self._tree.place(item)
            case ServerState():
                return self._apply_state(item)
            case models.UnknownEvent():
                return self._stream(Break()) if _is_malformed(item) else []
        return self._stream(item)

    @property
    def _has_arrived(self) -> bool:
        """Whether the prompt has reached the session. 2.x acknowledges only one in its inbox."""
        return bool(self._delivery.acknowledged) or super()._has_arrived

    def _judge_content(self) -> Verdict:
        return self._detector.on_content()

    def _note_decision(self, decided: Decided) -> None:
        self._tree.rewrite(decided)

    def _last_word(self) -> End:
        return self._detector.last_word()

    def _result(self, session_usage: Usage, *, whole: bool) -> tuple[RunResult, str]:
        retries = [step.retry_message for step in self._tree.steps() if not step.usage]
        result = result_of(self._tree, self._spec.prompt_id, self._root, session_usage, whole=whole)
        return result, retries[-1] if retries else ""

    @property
    def is_superseded(self) -> bool:
        return self._tree.main.superseded and not self._tree.main.was_woken

    def _expect(self, message_id: str, overruled: Overruled) -> bool:
        self._tree.main.expect(message_id, overruled)
        return bool(overruled) and self._tree.main.go_on_past_a_notice()

    def _expect_no_more(self, message_id: str) -> None:
        self._tree.main.remove(message_id)

    def _content(self, event: models.Event) -> list[Effect]:
        return [*stream.apply(self._tree, event)]

    def _while_held(self, event: models.Event) -> list[Effect]:
        if event.type == "session.created":
            child = event.data
            is_subagent = child.parent_id and not metadata_keys.is_side_job(
                child.metadata, child.parent_id
            )
            return [Watch(child.session_id)] if is_subagent else []
        if event.type == "session.tool.called":  # It may ask a question that names no session.
            return [Watch(NO_SESSION)]
        named = (
            event.data.metadata.get("sessionID") if event.type == "session.tool.progress" else None
        )
        return [Watch(named)] if isinstance(named, str) else []

    def _break_off(self, *, is_new_gap: bool) -> None:
        self._tree.interrupt()
        if self._releasing and not is_new_gap:  # The state read is newer than all before this gap.
            self._tree.note_running(self._seen_running)

    def _event(self, event: models.Event) -> list[Effect]:
        if _is_progress(event):  # It may have kept a state read from deciding, so look again soon.
            self._inactivity.end(self._now)
        effects, session_id = self._content(event), stream.session_of(event)
        if not self.has_session(session_id or ""):
            return effects
        is_main = session_id == self._spec.session_id
        if event.type == "session.usage.updated" and is_main:
            self._session_usage = usage_of(event.data)
        elif event.type == "session.deleted" and is_main:
            return effects + self._act(End(DELETED))
        if not _is_progress(event):
            return effects
        effects += self._act(self._detector.on_content())
        if event.type == "session.execution.started" and not self.lifecycle.has_ended:
            effects += self._act_unless_stale(self._detector.on_start())
        elif event.type in _STOPS and not self.lifecycle.has_ended:
            effects += self._act_unless_stale(self._detector.on_stop())
        return effects

    def _look_at(self) -> float:
        inactivity = self._inactivity
        if not self._detector.is_doubtful:
            return inactivity.stalls_at
        return inactivity.next_look(after_error=self._detector.was_interrupted_by_another)

    def _state_request(self) -> Reconcile:
        return Reconcile(is_begun=self._tree.main.is_delivered)

    def _apply_state(self, server_state: ServerState) -> list[Effect]:
        self._inactivity.look(self._now)
        self._seen_running = server_state.active
        before = self._tree.main.last_id
        effects = Restoration(self._tree, server_state).run()
        if effects or self._tree.main.last_id != before:
            self._inactivity.end(self._now)
        effects += self._act(self._detector.on_content())
        return effects + self._after_state(lambda: self._detector.on_state(self._now), _is_progress)


def _is_progress(event: models.Event) -> bool:
    return event.type.startswith(_PROGRESS)


def _is_malformed(event: models.UnknownEvent) -> bool:
    """Say whether this is an event that the turn needs but cannot read, rather than a new kind."""
    match event.raw:
        case {"type": str(kind), "durable": _}:
            return kind.startswith(_PROGRESS)
        case {"type": str(kind)}:
            return kind.startswith(_ASKS) or kind.endswith(("text.delta", "reasoning.delta"))
    return True
