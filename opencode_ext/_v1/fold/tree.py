"""The content of a turn: its session's transcript, its subagents' at any depth, and its asks."""

import math
from collections.abc import Iterator
from typing import TypeAlias

from opencode_api import models

from ..._events import HighEvent, ToolResultEvent, from_subagent
from ..._results import AskRequest
from ..._turn.asks import Asks, AskState
from ..._turn.effects import Effect, Watch
from ..._turn.meter import Meter, is_unreported
from ..._turn.signals import TurnSpec
from ..messages import is_side_job, reporting_subagent, subagent_of
from .main_transcript import MainTranscript
from .signals import Lineage, ServerState
from .step import Step
from .subagent import SubagentTranscript
from .transcript import Transcript

_DENIALS = ("The user rejected permission", "The user dismissed this question")

_BySession: TypeAlias = dict[str, list[models.MessageWithParts]]


class Tree:
    def __init__(self, spec: TurnSpec) -> None:
        self.main = MainTranscript(spec)
        self.asks, self.meter = Asks(tells_input=bool(spec.tells_input)), Meter(spec)
        self._transcripts: dict[str, Transcript] = {spec.session_id: self.main}
        self._subagents = self.main.subagents
        self.steps_begun = 0
        self._denials: list[models.PermissionRule] = []

    @property
    def has_step_under_way(self) -> bool:
        return any(step.has_begun for step in self.open_steps())

    @property
    def has_busy_subagent(self) -> bool:
        return any(each.busy for each in self._subagents.values())

    @property
    def unfinished_subagents(self) -> list[str]:
        return [id for id, each in self._subagents.items() if each.may_go_on]

    @property
    def unbound_subagent(self) -> str | None:
        """A subagent that the caller's rules do not bind, since the `task` tool did not make it."""
        for id, each in self._subagents.items() if self._denials else ():
            rules = each.rules if each.may_go_on else None
            if rules is not None and any(rule not in rules for rule in self._denials):
                return id
        return None

    def has_session(self, session_id: str) -> bool:
        return session_id in self._transcripts

    def last_step_of(self, session_id: str) -> Step | None:
        return self._transcripts[session_id].last

    def lineage(self, lineage: Lineage) -> list[Effect]:
        self._denials = lineage.denials
        effects = [effect for id in lineage.session_ids for effect in self._follow(id, None)]
        self.note_working(lineage.working)
        return effects

    @property
    def is_calling_model(self) -> bool:
        return any(not step.usages for step in self.open_steps())

    def steps(self) -> Iterator[Step]:
        for transcript in self._transcripts.values():
            yield from transcript.steps.values()

    def open_steps(self) -> list[Step]:
        return [t.last for t in self._transcripts.values() if t.last and not t.last.complete]

    def delta(self, event: models.EventMessagePartDelta) -> list[HighEvent]:
        delta = event.properties
        transcript = self._transcripts.get(delta.session_id)
        if (
            not transcript
            or delta.field != "text"
            or not (step := transcript.steps.get(delta.message_id))
        ):
            return []
        return _attributed(transcript, step.delta(event.id, delta.part_id, delta.delta))

    def event(self, event: models.Event) -> list[Effect]:
        match event:
            case models.EventMessagePartDelta():
                return [*self.delta(event)]
            case models.EventSessionCreated() | models.EventSessionUpdated():
                return self._adopt(event.properties.info, is_new=event.type == "session.created")
            case models.EventSessionDeleted() if event.properties.session_id in self._subagents:
                self._subagents[event.properties.session_id].note_deletion()
            case models.EventPermissionAsked() | models.EventQuestionAsked():
                return self._ask(event.properties)
            case models.EventPermissionReplied(properties=reply):
                return self.asks.answered(reply.request_id, rejected=reply.reply == "reject")
            case models.EventQuestionReplied() | models.EventQuestionRejected():
                rejected = event.type == "question.rejected"
                return self.asks.answered(event.properties.request_id, rejected=rejected)
        session_id = getattr(getattr(event, "properties", None), "session_id", "")
        if not (transcript := self._transcripts.get(session_id)):
            return []
        events: list[HighEvent] = []
        match event:
            case models.EventMessagePartUpdated():
                return self._part(transcript, event.properties.part, None)
            case models.EventMessageUpdated():
                events = self._info(transcript, event.properties.info)
            case models.EventTodoUpdated():
                events = transcript.todos_updated(event.id, event.properties.todos)
            case models.EventSessionStatus(properties=said):
                if isinstance(transcript, SubagentTranscript):
                    transcript.note_status(is_busy=said.status.type != "idle")
                if said.status.type == "retry":
                    events = transcript.retry(said.status, streamed=True)
        return [*self._told(transcript, events)]

    def restore(self, server_state: ServerState) -> list[Effect]:
        stored: _BySession = {}
        for message in server_state.messages:
            stored.setdefault(message.info.session_id, []).append(message)
        effects = self._restore(self.main, stored)
        since, until = self.main.since or math.inf, self.main.until
        for child in server_state.subagents or []:
            effects += self._adopt(child, is_new=since <= child.time.created < until)
        self.note_working(server_state.working or [])
        while unread := [t for id, t in self._transcripts.items() if stored.get(id)]:
            effects += self._restore(unread[0], stored)
        self.note_working(server_state.working or [])
        if server_state.status and server_state.status.type == "retry":
            effects += self.main.retry(server_state.status, streamed=False)
        if server_state.permissions is not None:
            effects += self.asks.keep_only([*server_state.permissions], models.PermissionRequest)
        effects += self.asks.keep_only([*server_state.questions], models.QuestionRequest)
        listed: list[AskRequest] = [*(server_state.permissions or []), *server_state.questions]
        return effects + [effect for ask in listed for effect in self._ask(ask)]

    def interrupt(self) -> None:
        for step in self.open_steps():
            step.interrupt()

    def _restore(
        self, transcript: Transcript, stored: _BySession, until: float = math.inf
    ) -> list[Effect]:
        effects: list[Effect] = []
        messages = stored.get(transcript.session_id, [])
        stored[transcript.session_id] = [m for m in messages if m.info.time.created > until]
        for message in (m for m in messages if m.info.time.created <= until):
            self._admit(transcript, message.info)
            effects += self.main.take_joined()
            for part in message.parts:
                effects += self._part(transcript, part, stored)
            effects += self._told(transcript, self._info(transcript, message.info))
        return effects

    def _admit(self, transcript: Transcript, info: models.Message) -> Step | None:
        known = len(transcript.steps)
        step = transcript.step_for(info)
        self.steps_begun += len(transcript.steps) - known
        return step

    def _info(self, transcript: Transcript, info: models.Message) -> list[HighEvent]:
        step = self._admit(transcript, info)
        joined = self.main.take_joined()
        return joined + (step.update(info) if step and info.role == "assistant" else [])

    def _part(
        self, transcript: Transcript, part: models.Part, stored: _BySession | None
    ) -> list[Effect]:
        events = transcript.part(part, streamed=stored is None)
        effects: list[Effect] = []
        child = self._subagent(transcript, part, effects)
        for event in events:
            if event.kind == "step_finish":
                self.meter.spend(event.usage)
            if isinstance(event, ToolResultEvent):
                # What a subagent did goes between its call and that call's result.
                effects += self._restore(child, stored, _end_of(part)) if child and stored else []
                effects += self._tool_ended(event)
            effects += self._told(transcript, [event])
            if event.kind == "tool_use":
                effects += self.asks.called(event, awaited=len(events) == 1)
        return effects

    def _tool_ended(self, result: ToolResultEvent) -> list[Effect]:
        denied = result.is_error and result.output.startswith(_DENIALS)
        state = AskState.DENIED if denied else AskState.ABANDONED
        waiting = self.asks.pending_for(result.message_id, result.call_id)
        return [effect for ask in waiting for effect in self.asks.settle(ask.request.id, state)]

    def _subagent(
        self, parent: Transcript, part: models.Part, effects: list[Effect]
    ) -> Transcript | None:
        """Take note of what a part says about a subagent, and return the one that it calls."""
        if reporter := self._subagents.get(reporting_subagent(part) or ""):
            reporter.note_report()
        session_id = subagent_of(part)
        if not session_id or part.type != "tool" or not (step := parent.steps.get(part.message_id)):
            return None
        effects += self._follow(session_id, step.info.time.created)
        if child := self._subagents.get(session_id):
            child.note_call(part)
        return child

    def _adopt(self, child: models.Session, *, is_new: bool) -> list[Effect]:
        effects: list[Effect] = []
        if child.parent_id in self._transcripts and not is_side_job(child):
            effects = self._follow(child.id, child.time.created if is_new else None)
        if subagent := self._subagents.get(child.id):
            subagent.note_session(child, self._transcripts.get(child.parent_id or ""))
        return effects

    def _follow(self, session_id: str, since: float | None) -> list[Effect]:
        if session_id in self._transcripts:
            return []
        subagent = SubagentTranscript(session_id, self.main, since)
        self._transcripts[session_id] = self._subagents[session_id] = subagent
        return [Watch(session_id)]

    def note_working(self, session_ids: list[str]) -> None:
        for id, subagent in self._subagents.items():
            subagent.note_status(is_busy=id in session_ids)

    def _ask(self, ask: AskRequest) -> list[Effect]:
        """Take up an ask of ours. Those of a session's aborted turns stay listed, and are not."""
        transcript = self._transcripts.get(ask.session_id)
        step = transcript and (
            transcript.steps.get(ask.tool.message_id) if ask.tool else transcript.last
        )
        if not step:
            return []
        input = step.input_of(ask.tool.call_id) if ask.tool else {}
        is_early = input is None and isinstance(ask, models.PermissionRequest) and not step.complete
        if is_early and self.asks.tells_input:
            self.asks.hold(ask)
            return []
        return self.asks.asked(ask, step.info.id, awaited=not step.complete, input=input)

    def estimate_unfinished_calls(self) -> None:
        for step in self.steps():
            if step.has_begun and not step.usages and (step.characters or not step.retry_message):
                self.meter.estimate(
                    step.info.id, calls=step.calls_begun, characters=step.characters
                )

    def _told(self, transcript: Transcript, events: list[HighEvent]) -> list[HighEvent]:
        if (step := transcript.last) and any(map(is_unreported, events)) and step.characters:
            self.meter.estimate(step.info.id, calls=step.calls_begun, characters=step.characters)
        return _attributed(transcript, events)


def _attributed(transcript: Transcript, events: list[HighEvent]) -> list[HighEvent]:
    if not events or not isinstance(transcript, SubagentTranscript):
        return events
    return from_subagent(events, parent_call_id=transcript.begun_by(), agent=transcript.agent)


def _end_of(part: models.Part) -> float:
    if part.type == "tool" and (part.state.status == "completed" or part.state.status == "error"):
        return part.state.time.end
    return math.inf
