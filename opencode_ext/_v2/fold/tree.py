"""The content of a turn: its session's transcript, its subagents' at any depth, and its asks."""

import math
from collections.abc import Iterator
from typing import Any

from opencode_api import models as released_models

from ..._events import HighEvent, SubagentEvent, TodoUpdatedEvent, ToolResultEvent
from ..._results import AskRequest
from ..._run.fold import marks
from ..._run.fold.asks import Asks, AskState
from ..._run.fold.budget import Budget
from ..._run.fold.commands import Effect, Watch
from ..._run.fold.signals import TurnSpec
from .inputs import Input
from .step import Step
from .transcript import Ending, Main, Subagent, Transcript


class Tree:
    """Events and snapshots both come down to the changes here."""

    def __init__(self, spec: TurnSpec) -> None:
        self.main, self.asks, self.budget = Main(spec), Asks(), Budget(spec)
        self.subagents: dict[str, Subagent] = {}
        self.transcripts: dict[str, Transcript] = {spec.session_id: self.main}
        self.todos: list[released_models.Todo] = []
        self.jobs: dict[str, int] = {}
        """Background subagents and shells, each with the number of reports that it owes."""
        self.reported_at: dict[str, float] = {}
        self._reports: set[str] = set()
        self._steps = 0

    @property
    def is_calling_model(self) -> bool:
        """Also counts the calls that are about to begin toward the budget."""
        due = sum(each.is_about_to_call for each in self.transcripts.values())
        self.budget.steps_begun = self._steps + due
        return bool(due or self.open_steps())

    @property
    def unfinished_subagents(self) -> list[str]:
        return [id for id, each in self.subagents.items() if each.may_go_on]

    def owing(self, *, shells: bool) -> list[str]:
        """The background jobs of one kind that have yet to report."""
        return [
            id for id, owed in self.jobs.items() if owed > 0 and (id in self.subagents) != shells
        ]

    def is_report(self, item: Input) -> bool:
        return item.reporter in self.subagents

    def steps(self) -> Iterator[Step]:
        for transcript in self.transcripts.values():
            yield from transcript.steps.values()

    def open_steps(self) -> list[Step]:
        return [t.last for t in self.transcripts.values() if t.last and t.is_open]

    def interrupt(self) -> None:
        for step in self.open_steps():
            step.interrupt()

    # Sessions

    def adopt(self, session_id: str, child: Any, created: float | None) -> list[Effect]:
        """`child` is a session or the data of its creation."""
        parent = self.transcripts.get(child.parent_id or "")
        if not parent or marks.is_side_job(child.metadata, child.parent_id):
            return []
        effects = self.follow(session_id, created)
        self.subagents[session_id].parent = parent
        return effects

    def follow(self, session_id: str, since: float | None) -> list[Effect]:
        if session_id in self.transcripts:
            return []
        self.transcripts[session_id] = self.subagents[session_id] = Subagent(
            session_id, since=since
        )
        return [Watch(session_id)]

    def arrived(self, item: Input, at: float) -> None:
        """A report counts from when it is in the inbox."""
        if (reporter := item.reporter) and item.id not in self._reports:
            self._reports.add(item.id)
            self.reported_at[reporter] = at
            self.jobs[reporter] = self.jobs.get(reporter, 0) - 1

    def delivered(self, transcript: Transcript, item: Input, at: float) -> list[Effect]:
        is_awaited = bool(self.owing(shells=False))
        self.arrived(item, at)
        if transcript is not self.main:
            return []
        return [*self.main.deliver(item, at, is_awaited=is_awaited, is_report=self.is_report(item))]

    def ended(self, transcript: Transcript, ending: Ending) -> list[Effect]:
        """The server drops the asks of an execution that has ended, and does not say so."""
        transcript.end(ending)
        gone = [ask.request for ask in self.asks.pending if transcript.ending is ending]
        own = (request for request in gone if request.session_id == transcript.session_id)
        return [effect for each in own for effect in self.asks.settle(each.id, AskState.GONE)]

    # Steps

    def begin(
        self, transcript: Transcript, id: str, created: float, *, is_summary: bool = False
    ) -> Step | None:
        """Returns a step only if it is new, and belongs to the turn."""
        if id not in transcript.steps and self._admits(transcript, created):
            step = Step(transcript.session_id, id, created, is_summary=is_summary)
            transcript.add(step)
            self._steps += 1
            return step
        return None

    def told(self, transcript: Transcript, step: Step, events: list[HighEvent]) -> list[Effect]:
        """Take note of what a step has given, and say whose it is."""
        effects: list[Effect] = []
        for event in events:
            if event.kind == "step_finish":
                self.budget.usage += event.usage
            elif isinstance(event, ToolResultEvent):
                effects += self._call_ended(step, event)
            elif isinstance(event, TodoUpdatedEvent) and transcript is self.main:
                self.todos = event.todos
            effects += self.attributed(transcript, [event])
        return effects

    def progress(self, step: Step, call_id: str, metadata: dict[str, Any]) -> list[Effect]:
        """A call names the subagent that it has made or resumed."""
        session_id, call = metadata.get("sessionID"), step.calls.get(call_id)
        if not isinstance(session_id, str) or not call or call.name != "subagent":
            return []
        effects = self.follow(session_id, step.created)
        if (subagent := self.subagents.get(session_id)) and not (call.result and subagent.call_id):
            subagent.call_id = call_id
        return effects

    def ask(self, request: AskRequest) -> list[Effect]:
        transcript = self.transcripts.get(request.session_id)
        step = transcript and (
            transcript.steps.get(request.tool.message_id) if request.tool else transcript.last
        )
        call = step.calls.get(request.tool.call_id) if step and request.tool else None
        if (
            not transcript
            or not step
            or (request.tool and (step.complete or (call and call.result)))
        ):
            return []
        return self.asks.asked(request, step.id, awaited=True)

    def attributed(self, transcript: Transcript, events: list[HighEvent]) -> list[HighEvent]:
        if not events or not isinstance(transcript, Subagent):
            return events
        agent = next(
            (step.agent for step in reversed(transcript.steps.values()) if step.agent), None
        )
        about: dict[str, Any] = {"parent_call_id": _begun_by(transcript), "agent": agent}
        return [
            SubagentEvent(session_id=e.session_id, message_id=e.message_id, event=e, **about)
            for e in events
        ]

    def _admits(self, transcript: Transcript, created: float) -> bool:
        main = self.main
        if not isinstance(transcript, Subagent):
            return main.admits(created)
        since = min(transcript.since or math.inf, main.since, main.enqueued_at)
        return since <= created < main.until

    def _call_ended(self, step: Step, result: ToolResultEvent) -> list[Effect]:
        metadata, call = result.metadata, step.calls[result.call_id]
        effects = self.progress(step, result.call_id, metadata)
        job = metadata.get("sessionID") or metadata.get("shellID")
        if isinstance(job, str) and metadata.get("status") == "running" and not result.is_error:
            self.jobs[job] = min(self.jobs.get(job, 0) + 1, 1)
        for subagent in self.subagents.values():
            subagent.was_waited_for |= subagent.call_id == result.call_id and not self.jobs.get(
                subagent.session_id
            )
        state = AskState.DENIED if call.was_denied else AskState.GONE
        waiting = self.asks.pending_for(result.message_id, result.call_id)
        return effects + [e for ask in waiting for e in self.asks.settle(ask.request.id, state)]


def _begun_by(subagent: Subagent) -> str | None:
    """The call that names it, or else the one that was running when it began."""
    if subagent.call_id or not subagent.parent or not subagent.last:
        return subagent.call_id
    began = (subagent.since or subagent.last.created) / 1000
    calls = (each for step in subagent.parent.steps.values() for each in step.calls.items())
    return next((id for id, c in calls if not c.result or (c.result.ended_at or 0) >= began), None)
