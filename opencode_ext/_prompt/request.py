"""Options, parsed once into frozen values. Each part of a run gets the one that it reads."""

import os
from collections.abc import Callable
from typing import Any, cast

import attrs

from opencode_api._runtime import resolve_directory

from .._ids import new_message_id
from .._rules.permissions import Rule, as_permissions, parse_permissions
from .attachments import DEFAULT_MAX_BYTES
from .budget import Account
from .headers import parse_headers
from .hooks import Hooks
from .options import (
    AttachOptions,
    ConversationOptions,
    OutputSpec,
    PromptOptions,
    RunOptions,
    check_options,
)
from .output import output_type
from .prompt import ModelName, Prompt

DEFAULT_IDLE_TIMEOUT = 300.0

_OF_THE_MODEL = ("max_steps", "max_cost", "max_total_tokens")


@attrs.frozen(kw_only=True)
class SessionChoice:
    """The session to continue or, if `id` is None, to make."""

    id: str | None = None
    directory: str | None = None
    title: str | None = None
    parent_id: str | None = None
    ephemeral: bool = False


@attrs.frozen(kw_only=True)
class Limits:
    timeout: float | None
    idle_timeout: float | None
    max_cost: float | None
    max_steps: int | None
    max_total_tokens: int | None


@attrs.frozen(kw_only=True)
class Handlers:
    on_permission: Callable[..., Any] | None
    on_question: Callable[..., Any] | None
    on_event: Callable[..., Any] | None
    on_idle: Callable[..., Any] | None


@attrs.frozen(kw_only=True)
class RunRequest:
    prompt: Prompt | None
    """This is None for a run that attaches to a turn which is already there."""
    session: SessionChoice
    limits: Limits
    handlers: Handlers
    output_retries: int = 0
    record: str | os.PathLike[str] | None


def parse_run(
    text: str,
    output: OutputSpec | None,
    options: RunOptions,
    defaults: ConversationOptions | None = None,
) -> RunRequest:
    """Check a run's arguments, and turn them into a request.

    The options replace a conversation's `defaults`, but their rules come after its rules.
    """
    others = {k: v for k, v in (defaults or {}).items() if k not in ("permissions", "tools")}
    options = cast("RunOptions", {**others, **options})
    check_options(options, RunOptions)
    _check_text(text, options)
    prompt = _prompt(text, output, options)
    if (earlier := _rules(defaults or {})) is not None:
        prompt = attrs.evolve(prompt, permissions=earlier + (prompt.permissions or ()))
    request = _request(prompt, _session(options), options)
    return attrs.evolve(request, output_retries=options.get("output_retries") or 0)


def parse_conversation(
    session_id: str | None, options: ConversationOptions
) -> tuple[SessionChoice, Prompt]:
    """Check a conversation's options, and turn them into a session choice and a prompt.

    The prompt has no text. It says what the conversation's prompts will ask for.
    """
    check_options(options, ConversationOptions)
    whole = cast("RunOptions", {**options, "session_id": session_id})
    check_options(whole, RunOptions)
    return _session(whole), _prompt("", None, whole)


def parse_attach(session_id: str, options: AttachOptions) -> RunRequest:
    check_options(options, AttachOptions)
    return _request(None, SessionChoice(id=session_id), options)


def parse_prompt(
    text: str, output: OutputSpec | None, options: PromptOptions, *, no_reply: bool
) -> Prompt:
    check_options(options, PromptOptions)
    if no_reply and output is not None:
        raise ValueError("output needs a reply, so it cannot go with no_reply")
    _check_text(text, cast("RunOptions", options))
    return attrs.evolve(_prompt(text, output, cast("RunOptions", options)), is_note=no_reply)


def _session(options: RunOptions) -> SessionChoice:
    return SessionChoice(
        id=options.get("session_id"),
        directory=resolve_directory(options.get("directory")),
        title=options.get("title"),
        parent_id=options.get("parent_id"),
        ephemeral=bool(options.get("ephemeral")),
    )


def _request(prompt: Prompt | None, session: SessionChoice, options: AttachOptions) -> RunRequest:
    limits = Limits(
        timeout=options.get("timeout"),
        idle_timeout=options.get("idle_timeout", DEFAULT_IDLE_TIMEOUT),
        max_cost=options.get("max_cost"),
        max_steps=options.get("max_steps"),
        max_total_tokens=options.get("max_total_tokens"),
    )
    handlers = Handlers(
        on_permission=options.get("on_permission"),
        on_question=options.get("on_question"),
        on_event=options.get("on_event"),
        on_idle=options.get("on_idle"),
    )
    return RunRequest(
        prompt=prompt,
        session=session,
        limits=limits,
        handlers=handlers,
        record=options.get("record"),
    )


def _check_text(text: str, options: RunOptions) -> None:
    if not isinstance(text, str):
        raise TypeError(f"prompt must be str, not {type(text).__name__}")
    if not (text.strip() or options.get("files") or options.get("command")):
        raise ValueError("the prompt is empty")


def _rules(options: ConversationOptions) -> tuple[Rule, ...] | None:
    given = as_permissions(tools) if (tools := options.get("tools")) else options.get("permissions")
    return None if given is None else parse_permissions(given)


def _prompt(text: str, output: OutputSpec | None, options: RunOptions) -> Prompt:
    return Prompt(
        message_id=options.get("message_id") or new_message_id(),
        is_resumable=bool(options.get("message_id")),
        text=text if text.strip() else "",
        files=options.get("files") or (),
        max_attachment_bytes=options.get("max_attachment_bytes") or DEFAULT_MAX_BYTES,
        model=ModelName.parse(options.get("model")),
        agent=options.get("agent"),
        variant=options.get("variant"),
        system=options.get("system"),
        permissions=_rules(options),
        command=(options.get("command") or "").strip().removeprefix("/") or options.get("command"),
        output_mode=options.get("output_mode"),
        output=None if output is None else output_type(output),
        hooks=_hooks(options),
        fallbacks=[*filter(None, map(ModelName.parse, options.get("fallback_models") or ()))],
        limits={
            name: cast("float", limit) for name in _OF_THE_MODEL if (limit := options.get(name))
        },
    )


def _hooks(options: RunOptions) -> Hooks:
    toolbox, budget, headers = None, options.get("budget"), options.get("provider_headers")
    if functions := options.get("functions"):
        from .functions import Toolbox

        toolbox = Toolbox(functions)
    return Hooks(
        before_tool=options.get("before_tool"),
        after_tool=options.get("after_tool"),
        before_finish=options.get("before_finish"),
        functions=toolbox,
        provider_headers={} if headers is None else parse_headers("provider_headers", headers),
        budget=Account(budget) if budget else None,
    )
