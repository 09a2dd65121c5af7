"""The events of a tool call. They stand apart, since a result holds them and an event a result."""

from typing import Any, Literal, TypeAlias

import attrs

ToolKind: TypeAlias = Literal[
    "file_read", "file_write", "shell", "search", "webfetch", "mcp", "subagent", "todo", "other"
]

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


@attrs.frozen(kw_only=True)
class BaseEvent:
    session_id: str = ""
    message_id: str = ""


@attrs.frozen(kw_only=True)
class ToolUseEvent(BaseEvent):
    """The agent has called a tool."""

    kind: Literal["tool_use"] = "tool_use"
    call_id: str = ""
    name: str
    tool_kind: ToolKind = "other"
    input: dict[str, Any] = attrs.field(factory=dict)


@attrs.frozen(kw_only=True)
class ToolResultEvent(BaseEvent):
    """A tool call has ended. If `is_error`, `output` is the error."""

    kind: Literal["tool_result"] = "tool_result"
    call_id: str = ""
    name: str
    tool_kind: ToolKind = "other"
    input: dict[str, Any] = attrs.field(factory=dict)
    output: str = ""
    is_error: bool = False
