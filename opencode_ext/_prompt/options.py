"""The keywords of a prompt and of a run, as callers write them, and their checks."""

from __future__ import annotations

import os
from collections.abc import Awaitable, Callable, Mapping, Sequence
from typing import Any, Literal, TypeAlias, TypedDict, TypeVar

import attrs

from opencode_api._runtime import Directory, encode

from .._events import HighEvent, PermissionAskedEvent, QuestionAskedEvent
from .._results import RunResult
from .._rules.permissions import Permissions
from .._tool_events import ToolResultEvent, ToolUseEvent
from .._util.validation import check_positive
from .budget import Budget
from .check import Check
from .mcp_server import McpServer

T = TypeVar("T")


@attrs.frozen
class Reject:
    """Refuse a permission or a call, and tell the model why, so that the turn goes on."""

    message: str = attrs.field(validator=attrs.validators.instance_of(str))


NOBODY = Reject(
    "Nobody is there to approve this, so it was rejected. Carry on without it if you can."
)

MaybeAwaitable: TypeAlias = T | Awaitable[T]
PermissionReply: TypeAlias = Literal["once", "always", "reject"] | Reject
"""An answer to a request for permission."""
Answers: TypeAlias = Sequence[Sequence[str]]
"""An answer to the agent's questions: one list of labels for each question."""
File: TypeAlias = str | os.PathLike[str] | tuple[str, bytes]
OutputSpec: TypeAlias = type[Any] | Mapping[str, Any]


class _AgentOptions(TypedDict, total=False):
    model: str | None
    """`"provider/model"`, split at the first slash."""
    agent: str | None
    """The agent to run as. It stays with the session until a run names another."""
    variant: str | None
    """A variant of the model, such as a level of reasoning."""
    system: str | None
    """This text is added to the system prompt, for this turn only."""
    permissions: Permissions | None
    """Rules that beat the config's, and stay with the session until a run gives others.

    In a conversation's run, they come after the conversation's own.
    """
    tools: Mapping[str, bool] | None
    """This is short for `permissions`: False denies a tool, and True leaves it to the config."""
    max_attachment_bytes: int | None
    """For all files together; 20 MiB by default."""


class _WatchOptions(TypedDict, total=False):
    on_permission: Callable[[PermissionAskedEvent], MaybeAwaitable[PermissionReply]] | None
    """Decides on each request for permission."""
    on_question: Callable[[QuestionAskedEvent], MaybeAwaitable[Answers | None]] | None
    """Answers the agent's questions. None dismisses them, which ends the turn."""
    on_event: Callable[[HighEvent], object] | None
    """Sees each event in order, and consumes none."""
    on_idle: Callable[[Any, float], object] | None
    """It is called with the run and the seconds without progress."""
    idle_timeout: float | None
    """It is 300 s by default, and None turns the progress watchdog off."""
    timeout: float | None
    """Seconds after which the turn is stopped."""
    max_cost: float | None
    """The turn is stopped at so many US dollars, subagents included."""
    max_steps: int | None
    """The turn is stopped after so many model calls, subagents included."""
    max_total_tokens: int | None
    """Tokens of all kinds at which the turn is stopped, subagents included."""


class _HookOptions(TypedDict, total=False):
    before_tool: Callable[[ToolUseEvent], MaybeAwaitable[Reject | dict[str, Any] | None]] | None
    """Sees each call before it runs. A `Reject` denies it, and a dict replaces its input."""
    after_tool: Callable[[ToolResultEvent], MaybeAwaitable[str | None]] | None
    """Sees each result before the model does. A string replaces the output."""
    before_finish: Callable[[RunResult], MaybeAwaitable[str | None]] | Check | None
    """Sees the result before it is returned. A string goes to the agent, which then works on."""
    functions: Sequence[Callable[..., Any] | McpServer] | None
    """Tools named `py_<function>`, and MCP servers, for this run and its subagents alone."""
    budget: Budget | None
    """A limit on cost that this run shares with others."""
    fallback_models: Sequence[str] | None
    """If the provider fails, the run goes on with the next of these."""
    provider_headers: Mapping[str, str] | None
    """Headers, such as a tenant's key, for this run's calls to the provider of its model."""


class ConversationOptions(_AgentOptions, _WatchOptions, _HookOptions, total=False):
    """The keywords of `conversation`, which are the defaults of its runs."""

    output_mode: Literal["tool", "text"] | None
    """Whether typed output comes through a tool, or as JSON in the answer."""
    output_retries: int | None
    """The run asks again so many times, with the validator's complaint. The default is 0."""
    directory: Directory | None
    """The folder in which a new session works."""
    title: str | None
    """The title of a new session."""
    parent_id: str | None
    """The session of which a new one is a side job."""


class PromptOptions(_AgentOptions, total=False):
    """The keywords of `prompt`, but for `output` and `no_reply`."""

    files: Sequence[File] | None
    """Paths on this machine, or `(name, bytes)`."""
    message_id: str | None
    """An idempotency key: a prompt that is stored under it is not posted again."""


class AttachOptions(_WatchOptions, total=False):
    """The keywords of `attach`."""

    record: str | os.PathLike[str] | None
    """Where to write a log that `replay` reads."""


class RunOptions(PromptOptions, AttachOptions, ConversationOptions, total=False):
    """The keywords of `run` and `stream`, but for `output`."""

    command: str | None
    """The slash command or skill to run, with the prompt as its arguments."""
    session_id: str | None
    """The session to continue. Without it, the run makes one."""
    ephemeral: bool
    """Delete the new session, however the run ends."""


_PLAIN: dict[str, Any] = {
    **dict.fromkeys(
        ("model", "agent", "variant", "system", "message_id", "session_id", "title", "parent_id"),
        str,
    ),
    "command": str,
    "output_mode": Literal["tool", "text"],
    "tools": Mapping[str, bool],
    "ephemeral": bool,
    "fallback_models": Sequence[str],
}


def check_options(options: Mapping[str, Any], allowed: Any) -> None:
    """Refuse what is unknown, ill-typed, out of range or contradictory."""
    for name, value in options.items():
        if name not in allowed.__optional_keys__:
            known = ", ".join(sorted(allowed.__optional_keys__))
            raise TypeError(f"unknown option {name!r}; the options are {known}")
        if value is None or (name == "before_finish" and isinstance(value, Check)):
            continue
        if name in _PLAIN:
            encode(value, _PLAIN[name], name)
        elif name.startswith(("on_", "before_", "after_")) and not callable(value):
            raise TypeError(f"{name} must be a function, not {type(value).__name__}")
        elif name == "budget" and not isinstance(value, Budget):
            raise TypeError(f"budget must be a Budget(max_cost), not {type(value).__name__}")
        elif name == "functions" and not isinstance(value, list | tuple):
            raise TypeError("functions must be a list: write functions=[function]")
        elif name.startswith("max_") or name.endswith("timeout"):
            check_positive(name, value, whole=name.startswith("max_") and name != "max_cost")
        elif name == "output_retries":
            check_positive(name, value, whole=True, or_zero=True)
        if value == "" and name != "system":
            raise ValueError(f"{name} is empty: pass a value or leave it out")

    for model in (options.get("model"), *(options.get("fallback_models") or ())):
        if model is not None and not all(model.strip().partition("/")):
            raise ValueError(f"a model must look like 'provider/model', not {model!r}")
    for name, prefix in (("message_id", "msg"), ("session_id", "ses"), ("parent_id", "ses")):
        if not (options.get(name) or prefix).startswith(prefix):
            hint = "; new_message_id() makes one" if name == "message_id" else ""
            raise ValueError(f"{name} must start with {prefix!r}{hint}")
    if options.get("permissions") is not None and options.get("tools") is not None:
        raise ValueError("permissions cannot go with tools: say it all in permissions")
    if options.get("session_id"):
        for name in ("title", "parent_id", "ephemeral"):
            if options.get(name):
                raise ValueError(f"{name} is for a new session, so it cannot go with session_id")
