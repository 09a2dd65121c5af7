"""One assistant message, and the events that its parts give.

Updates may come twice or out of date, from the stream and from state reads. Every change here
goes one way only, so each thing is reported once.
"""

import math
from collections.abc import Callable, Iterator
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
from ..._tool_events import classify_tool, exit_code_in
from ..._turn.meter import usage_of
from ..._turn.text import TextTrack
from ..._turn.work import CANNOT_WRITE, Act, act_of, files_named
from ..messages import is_commentary, is_providers_own, is_spoken

# The errors of a tool whose ask was rejected without a message, which ends the turn.
REJECTED = (
    "The user rejected permission to use this specific tool call.",
    "The user dismissed this question",
)
# A rejected `doom_loop` fails the step itself, with or without a message.
_REJECTED_STEP = "The user rejected permission"
_NEVER_RAN = (_REJECTED_STEP, "The user has specified a rule which prevents")
_TOOL_PROGRESS = {"pending": 0, "running": 1, "completed": 2, "error": 2}


class Step:
    def __init__(self, info: models.AssistantMessage) -> None:
        self.info = info
        self.complete = False
        self.overflowed = False
        self.is_requested_summary = False
        self.retry_message = ""
        """Why the server last called the model again."""
        self.usages: dict[str, Usage] = {}
        self.tools: dict[str, models.ToolPart] = {}
        self.results: list[ToolResultEvent] = []
        self.changed_files: list[str] = []
        self._texts: dict[str, TextTrack] = {}
        self._abandoned: set[str] = set()
        """The text parts of attempts that the server has made again."""
        self._narration: list[TextTrack] = []
        """This text came before a tool that the provider ran itself, within this step."""
        self._texts_before: dict[str, int] = {}
        self._restored: set[str] = set()
        self._starts: set[str] = set()
        self._ids: dict[str, Any] = {"session_id": info.session_id, "message_id": info.id}

    @property
    def calls_tools(self) -> bool:
        return any(map(_awaits_the_model, self.tools.values()))

    @property
    def rejected(self) -> bool:
        if error := self.info.error:
            return error.name == "UnknownError" and error.data.message.startswith(_REJECTED_STEP)
        return any(result.is_error and result.output in REJECTED for result in self.results)

    @property
    def has_begun(self) -> bool:
        """Whether the model has begun to answer."""
        return bool(self._starts)

    @property
    def calls_begun(self) -> int:
        return len(self._starts)

    @property
    def characters(self) -> int:
        """How many characters the model has written, in all its attempts."""
        inputs = (part.state.input for part in self.tools.values())
        written = (track.text or track.heard for track in self._texts.values())
        return sum(map(len, (*written, *map(str, filter(None, inputs)))))

    @property
    def is_shell_command(self) -> bool:
        """Whether a client ran this tool itself, with no model."""
        return not self._starts and any(not result.is_error for result in self.results)

    @property
    def was_aborted(self) -> bool:
        if error := self.info.error:
            return error.name == "MessageAbortedError"
        has_outcome = self.info.finish or self.info.structured is not None or self.is_shell_command
        return self.ends_turn and not has_outcome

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
        is_last = self.is_answer or self.rejected or self.is_requested_summary
        return is_last or bool(info.error) or info.structured is not None

    def text(self, kind: str) -> str:
        current = (track for id, track in self._texts.items() if id not in self._abandoned)
        tracks = [track for track in current if track.kind == kind and track.text]
        spoken = [track for track in tracks if not track.is_commentary] or tracks
        narration = self._narration if kind == "text" else []
        answers = [track for track in spoken if track not in narration] or spoken
        return ("" if kind == "text" else "\n\n").join(track.text for track in answers)

    def input_of(self, call_id: str) -> dict[str, Any] | None:
        """Return a call's input, or None if it has yet to show. One inside `execute` has none."""
        begun = [part for part in self.tools.values() if part.state.status != "pending"]
        own = next((part.state.input for part in begun if part.call_id == call_id), None)
        return {} if own is None and any(part.tool == "execute" for part in begun) else own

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
            # The server closes its text as it fails. It leaves only an abandoned attempt's open.
            latest = {id: track for id, track in self._texts.items() if id not in self._abandoned}
            was_retried = not all(track.closed for track in latest.values())
            return self._missed_retry(lambda id, track: was_retried or not track.closed)
        return [CompactedEvent(**self._ids)] if info.summary else []

    def overflow(self) -> None:
        self.overflowed = True

    def mark_as_requested_summary(self) -> None:
        self.is_requested_summary = True

    def note_retry(self, message: str) -> None:
        self.retry_message = message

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
                retried = []
                if self._starts:
                    self._abandoned.update(self._texts)
                    retried = self._missed_retry(lambda id, track: True)
                self._starts.add(part.id)
                return [*retried, StepStartEvent(**self._ids)]
            case models.StepFinishPart() if part.id not in self.usages:
                usage = self.usages[part.id] = usage_of(part)
                ids: dict[str, Any] = self._ids | {
                    "provider_id": self.info.provider_id,
                    "model_id": self.info.model_id,
                }
                return [StepFinishEvent(**ids, reason=part.reason, usage=usage)]
            case models.PatchPart():
                self.changed_files += part.files
        return []

    def acts(self) -> Iterator[Act]:
        for part in self.tools.values():
            state = part.state
            is_refused = state.status == "error" and state.error.startswith(_NEVER_RAN)
            if part.tool in CANNOT_WRITE or is_refused or state.status == "pending":
                continue
            yield act_of(
                part.tool,
                part.call_id,
                state.input,
                directory=self.info.path.cwd,
                start=state.time.start / 1000,
                end=math.inf if state.status == "running" else state.time.end / 1000,
                has_failed=state.status == "error",
                is_new=state.status == "completed" and state.metadata.get("exists") is False,
            )

    def open_text(self) -> Iterator[tuple[str, TextTrack]]:
        """Return the parts of which every delta so far has been seen."""
        return ((id, track) for id, track in self._texts.items() if track.is_flowing)

    def interrupt(self) -> None:
        for track in self._texts.values():
            track.interrupt()

    def discard_for_retry(self) -> list[str]:
        """Discard the text of an attempt that the server will repeat.

        Text from a state read may be newer than the notice, and so be the next attempt's.
        """
        return self._discard(lambda id, track: id not in self._restored)

    def _discard(self, is_affected: Callable[[str, TextTrack], bool]) -> list[str]:
        tracks = self._texts.items() if not self.info.summary else ()
        return [id for id, track in tracks if is_affected(id, track) and track.discard()]

    def _missed_retry(self, is_affected: Callable[[str, TextTrack], bool]) -> list[HighEvent]:
        """Report a retry whose notice we have missed.

        Only a retry abandons text, so its notice must have fallen in a gap.
        """
        if discarded := self._discard(is_affected):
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
        if track.closed:
            return []
        track.describe(part.type, is_commentary=is_commentary(part))
        if part.time is not None and part.time.end is None:
            return self._increment(track, part.id, track.open(part.text)) if streamed else []
        if not streamed:
            self._restored.add(part.id)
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
        before = self._texts_before.setdefault(part.id, len(self._texts))
        if is_providers_own(part) and before > len(self._narration):  # It is marked so only later.
            self._narration = list(self._texts.values())[:before]
        self.tools[part.id] = part
        kind = classify_tool(part.tool)
        call: dict[str, Any] = {
            **self._ids,
            "call_id": part.call_id,
            "name": part.tool,
            "tool_kind": kind,
            "input": state.input,
        }
        events: list[HighEvent] = [ToolUseEvent(**call)] if was == 0 < now else []
        if state.status == "error" or state.status == "completed":
            metadata = state.metadata or {}
            call |= {
                "metadata": metadata,
                "exit_code": exit_code_in(metadata, kind),
            }
            call |= {"started_at": state.time.start / 1000, "ended_at": state.time.end / 1000}
        if state.status == "error":
            self.results.append(ToolResultEvent(**call, output=state.error, is_error=True))
        elif state.status == "completed":
            # The server reports a call of an unknown or denied tool as a success of `invalid`.
            is_error = part.tool == "invalid"
            self.results.append(ToolResultEvent(**call, output=state.output, is_error=is_error))
            if kind == "file_write":
                self.changed_files += files_named(state.input, self.info.path.cwd)
        return [*events, self.results[-1]] if now == 2 else events


def _awaits_the_model(part: models.ToolPart) -> bool:
    """Tell whether a call needs another step, by the server's own test."""
    was_cut_off = part.state.status == "error" and (part.state.metadata or {}).get("interrupted")
    return not (was_cut_off or is_providers_own(part))
