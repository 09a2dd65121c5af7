"""The content of a turn: its session's transcript, its subagents' at any depth, and its asks."""

import math
import re
from collections.abc import Iterator, Sequence
from typing import Any

import attrs

from opencode_api import models as released_models
from opencode_api.v2 import models

from ..._events import HighEvent, TodoUpdatedEvent, ToolResultEvent, from_subagent
from ..._results import AskRequest, Usage
from ..._turn import metadata_keys
from ..._turn.asks import Asks, AskState
from ..._turn.effects import Effect, Watch
from ..._turn.meter import Meter, is_unreported
from ..._turn.signals import Decided, Stop, TurnSpec
from .. import released
from ..released import FORM_SESSION, NO_SESSION
from .inputs import Input
from .signals import Place
from .step import Rewrites, Step
from .transcript import Ending, Main, Subagent, Transcript

_NOT_IN_A_NAME = re.compile("[^A-Za-z0-9_-]")


class Tree:
    """The transcripts of a turn and its subagents, changed by events and state reads alike."""

    def __init__(self, spec: TurnSpec) -> None:
        self.main = Main(spec)
        self.asks = Asks(tells_input=bool(spec.tells_input))
        self.meter = Meter(spec)
        self.subagents: dict[str, Subagent] = {}
        self.transcripts: dict[str, Transcript] = {spec.session_id: self.main}
        self.todos: list[released_models.Todo] = []
        self.jobs: dict[str, int] = {}
        """Each background subagent or shell owes at least so many reports."""
        self.reported_at: dict[str, float] = {}
        self._reports: set[str] = set()
        self._rewrites: Rewrites = {}
        self._steps = 0

    def excess(self) -> Stop | None:
        """Say which limit the turn exceeds, if any.

        The calls that are about to begin count toward the budget too.
        """
        due = sum(each.is_about_to_call for each in self.transcripts.values())
        excess = self.meter.exceeded(self._steps, due)
        return excess if due or self.open_steps() else None

    @property
    def unfinished_subagents(self) -> list[str]:
        return [id for id, each in self.subagents.items() if each.may_go_on]

    def owing(self, *, shells: bool) -> list[str]:
        """Return the background shells, or else subagents, that have yet to report."""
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

    def place(self, place: Place) -> list[Effect]:
        self.main.move(place.directory)
        effects = [effect for id in place.subagents for effect in self.follow(id, None)]
        for id in place.working:
            self.subagents[id].note_running(True)
        return effects

    def note_running(self, session_ids: Sequence[str]) -> None:
        """Mark these sessions as running, and every other as idle."""
        for id, transcript in self.transcripts.items():
            transcript.note_running(id in session_ids)

    def adopt(self, session_id: str, child: Any, created: float | None) -> list[Effect]:
        """Take in a subagent. `child` is its session, or the data of its creation."""
        parent = self.transcripts.get(child.parent_id or "")
        if not parent or metadata_keys.is_side_job(child.metadata, child.parent_id):
            return []
        effects = self.follow(session_id, created)
        self.subagents[session_id].note_parent(parent, created)
        return effects

    def follow(self, session_id: str, since: float | None) -> list[Effect]:
        if session_id in self.transcripts:
            return []
        self.transcripts[session_id] = self.subagents[session_id] = Subagent(
            session_id, self.main.directory, since=since
        )
        return [Watch(session_id)]

    def arrived(self, item: Input, at: float) -> None:
        """Count a job's report from the moment that it is in the inbox."""
        if (reporter := item.reporter) and item.id not in self._reports:
            self._reports.add(item.id)
            self.reported_at[reporter] = at
            self.jobs[reporter] = self.jobs.get(reporter, 0) - 1
            if subagent := self.subagents.get(reporter):
                subagent.note_heard_of(at, by_report=True)

    def delivered(self, transcript: Transcript, item: Input, at: float) -> list[Effect]:
        is_awaited = bool(self.owing(shells=False))
        self.arrived(item, at)
        if transcript is not self.main:
            return []
        return [*self.main.deliver(item, at, is_awaited=is_awaited, is_report=self.is_report(item))]

    def ended(self, transcript: Transcript, ending: Ending) -> list[Effect]:
        """End an execution, and withdraw its asks.

        The server drops the asks of an execution that has ended, and does not say so.
        """
        transcript.end(ending)
        gone = [ask.request for ask in self.asks.pending if transcript.ending is ending]
        own = (request for request in gone if request.session_id == transcript.session_id)
        return [effect for each in own for effect in self.asks.settle(each.id, AskState.GONE)]

    # Steps

    def begin(
        self, transcript: Transcript, id: str, created: float, *, is_summary: bool = False
    ) -> Step | None:
        """Begin a step and return it, if it is new and belongs to the turn."""
        if id not in transcript.steps and self._admits(transcript, created):
            where = transcript.session_id, id, created, transcript.directory
            step = Step(*where, self._rewrites, is_summary=is_summary)
            transcript.add(step)
            self._steps += 1
            return step
        return None

    def rewrite(self, decided: Decided) -> None:
        key = decided.session_id, decided.call_id, decided.name
        self._rewrites.pop(key, None)  # Some providers use an ID again.
        if decided.input is not None:
            self._rewrites[key] = decided.input

    def estimate_unfinished_calls(self) -> None:
        for step in self.steps():
            was_cut_off = (step.was_aborted or not step.complete) and not step.retry_message
            if step.usage in (None, Usage()) and (step.characters or was_cut_off):
                self.meter.estimate(step.id, calls=1, characters=step.characters)

    def told(self, transcript: Transcript, step: Step, events: list[HighEvent]) -> list[Effect]:
        """Take note of what a step has given, and say whose it is."""
        effects: list[Effect] = []
        if any(map(is_unreported, events)) and step.usage in (None, Usage()) and step.characters:
            self.meter.estimate(events[0].message_id, calls=1, characters=step.characters)
        for event in events:
            if event.kind == "step_finish":
                self.meter.spend(event.usage)
            elif event.kind == "tool_use" and _may_be_outside(event.name):
                effects.append(Watch(NO_SESSION))
            elif isinstance(event, ToolResultEvent):
                effects += self._call_ended(step, event)
            elif isinstance(event, TodoUpdatedEvent) and transcript is self.main:
                self.todos = event.todos
            effects += self.attributed(transcript, [event])
            if event.kind == "tool_use":
                effects += self.asks.called(event, awaited=len(events) == 1)
        return effects

    def progress(self, step: Step, call_id: str, metadata: dict[str, Any]) -> list[Effect]:
        """Link a call to the subagent that its metadata says it has made or resumed."""
        session_id, call = metadata.get("sessionID"), step.calls.get(call_id)
        if not isinstance(session_id, str) or not call or call.name != "subagent":
            return []
        effects = self.follow(session_id, step.created)
        if (subagent := self.subagents.get(session_id)) and not (call.result and subagent.call_id):
            subagent.note_call(call_id)
        return effects

    def outside_calls(self) -> list[tuple[Step, str, str]]:
        """Return the step, the ID and the name of each open call that may be of an MCP server."""
        calls = ((step, id, call) for step in self.open_steps() for id, call in step.calls.items())
        return [(s, id, c.name) for s, id, c in calls if _may_be_outside(c.name) and not c.result]

    def form(self, form: models.FormInfo, directory: str | None) -> list[Effect]:
        request = released.question(form)
        if form.session_id != NO_SESSION:
            return self.ask(request)
        prefix = _NOT_IN_A_NAME.sub("_", str((form.metadata or {}).get("server"))) + "_"
        for step, call_id, name in self.outside_calls():
            if directory in (None, step.directory) and (
                name == "execute" or name.startswith(prefix)
            ):
                tool = released_models.QuestionTool(message_id=step.id, call_id=call_id)
                ours = attrs.evolve(
                    request,
                    tool=tool,
                    session_id=step.session_id,
                    additional_properties={FORM_SESSION: NO_SESSION},
                )
                return self.asks.claim(ours, step.id)
        return []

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
        if call and call.input is None and self.asks.tells_input:  # It has overtaken its call.
            self.asks.hold(request)
            return []
        input = step.input_of(request.tool.call_id) if request.tool and call else None
        return self.asks.asked(request, step.id, awaited=True, input=input)

    def attributed(self, transcript: Transcript, events: list[HighEvent]) -> list[HighEvent]:
        if not events or not isinstance(transcript, Subagent):
            return events
        agent = next(
            (step.agent for step in reversed(transcript.steps.values()) if step.agent), None
        )
        return from_subagent(events, parent_call_id=_begun_by(transcript), agent=agent)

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
            if subagent.call_id == result.call_id:
                subagent.note_heard_of(round((result.ended_at or 0) * 1000), by_report=False)
                if not self.jobs.get(subagent.session_id):
                    subagent.note_waited_for()
        state = AskState.DENIED if call.was_denied else AskState.GONE
        waiting = self.asks.pending_for(result.message_id, result.call_id)
        return effects + [e for ask in waiting for e in self.asks.settle(ask.request.id, state)]


def _may_be_outside(tool: str) -> bool:
    return tool == "execute" or "_" in tool


def _begun_by(subagent: Subagent) -> str | None:
    """Return the call that names a subagent, or else the one that ran when it began."""
    if subagent.call_id or not subagent.parent or not subagent.last:
        return subagent.call_id
    began = (subagent.since or subagent.last.created) / 1000
    calls = (each for step in subagent.parent.steps.values() for each in step.calls.items())
    return next((id for id, c in calls if not c.result or (c.result.ended_at or 0) >= began), None)
