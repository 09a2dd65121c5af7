"""The content of a turn: its session's transcript, its subagents' at any depth, and its asks."""

import math
from collections.abc import Iterator
from typing import TypeAlias

from opencode_api import models

from ..._events import HighEvent, SubagentEvent, ToolResultEvent
from ..._results import AskRequest
from ..._run.fold.asks import Asks, AskState
from ..._run.fold.budget import Budget
from ..._run.fold.commands import Effect
from ..._run.fold.signals import TurnSpec
from ..messages import is_subagent, subagent_of
from .requests import Snapshot, Watch
from .step import Step
from .transcript import MainTranscript, Transcript

_DENIALS = ("The user rejected permission", "The user dismissed this question")

_BySession: TypeAlias = dict[str, list[models.MessageWithParts]]


class Tree:
    def __init__(self, spec: TurnSpec) -> None:
        self.main = MainTranscript(spec.session_id, spec.prompt_id)
        self.asks, self.budget = Asks(), Budget(spec)
        self._transcripts: dict[str, Transcript] = {spec.session_id: self.main}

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
        return self._attributed(transcript, step.delta(event.id, delta.part_id, delta.delta))

    def event(self, event: models.Event) -> list[Effect]:
        match event:
            case models.EventMessagePartDelta():
                return [*self.delta(event)]
            case models.EventSessionCreated():
                return self._adopt(event.properties.info)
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
            case models.EventSessionStatus() if event.properties.status.type == "retry":
                events = transcript.retry(event.properties.status, streamed=True)
        return [*self._attributed(transcript, events)]

    def snapshot(self, snapshot: Snapshot) -> list[Effect]:
        stored: _BySession = {}
        for message in snapshot.messages:
            stored.setdefault(message.info.session_id, []).append(message)
        effects = self._restore(self.main, stored)
        while True:
            for child in snapshot.subagents or []:
                effects += self._adopt(child)
            if not (unread := [t for id, t in self._transcripts.items() if id in stored]):
                break
            effects += self._restore(unread[0], stored)
        if snapshot.status and snapshot.status.type == "retry":
            effects += self.main.retry(snapshot.status, streamed=False)
        if snapshot.permissions is not None:
            effects += self.asks.keep_only([*snapshot.permissions], models.PermissionRequest)
        effects += self.asks.keep_only([*snapshot.questions], models.QuestionRequest)
        listed: list[AskRequest] = [*(snapshot.permissions or []), *snapshot.questions]
        return effects + [effect for ask in listed for effect in self._ask(ask)]

    def interrupt(self) -> None:
        for step in self.open_steps():
            step.interrupt()

    def _restore(self, transcript: Transcript, stored: _BySession) -> list[Effect]:
        effects: list[Effect] = []
        for message in stored.pop(transcript.session_id, []):
            self._admit(transcript, message.info)
            for part in message.parts:
                effects += self._part(transcript, part, stored)
            effects += self._attributed(transcript, self._info(transcript, message.info))
        return effects

    def _admit(self, transcript: Transcript, info: models.Message) -> Step | None:
        known = len(transcript.steps)
        step = transcript.step_for(info)
        self.budget.steps_begun += len(transcript.steps) - known
        return step

    def _info(self, transcript: Transcript, info: models.Message) -> list[HighEvent]:
        step = self._admit(transcript, info)
        return step.update(info) if step and info.role == "assistant" else []

    def _part(
        self, transcript: Transcript, part: models.Part, stored: _BySession | None
    ) -> list[Effect]:
        events = transcript.part(part, streamed=stored is None)
        effects: list[Effect] = []
        child = self._subagent(transcript, part, effects)
        for event in events:
            if event.kind == "step_finish":
                self.budget.usage += event.usage
            if isinstance(event, ToolResultEvent):
                # What a subagent did goes between its call and that call's result.
                effects += self._restore(child, stored) if child and stored else []
                effects += self._tool_ended(event)
            effects += self._attributed(transcript, [event])
        return effects

    def _tool_ended(self, result: ToolResultEvent) -> list[Effect]:
        denied = result.is_error and result.output.startswith(_DENIALS)
        state = AskState.DENIED if denied else AskState.ABANDONED
        waiting = self.asks.pending_for(result.message_id, result.call_id)
        return [effect for ask in waiting for effect in self.asks.settle(ask.request.id, state)]

    def _subagent(
        self, parent: Transcript, part: models.Part, effects: list[Effect]
    ) -> Transcript | None:
        session_id = subagent_of(part)
        if not session_id or part.type != "tool" or not (step := parent.steps.get(part.message_id)):
            return None
        if session_id not in self._transcripts:
            self._transcripts[session_id] = Transcript(session_id, step.info.time.created)
            effects.append(Watch(session_id))
        return self._transcripts[session_id]

    def _adopt(self, child: models.Session) -> list[Effect]:
        parent = self._transcripts.get(child.parent_id or "")
        times = [step.info.time for step in parent.steps.values()] if parent else []
        in_a_step = any(t.created <= child.time.created <= (t.completed or math.inf) for t in times)
        if not (in_a_step and is_subagent(child)) or child.id in self._transcripts:
            return []
        self._transcripts[child.id] = Transcript(child.id, child.time.created)
        return [Watch(child.id)]

    def _ask(self, ask: AskRequest) -> list[Effect]:
        """Take up an ask of ours. Those of a session's aborted turns stay listed, and are not."""
        transcript = self._transcripts.get(ask.session_id)
        step = transcript and (
            transcript.steps.get(ask.tool.message_id) if ask.tool else transcript.last
        )
        if not step:
            return []
        return self.asks.asked(ask, step.info.id, awaited=not step.complete)

    def _attributed(self, transcript: Transcript, events: list[HighEvent]) -> list[HighEvent]:
        if transcript is self.main:
            return events
        return [
            SubagentEvent(session_id=e.session_id, message_id=e.message_id, event=e) for e in events
        ]
