"""The state of one turn on 2.x."""

from collections.abc import Sequence
from typing import TypeAlias

from opencode_api.v2 import models

from ..._events import ErrorEvent, ResultEvent
from ..._results import Usage
from ..._run.fold import marks
from ..._run.fold.base import BaseFold
from ..._run.fold.budget import usage_of
from ..._run.fold.commands import Effect, Watch
from ..._run.fold.lifecycle import DELETED, End
from ..._run.fold.signals import Closed, CommonSignal, Gap, TurnSpec
from ..._turn.work import Work
from . import stream
from .judge import Judge
from .outcome import answers_in, result_of
from .requests import Place, Reconcile, Snapshot
from .restore import Restoration
from .tree import Tree

Input: TypeAlias = models.Event | CommonSignal | Place | Snapshot

_ASKS = ("permission.", "form.")
_OF_A_TURN = ("execution", "inbox", "step", "text", "reasoning", "tool", "retry", "compaction")
_PROGRESS = (*_ASKS, *(f"session.{group}." for group in _OF_A_TURN))
_STOPS = (
    "session.execution.succeeded",
    "session.execution.failed",
    "session.execution.interrupted",
    "session.inbox.cancelled",
)


class V2Fold(BaseFold[models.Event]):
    raw_output = None
    """This server has no structured output of its own."""

    def __init__(self, spec: TurnSpec) -> None:
        super().__init__(spec)
        self._tree = Tree(spec)
        self.asks = self._tree.asks
        self._judge = Judge(spec, self._tree, self.lifecycle, self._quiet, self._delivery)
        self._place = Place(directory="/", root="/", subagents=[], working=[])
        self._session_usage = Usage()

    @property
    def unfinished_subagents(self) -> list[str]:
        return self._tree.unfinished_subagents

    @property
    def background_shells(self) -> list[str]:
        return self._tree.owing(shells=True)

    @property
    def undelivered(self) -> list[str]:
        """What would run with the session's next prompt if it were left."""
        main = self._tree.main
        first = [] if main.is_delivered else [self._spec.prompt_id]
        return [*dict.fromkeys([*first, *main.sent, *self._judge.parked])]

    @property
    def last_answer(self) -> str:
        answers = answers_in(self._tree.main)
        return "".join(step.text("text") for step in answers[-1]) if answers else ""

    @property
    def was_compacted(self) -> bool:
        return any(step.is_summary for step in self._tree.main.steps.values())

    @property
    def last_step_id(self) -> str | None:
        """Or that of a message which no step has followed."""
        return self._tree.main.last_id

    @property
    def latest(self) -> float:
        """When that was made."""
        return self._tree.main.latest

    @property
    def is_echoed(self) -> bool:
        """The line that marks a command does not show that the command itself has arrived."""
        waiting = self._tree.main.inbox.get(self._spec.prompt_id)
        return self._tree.main.is_delivered or bool(waiting and waiting.kind == "user")

    def open_text(self) -> list[models.Event]:
        held = self._held_events()
        return [] if held is None else [*stream.retold(self._tree), *held]

    def work(self) -> Work:
        tree, steps = self._tree, list(self._tree.steps())
        times = ((step.completed_at or step.created) / 1000 for step in steps)
        acts = [act for step in steps for act in step.acts(self._place.directory, tree.reported_at)]
        return Work.of(tree.main.since / 1000, times, acts)

    def has_session(self, session_id: str) -> bool:
        return session_id in self._tree.transcripts

    def feed(self, item: Input, now: float) -> Sequence[Effect]:
        self._now = now
        if self.lifecycle.has_ended:
            return []
        if type(item) is models.EventSessionTextDelta and self._held is None:
            self._quiet.end(now)
            return stream.delta(self._tree, item, "text")
        if isinstance(item, CommonSignal):
            return self._signal(item)
        match item:
            case Place():
                return self._placed(item)
            case Snapshot():
                return self._snapshot(item)
            case models.UnknownEvent():
                return self._stream(Gap(reconnected=False)) if _is_malformed(item) else []
        return self._stream(item)

    def close(self, closed: Closed, *, total: Usage | None = None) -> ResultEvent | ErrorEvent:
        self._act(self._judge.last_word())
        usage = total or (usage_of(closed.session) if closed.session else self._session_usage)
        retries = [step.retry_message for step in self._tree.steps() if not step.usage]
        return self._conclude(
            closed,
            lambda whole: result_of(
                self._tree, self._spec.prompt_id, self._place, usage, whole=whole
            ),
            retries[-1] if retries else "",
        )

    def _placed(self, place: Place) -> list[Effect]:
        self._place = place
        effects = [effect for id in place.subagents for effect in self._tree.follow(id, None)]
        for id in place.working:
            self._tree.subagents[id].is_running = True
        return effects

    def _expect(self, message_id: str, *, instead_of_the_answer: bool) -> None:
        main = self._tree.main
        if instead_of_the_answer and main.last:
            main.set_aside.append(main.last)
        main.sent.append(message_id)

    def _content(self, event: models.Event) -> list[Effect]:
        return [*stream.apply(self._tree, event)]

    def _while_held(self, event: models.Event) -> list[Effect]:
        if event.type == "session.created":
            child = event.data
            is_subagent = child.parent_id and not marks.is_side_job(child.metadata, child.parent_id)
            return [Watch(child.session_id)] if is_subagent else []
        named = (
            event.data.metadata.get("sessionID") if event.type == "session.tool.progress" else None
        )
        return [Watch(named)] if isinstance(named, str) else []

    def _break_off(self, *, is_new_gap: bool) -> None:
        self._tree.interrupt()

    def _event(self, event: models.Event) -> list[Effect]:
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
        self._quiet.end(self._now)
        effects += self._act(self._judge.on_content())
        if event.type == "session.execution.started" and not self.lifecycle.has_ended:
            effects += self._act_unless_stale(self._judge.on_start())
        elif event.type in _STOPS and not self.lifecycle.has_ended:
            effects += self._act_unless_stale(self._judge.on_stop())
        return effects

    def _look_at(self) -> float:
        quiet = self._quiet
        if not self._judge.is_doubtful:
            return quiet.stalls_at
        return quiet.next_look(after_error=self._judge.was_interrupted_by_another)

    def _snapshot_request(self) -> Reconcile:
        return Reconcile()

    def _snapshot(self, snapshot: Snapshot) -> list[Effect]:
        self._quiet.looked_at = self._now
        before = self._tree.main.last_id
        effects = Restoration(self._tree, snapshot).run()
        if effects or self._tree.main.last_id != before:
            self._quiet.end(self._now)
        effects += self._act(self._judge.on_content())
        return effects + self._after_snapshot(
            lambda: self._judge.on_snapshot(self._now), _is_progress
        )


def _is_progress(event: models.Event) -> bool:
    return event.type.startswith(_PROGRESS)


def _is_malformed(event: models.UnknownEvent) -> bool:
    """Whether this is an event that the turn needs but cannot read, rather than a new kind."""
    match event.raw:
        case {"type": str(kind), "durable": _}:
            return kind.startswith(_PROGRESS)
        case {"type": str(kind)}:
            return kind.startswith(_ASKS) or kind.endswith(("text.delta", "reasoning.delta"))
    return True
