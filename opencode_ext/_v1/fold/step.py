"""One assistant message, and the events that its parts give.

Updates may come twice or out of date, from the stream and from snapshots. Every change here
goes one way only, so each thing is reported once.
"""

import ntpath
import posixpath
from typing import Any

from opencode_api import models

from ..._events import (
    CompactedEvent,
    HighEvent,
    RetryEvent,
    StepFinishEvent,
    StepStartEvent,
    TextEvent,
    ThinkingDoneEvent,
    ThinkingEvent,
    ToolResultEvent,
    ToolUseEvent,
)
from ..._results import Usage
from ..._run.fold.text import TextTrack
from ..._tool_events import classify_tool
from ..messages import is_spoken, usage_of

# The errors of a tool whose ask was rejected without a message, which ends the turn.
REJECTED = (
    "The user rejected permission to use this specific tool call.",
    "The user dismissed this question",
)
_TOOL_PROGRESS = {"pending": 0, "running": 1, "completed": 2, "error": 2}


class Step:
    def __init__(self, info: models.AssistantMessage) -> None:
        self.info = info
        self.complete = False
        self.overflowed = False
        self.usages: dict[str, Usage] = {}
        self.tools: dict[str, models.ToolPart] = {}
        self.results: list[ToolResultEvent] = []
        self.changed_files: list[str] = []
        self._texts: dict[str, TextTrack] = {}
        self._starts: set[str] = set()
        self._ids: dict[str, Any] = {"session_id": info.session_id, "message_id": info.id}

    @property
    def calls_tools(self) -> bool:
        return any(not (t.metadata or {}).get("providerExecuted") for t in self.tools.values())

    @property
    def rejected(self) -> bool:
        return any(result.is_error and result.output in REJECTED for result in self.results)

    @property
    def was_aborted(self) -> bool:
        if error := self.info.error:
            return error.name == "MessageAbortedError"
        return self.ends_turn and self.info.finish is None and self.info.structured is None

    @property
    def is_answer(self) -> bool:
        """Whether the model has had its say, as opposed to calling tools or summarising."""
        goes_on = self.info.finish in (None, "tool-calls", "unknown") or self.calls_tools
        return not (goes_on or self.info.summary)

    @property
    def ends_turn(self) -> bool:
        """Whether the server stops after this step, unless it compacts or has another prompt."""
        info = self.info
        if not self.complete:
            return False
        if info.finish is None and info.error is None:
            return not self.overflowed  # Aborted while it waited to retry.
        return self.is_answer or self.rejected or bool(info.error) or info.structured is not None

    def text(self, kind: str) -> str:
        return "".join(track.text for track in self._texts.values() if track.kind == kind)

    def update(self, info: models.AssistantMessage) -> list[HighEvent]:
        completes = info.time.completed is not None
        if self.complete:
            # The outcome can follow the completion in an update of its own.
            if completes and (info.error or info.structured is not None):
                self.info = info
            return []
        self.info, self.complete = info, completes
        if not completes:
            return []
        if info.error or info.finish is None:
            return self._missed_retry()
        return [CompactedEvent(**self._ids)] if info.summary else []

    def delta(self, event_id: str, part_id: str, delta: str) -> list[HighEvent]:
        track = self._texts.get(part_id) or self._texts.setdefault(part_id, TextTrack())
        return self._increment(track, part_id, track.add(event_id, delta))

    def part(self, part: models.Part, *, streamed: bool) -> list[HighEvent]:
        match part:
            case models.TextPart() if is_spoken(part):
                return self._text(part, streamed)
            case models.ReasoningPart():
                return self._text(part, streamed)
            case models.ToolPart():
                return self._tool(part)
            case models.StepStartPart() if part.id not in self._starts:
                retried = self._missed_retry() if self._starts else []
                self._starts.add(part.id)
                return [*retried, StepStartEvent(**self._ids)]
            case models.StepFinishPart() if part.id not in self.usages:
                usage = self.usages[part.id] = usage_of(part)
                return [StepFinishEvent(**self._ids, reason=part.reason, usage=usage)]
            case models.PatchPart():
                self.changed_files += part.files
        return []

    def interrupt(self) -> None:
        for track in self._texts.values():
            track.interrupt()

    def discard_open_text(self) -> list[str]:
        return [part_id for part_id, track in self._texts.items() if track.discard()]

    def _missed_retry(self) -> list[HighEvent]:
        """Text is left open only by a retry, whose notice must then have fallen in a gap."""
        if discarded := self.discard_open_text():
            attempt, message = len(self._starts), "the model's answer was cut off"
            return [
                RetryEvent(
                    **self._ids, attempt=attempt, message=message, discarded_part_ids=discarded
                )
            ]
        return []

    def _text(
        self, part: models.TextPart | models.ReasoningPart, streamed: bool
    ) -> list[HighEvent]:
        track = self._texts.setdefault(part.id, TextTrack())
        track.kind = part.type
        if track.closed:
            return []
        if part.time is not None and part.time.end is None:
            return self._increment(track, part.id, track.open(part.text)) if streamed else []
        events = self._increment(track, part.id, track.close(part.text))
        if part.type == "reasoning" and part.text and not self.info.summary:
            events.append(ThinkingDoneEvent(**self._ids, text=part.text, part_id=part.id))
        return events

    def _increment(self, track: TextTrack, part_id: str, text: str) -> list[HighEvent]:
        info = self.info
        if not text or info.summary:
            return []
        event = TextEvent if track.kind == "text" else ThinkingEvent
        return [event(session_id=info.session_id, message_id=info.id, text=text, part_id=part_id)]

    def _tool(self, part: models.ToolPart) -> list[HighEvent]:
        known, state = self.tools.get(part.id), part.state
        was, now = _TOOL_PROGRESS[known.state.status] if known else 0, _TOOL_PROGRESS[state.status]
        if was == 2 or now < was:
            return []
        self.tools[part.id] = part
        kind = classify_tool(part.tool)
        call = {
            **self._ids,
            "call_id": part.call_id,
            "name": part.tool,
            "tool_kind": kind,
            "input": state.input,
        }
        events: list[HighEvent] = [ToolUseEvent(**call)] if was == 0 < now else []
        if state.status == "error":
            self.results.append(ToolResultEvent(**call, output=state.error, is_error=True))
        elif state.status == "completed":
            self.results.append(ToolResultEvent(**call, output=state.output))
            if kind == "file_write":
                self.changed_files += self._written(state)
        return [*events, self.results[-1]] if now == 2 else events

    def _written(self, state: models.ToolStateCompleted) -> list[str]:
        """Patch parts name changed files only in a git repository, and not those it ignores."""
        path = state.input.get("filePath")
        if not isinstance(path, str):
            return []
        cwd = self.info.path.cwd
        paths = posixpath if cwd.startswith("/") else ntpath
        return [paths.normpath(paths.join(cwd, path)).replace(paths.sep, "/")]
