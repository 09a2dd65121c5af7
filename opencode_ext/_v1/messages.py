"""Reading stored messages and their parts."""

from typing import TypeAlias

from opencode_api import models

from .._results import Usage

WithParts: TypeAlias = models.MessageWithParts | models.AssistantMessageWithParts


def final_text(message: WithParts) -> str:
    """The text of a message, less its synthetic and ignored parts."""
    return "".join(p.text for p in message.parts if p.type == "text" and is_spoken(p))


def reasoning_text(message: WithParts) -> str:
    """The reasoning of a message."""
    return "".join(part.text for part in message.parts if part.type == "reasoning")


def usage_of(source: models.StepFinishPart | models.Session) -> Usage:
    tokens, cost = source.tokens, source.cost or 0.0
    if tokens is None:
        return Usage(cost=cost)
    return Usage(
        input=int(tokens.input),
        output=int(tokens.output),
        reasoning=int(tokens.reasoning),
        cache_read=int(tokens.cache.read),
        cache_write=int(tokens.cache.write),
        cost=cost,
    )


def is_spoken(part: models.TextPart) -> bool:
    return not (part.synthetic or part.ignored)


def subagent_of(part: models.Part) -> str | None:
    """The session that a `task` call runs or resumes.

    The server drops this metadata if the tool starts before its part is stored, so a new
    subagent must also be recognised by `is_subagent`.
    """
    if part.type != "tool" or part.tool != "task" or part.state.status == "pending":
        return None
    session_id = (part.state.metadata or {}).get("sessionId") or part.state.input.get("task_id")
    return session_id if isinstance(session_id, str) and session_id.startswith("ses") else None


def is_subagent(child: models.Session) -> bool:
    """Whether the `task` tool made this child session, as opposed to a client for a side job."""
    return child.title.endswith(f" (@{child.agent} subagent)")
