"""What a prompt and a run give back."""

from __future__ import annotations

from typing import Any, Generic, TypeAlias

import attrs
from typing_extensions import TypeVar

from opencode_api import models

from ._tool_events import ToolResultEvent
from ._util.plain import plain
from ._util.value import Value

Output = TypeVar("Output", default=Any)
AskRequest: TypeAlias = models.PermissionRequest | models.QuestionRequest


@attrs.frozen(kw_only=True, repr=False)
class Usage(Value):
    """Tokens, and their cost in US dollars as the server reckons it."""

    input: int = 0
    output: int = 0
    reasoning: int = 0
    cache_read: int = 0
    cache_write: int = 0
    cost: float = 0.0

    def __add__(self, other: Usage) -> Usage:
        return Usage(**{k: v + getattr(other, k) for k, v in attrs.asdict(self).items()})


def tokens_in(usage: Usage) -> int:
    return usage.input + usage.cache_read + usage.cache_write


def tokens_out(usage: Usage) -> int:
    return usage.output + usage.reasoning


def in_words(usage: Usage) -> str:
    return f"{tokens_in(usage):,} tokens in, {tokens_out(usage):,} out, ${usage.cost:.4f}"


@attrs.frozen(kw_only=True, repr=False)
class RunResult(Value, Generic[Output]):
    """A finished turn or, as `RunError.partial`, as much of one as there was."""

    text: str = ""
    """The final answer: neither narration before tool calls nor a compaction summary."""
    thinking: str = ""
    """The reasoning that led to the answer."""
    output: Output = attrs.field(default=None)
    """The validated value, if the run had `output=`."""
    finish: str | None = None
    """`"stop"`, `"length"`, `"rejected"`, or another reason of the provider's."""
    usage: Usage = Usage()
    """The sum of every step of this turn, subagents and compaction included."""
    session_usage: Usage = Usage()
    """The server's total for the session, which leaves subagents out."""
    provider_id: str | None = None
    model_id: str | None = None
    session_id: str = ""
    message_id: str | None = None
    """The ID of the agent's last message."""
    prompt_id: str = ""
    """The ID of the turn's prompt, by which `diff`, `undo` and `fork` know the turn."""
    steps: int = 0
    """How many steps `usage` sums."""
    tool_calls: list[ToolResultEvent] = attrs.field(factory=list)
    """The agent's own finished calls. A subagent counts as one call of `task`."""
    denied: list[AskRequest] = attrs.field(factory=list)
    """The permissions and questions that were rejected."""
    todos: list[models.Todo] = attrs.field(factory=list)
    """The last todo list that the agent wrote in this turn."""
    changed_files: list[str] = attrs.field(factory=list)
    """The files of the turn's diff and any others that an edit tool wrote, as absolute paths."""

    def to_dict(self) -> dict[str, Any]:
        """Return the result as data for `json.dumps`."""
        data: dict[str, Any] = plain(self)
        return data

    def _repr_html_(self) -> str:
        """Render the result for Jupyter. Inside `pre`, the model's text is not read as formulas."""
        import html

        said = in_words(self.usage)
        text = html.escape(self.text or ("" if self.output is None else repr(self.output)))
        return f'<pre style="white-space: pre-wrap">{text}</pre><pre><small>{said}</small></pre>'


@attrs.frozen(repr=False)
class FileChange(Value):
    """What a turn did to one file."""

    path: str
    """It leads from the root of the git repository."""
    patch: str
    """This is for `git apply`. Content that is not UTF-8 text is in git's binary form."""
    additions: int
    deletions: int


@attrs.frozen(kw_only=True, repr=False)
class ShellResult(Value):
    """How a command of the client's `shell` has ended."""

    exit_code: int
    """This is 124 if the command has reached its timeout."""
    output: str
    """Its standard output and standard error together. Of more than 1 MiB, the end is kept."""


@attrs.frozen(kw_only=True, repr=False)
class PromptAck(Value):
    """The IDs under which the server stores a prompt."""

    message_id: str
    part_ids: list[str]


@attrs.frozen(kw_only=True)
class ToolContext:
    """What a Python tool gets for a parameter of this type."""

    session_id: str
