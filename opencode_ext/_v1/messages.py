"""Reading stored sessions, messages and their parts."""

from collections.abc import Iterable
from typing import TypeAlias

from opencode_api import models

from .._turn import metadata_keys

WithParts: TypeAlias = models.MessageWithParts | models.AssistantMessageWithParts


def final_text(message: WithParts) -> str:
    """Return a stored message's text, less commentary, abandoned attempts and synthetic parts."""
    parts = _last_attempt(message)
    start = max(
        (at for at, p in enumerate(parts) if p.type == "tool" and is_providers_own(p)), default=0
    )
    return _answer_in(parts[start:]) or _answer_in(parts)


def reasoning_text(message: WithParts) -> str:
    """Return a stored message's reasoning, with a blank line between its pieces."""
    return "\n\n".join(p.text for p in _last_attempt(message) if p.type == "reasoning" and p.text)


def _answer_in(parts: list[models.Part]) -> str:
    spoken = [part for part in parts if part.type == "text" and is_spoken(part) and part.text]
    return "".join(part.text for part in [p for p in spoken if not is_commentary(p)] or spoken)


def is_providers_own(call: models.ToolPart) -> bool:
    return bool((call.metadata or {}).get("providerExecuted"))


def _last_attempt(message: WithParts) -> list[models.Part]:
    starts = [at for at, part in enumerate(message.parts) if part.type == "step-start"]
    return message.parts[starts[-1] :] if len(starts) > 1 else message.parts


def is_commentary(part: models.TextPart | models.ReasoningPart) -> bool:
    notes = (part.metadata or {}).values()
    return any(isinstance(each, dict) and each.get("phase") == "commentary" for each in notes)


def is_spoken(part: models.TextPart) -> bool:
    return not (part.synthetic or part.ignored)


def is_typed(message: models.MessageWithParts) -> bool:
    """Say whether a client posted this message, as opposed to the model or the server itself."""
    parts = message.parts
    return message.info.role == "user" and any(
        part.type != "compaction" and (part.type != "text" or not part.synthetic) for part in parts
    )


def typed_text(parts: Iterable[models.Part]) -> str:
    """Return what a client wrote in a user message."""
    return "\n".join(
        part.text if part.type == "text" else part.prompt
        for part in parts
        if (part.type == "text" and is_spoken(part)) or part.type == "subtask"
    )


def followed_prompt(part: models.Part) -> str | None:
    return (part.metadata or {}).get(metadata_keys.FOLLOWS) if part.type == "text" else None


def subagent_of(part: models.Part) -> str | None:
    """Return the session that a `task` call runs or resumes, if the server still names it."""
    if part.type != "tool" or part.tool != "task" or part.state.status == "pending":
        return None
    session_id = (part.state.metadata or {}).get("sessionId") or part.state.input.get("task_id")
    return session_id if isinstance(session_id, str) and session_id.startswith("ses") else None


def reporting_subagent(part: models.Part) -> str | None:
    """Return the background subagent whose end this part announces to its parent."""
    if part.type == "text" and part.synthetic and part.text.startswith('<task id="'):
        return part.text.split('"', 2)[1]
    return None


def is_side_job(session: models.Session) -> bool:
    return metadata_keys.is_side_job(session.metadata, session.parent_id)
