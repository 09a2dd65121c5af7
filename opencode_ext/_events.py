"""The high-level events of a run. Match on the class, or on `kind`."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, Literal, TypeAlias

import attrs

from opencode_api import models

from ._errors import RunError
from ._results import RunResult, Usage
from ._tool_events import BaseEvent, DetailedEvent, bounded
from ._tool_events import ToolResultEvent as ToolResultEvent
from ._tool_events import ToolUseEvent as ToolUseEvent
from ._util.loading import load


@attrs.frozen(kw_only=True, repr=False)
class PromptEvent(DetailedEvent):
    """The first event of a turn. It has the prompt's `message_id` and `text`."""

    kind: Literal["prompt"] = "prompt"
    text: str = ""


@attrs.frozen(kw_only=True, repr=False)
class TextEvent(BaseEvent):
    """The next piece of what the agent says."""

    kind: Literal["text"] = "text"
    text: str
    part_id: str = ""


@attrs.frozen(kw_only=True, repr=False)
class ThinkingEvent(BaseEvent):
    """The next piece of the model's reasoning."""

    kind: Literal["thinking"] = "thinking"
    text: str
    part_id: str = ""


@attrs.frozen(kw_only=True, repr=False)
class ThinkingDoneEvent(BaseEvent):
    """A piece of reasoning is complete; `text` is all of it."""

    kind: Literal["thinking_done"] = "thinking_done"
    text: str
    part_id: str = ""


@attrs.frozen(kw_only=True, repr=False)
class StepStartEvent(BaseEvent):
    """The model has begun to answer one call."""

    kind: Literal["step_start"] = "step_start"


@attrs.frozen(kw_only=True, repr=False)
class StepFinishEvent(DetailedEvent):
    """One model call and its tools are over. The turn may go on, whatever `reason` says."""

    kind: Literal["step_finish"] = "step_finish"
    reason: str
    usage: Usage = attrs.field(factory=Usage)
    provider_id: str | None = None
    model_id: str | None = None


@attrs.frozen(kw_only=True, repr=False)
class PermissionAskedEvent(DetailedEvent):
    """The agent, or a subagent at any depth, waits for permission."""

    kind: Literal["permission_asked"] = "permission_asked"
    request: models.PermissionRequest
    input: dict[str, Any] = attrs.field(factory=dict, converter=bounded)
    """The input of the call that asks. It is empty if no call does."""


@attrs.frozen(kw_only=True, repr=False)
class QuestionAskedEvent(BaseEvent):
    """The agent, or a subagent at any depth, waits for answers."""

    kind: Literal["question_asked"] = "question_asked"
    request: models.QuestionRequest


@attrs.frozen(kw_only=True, repr=False)
class AnsweredEvent(BaseEvent):
    """An ask needs no answer any more. Only `watch` gives this, and never a run."""

    kind: Literal["answered"] = "answered"
    request_id: str
    rejected: bool = False
    """Also true if its turn was stopped before anyone answered."""


@attrs.frozen(kw_only=True, repr=False)
class TodoUpdatedEvent(BaseEvent):
    """The agent has changed its todo list, and `todos` is all of it."""

    kind: Literal["todo_updated"] = "todo_updated"
    todos: list[models.Todo]


@attrs.frozen(kw_only=True, repr=False)
class RetryEvent(DetailedEvent):
    """The server calls the model again, and abandons the text of `discarded_part_ids`."""

    kind: Literal["retry"] = "retry"
    attempt: int
    message: str = ""
    discarded_part_ids: list[str] = attrs.field(factory=list)
    retry_at: float | None = attrs.field(default=None, eq=False, repr=False)
    """When the server will try again, in seconds since the epoch, unless it already has."""


@attrs.frozen(kw_only=True, repr=False)
class CompactedEvent(BaseEvent):
    """The server has replaced older history with a summary."""

    kind: Literal["compacted"] = "compacted"


@attrs.frozen(kw_only=True, repr=False)
class ReconnectedEvent(BaseEvent):
    """The event stream is back after a gap. What was missed follows."""

    kind: Literal["reconnected"] = "reconnected"


@attrs.frozen(kw_only=True, repr=False)
class SubagentEvent(DetailedEvent):
    """An event of a subagent at any depth; `session_id` is that subagent's."""

    kind: Literal["subagent"] = "subagent"
    event: HighEvent
    parent_call_id: str | None = None
    """The tool call that began the subagent, if one did."""
    agent: str | None = None


@attrs.frozen(kw_only=True, repr=False)
class ResultEvent(BaseEvent):
    """The last event of a turn that has a result. The session is ready for the next prompt."""

    kind: Literal["result"] = "result"
    result: RunResult


@attrs.frozen(kw_only=True, repr=False)
class ErrorEvent(BaseEvent):
    """The last event of a turn that has ended without a result."""

    kind: Literal["error"] = "error"
    error: RunError


HighEvent: TypeAlias = (
    PromptEvent
    | TextEvent
    | ThinkingEvent
    | ThinkingDoneEvent
    | ToolUseEvent
    | ToolResultEvent
    | StepStartEvent
    | StepFinishEvent
    | PermissionAskedEvent
    | QuestionAskedEvent
    | AnsweredEvent
    | TodoUpdatedEvent
    | RetryEvent
    | CompactedEvent
    | ReconnectedEvent
    | SubagentEvent
    | ResultEvent
    | ErrorEvent
)
"""Any event of a run or a watcher. It narrows on the class, or on `kind`."""
AskEvent: TypeAlias = PermissionAskedEvent | QuestionAskedEvent


def from_subagent(
    events: list[HighEvent], *, parent_call_id: str | None, agent: str | None
) -> list[HighEvent]:
    return [
        SubagentEvent(
            session_id=event.session_id,
            message_id=event.message_id,
            event=event,
            parent_call_id=parent_call_id,
            agent=agent,
        )
        for event in events
    ]


def event_from_dict(data: Mapping[str, Any]) -> HighEvent:
    """Return the event that `event.to_dict()` gave this data for.

    A typed output comes back as plain data. Raises `ValueError`, naming the field, if the data is
    not an event's.
    """
    event: HighEvent = load(HighEvent, data, "event")
    return event
