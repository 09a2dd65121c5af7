"""Reading stored messages and their parts."""

from typing import Literal, TypeAlias

from opencode_api import models

ToolKind: TypeAlias = Literal[
    "file_read", "file_write", "shell", "search", "webfetch", "mcp", "subagent", "todo", "other"
]
WithParts: TypeAlias = models.MessageWithParts | models.AssistantMessageWithParts

_BUILT_IN: dict[ToolKind, tuple[str, ...]] = {
    "file_read": ("read",),
    "file_write": ("write", "edit", "multiedit", "patch", "apply_patch"),
    "shell": ("bash", "shell"),
    "search": ("glob", "grep", "list", "codesearch", "websearch"),
    "webfetch": ("webfetch",),
    "subagent": ("task",),
    "todo": ("todowrite", "todoread"),
    "other": ("plan_enter", "plan_exit"),
}
_KINDS = {name: kind for kind, names in _BUILT_IN.items() for name in names}


def classify_tool(name: str) -> ToolKind:
    """A tool's kind. The server names MCP tools `server_tool`, so other such names count as MCP."""
    return _KINDS.get(name.lower(), "mcp" if "_" in name else "other")


def final_text(message: WithParts) -> str:
    """The text of a message, less its synthetic and ignored parts."""
    return "".join(p.text for p in message.parts if p.type == "text" and is_spoken(p))


def reasoning_text(message: WithParts) -> str:
    """The reasoning of a message."""
    return "".join(part.text for part in message.parts if part.type == "reasoning")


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
