"""One model call, and the events that it gives.

News may come twice or out of date, from the stream and from state reads. Every change here goes one
way only, so each thing is reported once.
"""

import math
from collections.abc import Iterator, Mapping
from typing import Any, TypeAlias

import attrs

from opencode_api.v2 import models

from ..._events import (
    CompactedEvent,
    HighEvent,
    RetryEvent,
    StepFinishEvent,
    StepStartEvent,
    TextEvent,
    ThinkingDoneEvent,
    ThinkingEvent,
    TodoUpdatedEvent,
    ToolResultEvent,
    ToolUseEvent,
)
from ..._results import Usage
from ..._tool_events import classify_tool, exit_code_in
from ..._turn import metadata_keys
from ..._turn.meter import usage_of
from ..._turn.text import TextTrack
from ..._turn.work import CANNOT_WRITE, Act, act_of
from .. import released

# The errors of a tool whose ask was rejected without a message, which ends the turn.
REJECTED = ("The user declined this tool call", "The user dismissed this question")
_UNSTORED = models.SessionStructuredError(
    type="unknown", message="the server has not stored the result of this call"
)
_NO_SUCH_TOOL = "No tool named "

Rewrites: TypeAlias = dict[tuple[str, str, str], dict[str, Any]]
"""The inputs that `before_tool` gave, by session, call and tool."""


@attrs.frozen
class Call:
    name: str
    started_at: float
    input: dict[str, Any] | None = None
    metadata: dict[str, Any] = attrs.field(factory=dict)
    result: ToolResultEvent | None = None
    was_denied: bool = False


class Step:
    def __init__(
        self,
        session_id: str,
        id: str,
        created: float,
        directory: str,
        rewrites: Rewrites,
        *,
        is_summary: bool,
    ) -> None:
        self.directory, self._rewrites = directory, rewrites
        self.id, self.created, self.is_summary = id, created, is_summary
        self.agent: str | None = None
        self.model: models.ModelRef | None = None
        self.completed_at: float | None = None
        self.finish: str | None = None
        self.error: models.SessionStructuredError | None = None
        self.usage: Usage | None = None
        self.files: list[str] = []
        self.calls: dict[str, Call] = {}
        self.retry_message = ""
        self.ended_execution = False
        """This is set only if the turn then went on in another execution."""
        self.session_id = session_id
        self._ids: dict[str, Any] = {"session_id": session_id, "message_id": id}
        self._texts: dict[tuple[str, int], TextTrack] = {}
        self._attempts: set[int] = set()

    @property
    def complete(self) -> bool:
        return self.completed_at is not None

    @property
    def rejected(self) -> bool:
        return any(call.result and call.result.output in REJECTED for call in self.calls.values())

    @property
    def was_aborted(self) -> bool:
        return bool(self.error and self.error.type == "aborted")

    @property
    def is_answer(self) -> bool:
        return self.finish == "stop" and not (self.calls or self.error or self.is_summary)

    @property
    def characters(self) -> int:
        """How many characters the model has written, as text and as the inputs of tools."""
        inputs = (call.input for call in self.calls.values())
        written = (track.text for track in self._texts.values())
        return sum(map(len, (*written, *map(str, filter(None, inputs)))))

    def text(self, kind: str) -> str:
        tracks = [track for (each, _), track in self._texts.items() if each == kind and track.text]
        answers = [track for track in tracks if not track.is_commentary] or tracks
        return ("" if kind == "text" else "\n\n").join(track.text for track in answers)

    def begun(
        self, agent: str | None = None, model: models.ModelRef | None = None
    ) -> list[HighEvent]:
        self.agent, self.model = agent, model
        return [StepStartEvent(**self._ids)]

    def note_ending(self) -> None:
        self.ended_execution = True

    # Text

    def opened(self, kind: str, ordinal: int) -> list[HighEvent]:
        return self._increment(kind, ordinal, self._track(kind, ordinal).open(""))

    def delta(self, event_id: str, kind: str, ordinal: int, delta: str) -> list[HighEvent]:
        return self._increment(kind, ordinal, self._track(kind, ordinal).add(event_id, delta))

    def closed(
        self, kind: str, ordinal: int, text: str, native: dict[str, Any] | None
    ) -> list[HighEvent]:
        if (track := self._track(kind, ordinal)).closed:
            return []
        track.describe(kind, is_commentary=(native or {}).get("phase") == "commentary")
        events = self._increment(kind, ordinal, track.close(text))
        if kind == "reasoning" and text:
            part_id = f"{self.id}:{kind}:{ordinal}"
            events.append(ThinkingDoneEvent(**self._ids, text=text, part_id=part_id))
        return events

    def open_text(self) -> Iterator[tuple[str, int, str]]:
        return ((*key, track.heard) for key, track in self._texts.items() if track.is_flowing)

    def interrupt(self) -> None:
        for track in self._texts.values():
            track.interrupt()

    # Tools

    def named(self, call_id: str, name: str, at: float) -> None:
        self.calls.setdefault(call_id, Call(name, at))

    def called(self, call_id: str, input: dict[str, Any], at: float | None) -> list[HighEvent]:
        call = self.calls.get(call_id)
        if not call or call.input is not None:
            return []
        call = self.calls[call_id] = attrs.evolve(
            call, input=input, started_at=at or call.started_at
        )
        return [ToolUseEvent(**self._about(call_id, call))]

    def input_of(self, call_id: str) -> dict[str, Any] | None:
        """Return the input with which a call has really run.

        The server keeps the input that the model gave, whatever has run.
        """
        call = self.calls[call_id]
        key = self.session_id, call_id, call.name
        return call.input if call.result else self._rewrites.get(key, call.input)

    def call_ended(
        self,
        call_id: str,
        outcome: list[models.ToolContent] | models.SessionStructuredError,
        metadata: dict[str, Any] | None,
        at: float,
    ) -> list[HighEvent]:
        call = self.calls.get(call_id)
        if not call or call.result:
            return []
        events = self.called(call_id, {}, None)
        metadata = dict(metadata or {})
        input = metadata.pop(metadata_keys.INPUT, self.input_of(call_id))
        call = attrs.evolve(self.calls[call_id], input=input)
        if isinstance(outcome, list):
            output = "\n".join(each.text for each in outcome if each.type == "text")
            was_denied = False
        else:
            output = outcome.message
            was_denied = output in REJECTED or outcome.type == "permission.rejected"
        result = ToolResultEvent(
            **self._about(call_id, call),
            output=output,
            is_error=not isinstance(outcome, list),
            exit_code=exit_code_in(metadata, classify_tool(call.name)),
            metadata=metadata,
            started_at=call.started_at / 1000,
            ended_at=at / 1000,
        )
        self.calls[call_id] = attrs.evolve(
            call, metadata=metadata, result=result, was_denied=was_denied
        )
        todos = released.todos(metadata) if call.name == "todowrite" else None
        return [
            *events,
            result,
            *([] if todos is None else [TodoUpdatedEvent(**self._ids, todos=todos)]),
        ]

    def acts(self, reported_at: Mapping[str, float]) -> Iterator[Act]:
        """Yield what the step's calls did to files, and when.

        A command that goes on in the background ends with its report.
        """
        for id, call in self.calls.items():
            result, shell = call.result, call.metadata.get("shellID")
            is_absent = result and result.is_error and result.output.startswith(_NO_SUCH_TOOL)
            if call.name in CANNOT_WRITE or call.was_denied or is_absent or call.input is None:
                continue
            end = result.ended_at if result and result.ended_at else math.inf
            if isinstance(shell, str) and call.metadata.get("status") == "running":
                end = reported_at.get(shell, math.inf) / 1000
            yield act_of(
                call.name,
                id,
                self.input_of(id) or {},
                directory=self.directory,
                start=call.started_at / 1000,
                end=end,
                has_failed=bool(result and result.is_error),
                is_new=bool(result and result.output.startswith("Created file")),
            )

    # Its end

    def retried(
        self, attempt: int, error: models.SessionStructuredError, at: float
    ) -> list[HighEvent]:
        """Note a retry of this step, and return its event.

        The server counts the first call too, and keeps any text that was cut off.
        """
        if attempt in self._attempts:
            return []
        self._attempts.add(attempt)
        self.retry_message = error.message
        return [
            RetryEvent(**self._ids, attempt=attempt - 1, message=error.message, retry_at=at / 1000)
        ]

    def ended(self, news: Any, at: float, files: list[str] | None = None) -> list[HighEvent]:
        """Complete the step, and return its events.

        `news` is the event's data or the stored message, which name their fields alike.
        """
        if self.complete:
            return []
        self.completed_at, self.files = at, files or []
        self.error = getattr(news, "error", None)
        self.model = self.model or getattr(news, "model", None)
        self.finish = getattr(news, "finish", None) or ("error" if self.error else "stop")
        # The server goes on without a result that it has failed to store.
        unstored = [
            id for id, call in self.calls.items() if call.input is not None and not call.result
        ]
        events = [event for id in unstored for event in self.call_ended(id, _UNSTORED, None, at)]
        if news.tokens is not None:  # A call that was cut off has no usage.
            self.usage, model = usage_of(news), self.model
            about = {"provider_id": model.provider_id, "model_id": model.id} if model else {}
            ids: dict[str, Any] = self._ids | about
            reason = "tool-calls" if self.calls and self.error else self.finish
            events.append(StepFinishEvent(**ids, reason=reason, usage=self.usage))
        return events + (
            [CompactedEvent(**self._ids)] if self.is_summary and not self.error else []
        )

    def _track(self, kind: str, ordinal: int) -> TextTrack:
        return self._texts.get((kind, ordinal)) or self._texts.setdefault(
            (kind, ordinal), TextTrack()
        )

    def _increment(self, kind: str, ordinal: int, text: str) -> list[HighEvent]:
        if not text:
            return []
        event = TextEvent if kind == "text" else ThinkingEvent
        part_id = f"{self.id}:{kind}:{ordinal}"
        return [event(session_id=self.session_id, message_id=self.id, text=text, part_id=part_id)]

    def _about(self, call_id: str, call: Call) -> dict[str, Any]:
        kind = classify_tool(call.name)
        return {
            **self._ids,
            "call_id": call_id,
            "name": call.name,
            "tool_kind": kind,
            "input": call.input,
        }
