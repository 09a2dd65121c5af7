"""The events of a tool call. They stand apart, since a result holds them and an event a result."""

import re
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, Literal, TypeAlias

import attrs

from ._util.depth import is_too_deep, too_deep
from ._util.plain import plain
from ._util.value import Value

ToolKind: TypeAlias = Literal[
    "file_read", "file_write", "shell", "search", "webfetch", "mcp", "subagent", "todo", "other"
]
"""What a tool does, in the same words on both major versions of opencode."""

_BUILT_IN: dict[ToolKind, tuple[str, ...]] = {
    "file_read": ("read",),
    "file_write": ("write", "edit", "multiedit", "patch", "apply_patch"),
    "shell": ("bash", "shell"),
    "search": ("glob", "grep", "list", "codesearch", "websearch"),
    "webfetch": ("webfetch",),
    "subagent": ("task", "subagent"),
    "todo": ("todowrite", "todoread"),
    "other": ("plan_enter", "plan_exit"),
}
# The caller's names for permissions are 1.x's.
NAMES_ON_2 = {"bash": "shell", "task": "subagent"}
NAMES_ON_1 = {new: old for old, new in NAMES_ON_2.items()}
_KINDS = {name: kind for kind, names in _BUILT_IN.items() for name in names}
# 2.x takes a heading that is indented too.
PATCH_HEADING = re.compile(r"(?m)^[^\S\n]*\*\*\* (?:(?:Add|Update|Delete) File|Move to):(.*)$")

TOO_DEEP = {"refused": too_deep("the input")}


def bounded(input: dict[str, Any]) -> dict[str, Any]:
    """Replace a tool's input with a marker if it is nested too deeply.

    An event must be safe to compare, print and pickle, whatever the model has written.
    """
    return dict(TOO_DEEP) if is_too_deep(input) else input


def classify_tool(name: str) -> ToolKind:
    """Return the kind of the tool with this name.

    The server names MCP tools `server_tool`, so an unknown name with an underscore counts as MCP.
    """
    return _KINDS.get(name.lower(), "mcp" if "_" in name else "other")


def exit_code_in(metadata: Mapping[str, Any], kind: ToolKind) -> int | None:
    code = metadata.get("exit")
    return code if kind == "shell" and type(code) is int else None


def paths_in(input: Mapping[str, Any]) -> list[str]:
    patched = filter(None, map(str.strip, PATCH_HEADING.findall(str(input.get("patchText")))))
    names = (input.get("filePath"), input.get("path"), *patched)
    return [name for name in names if isinstance(name, str)]


@attrs.frozen(kw_only=True, repr=False)
class BaseEvent(Value):
    session_id: str = ""
    """The session in which it happened."""
    message_id: str = ""
    """The message that it belongs to."""

    def to_dict(self) -> dict[str, Any]:
        """Return the event as data for `json.dumps`, which `event_from_dict` reads back."""
        data: dict[str, Any] = plain(self)
        return data


@attrs.frozen(kw_only=True, repr=False)
class DetailedEvent(BaseEvent):
    """An event with fields that an older pickle lacks, and that read as their defaults there."""

    if not TYPE_CHECKING:

        def __getattr__(self, name):
            field = attrs.fields_dict(type(self)).get(name)
            if field is None or field.default is attrs.NOTHING:
                raise AttributeError(f"{type(self).__name__!r} object has no attribute {name!r}")
            is_made = isinstance(field.default, attrs.Factory)
            return field.default.factory() if is_made else field.default


_BY_NAME: Any = attrs.Factory(lambda event: classify_tool(event.name), takes_self=True)


class ToolInput:
    """Reads the input of a call, whose keys differ between the major versions of opencode."""

    __slots__ = ()
    tool_kind: ToolKind
    input: dict[str, Any]

    @property
    def command(self) -> str | None:
        """The shell line, or None if this is not a call of the shell."""
        line = self.input.get("command")
        return line if self.tool_kind == "shell" and isinstance(line, str) else None

    @property
    def paths(self) -> list[str]:
        """The files that the call reads or writes, or where it searches, as it spells them."""
        is_of_files = self.tool_kind in ("file_read", "file_write", "search")
        return paths_in(self.input) if is_of_files else []


@attrs.frozen(kw_only=True, repr=False)
class ToolUseEvent(BaseEvent, ToolInput):
    """The agent has called a tool."""

    kind: Literal["tool_use"] = "tool_use"
    call_id: str = ""
    name: str
    tool_kind: ToolKind = attrs.field(default=_BY_NAME)
    input: dict[str, Any] = attrs.field(factory=dict, converter=bounded)


@attrs.frozen(kw_only=True, repr=False)
class ToolResultEvent(DetailedEvent, ToolInput):
    """A tool call has ended. If `is_error`, `output` is the error."""

    kind: Literal["tool_result"] = "tool_result"
    call_id: str = ""
    name: str
    tool_kind: ToolKind = attrs.field(default=_BY_NAME)
    input: dict[str, Any] = attrs.field(factory=dict, converter=bounded)
    output: str = ""
    is_error: bool = False
    exit_code: int | None = None
    """A shell command's. A command that fails is not `is_error`."""
    metadata: dict[str, Any] = attrs.field(factory=dict)
    """What the tool reported besides its output, in the server's own words."""
    started_at: float | None = attrs.field(default=None, eq=False, repr=False)
    ended_at: float | None = attrs.field(default=None, eq=False, repr=False)
    """Both are seconds since the epoch, by the server's clock."""
