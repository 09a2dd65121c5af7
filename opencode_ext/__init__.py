"""Agent runs on an opencode server that do not hang, lose text or repeat prompts."""

from typing import TYPE_CHECKING

from . import _old_pickles
from ._util.lazy import lazy_exports

_old_pickles.register()

__version__ = "0.3.0"

if TYPE_CHECKING:
    from opencode_api import (
        APIConnectionError,
        APIError,
        APITimeoutError,
        AuthenticationError,
        BadRequestError,
        ConflictError,
        NotFoundError,
        OpencodeError,
        PermissionDeniedError,
        RateLimitError,
        ServerError,
        UnexpectedResponseError,
    )

    from ._client.async_client import AsyncOpencode, Launch
    from ._client.async_conversation import AsyncConversation
    from ._client.async_run import AsyncRun
    from ._client.replay import replay
    from ._client.sync_client import Opencode
    from ._client.sync_conversation import Conversation
    from ._client.sync_run import Run
    from ._errors import LaunchError, Reason, RunError, StreamError, UnsupportedServerError
    from ._events import (
        AnsweredEvent,
        CompactedEvent,
        ErrorEvent,
        HighEvent,
        PermissionAskedEvent,
        PromptEvent,
        QuestionAskedEvent,
        ReconnectedEvent,
        ResultEvent,
        RetryEvent,
        StepFinishEvent,
        StepStartEvent,
        SubagentEvent,
        TextEvent,
        ThinkingDoneEvent,
        ThinkingEvent,
        TodoUpdatedEvent,
        ToolResultEvent,
        ToolUseEvent,
        event_from_dict,
    )
    from ._ids import new_message_id, new_part_id
    from ._prompt.agents import Agent
    from ._prompt.budget import Budget
    from ._prompt.check import Check
    from ._prompt.mcp_server import McpServer
    from ._prompt.options import (
        Answers,
        AttachOptions,
        ConversationOptions,
        PermissionReply,
        PromptOptions,
        Reject,
        RunOptions,
    )
    from ._prompt.sandbox import Sandbox
    from ._results import FileChange, PromptAck, RunResult, ShellResult, ToolContext, Usage
    from ._rules.permissions import READ_ONLY, Permissions
    from ._sse.stream_options import StreamOptions
    from ._tool_events import ToolKind, classify_tool
    from ._v1.messages import final_text, reasoning_text
    from ._v1.streams import GlobalEventStream

__all__ = [
    "READ_ONLY",
    "APIConnectionError",
    "APIError",
    "APITimeoutError",
    "Agent",
    "AnsweredEvent",
    "Answers",
    "AsyncConversation",
    "AsyncOpencode",
    "AsyncRun",
    "AttachOptions",
    "AuthenticationError",
    "BadRequestError",
    "Budget",
    "Check",
    "CompactedEvent",
    "ConflictError",
    "Conversation",
    "ConversationOptions",
    "ErrorEvent",
    "FileChange",
    "GlobalEventStream",
    "HighEvent",
    "Launch",
    "LaunchError",
    "McpServer",
    "NotFoundError",
    "Opencode",
    "OpencodeError",
    "PermissionAskedEvent",
    "PermissionDeniedError",
    "PermissionReply",
    "Permissions",
    "PromptAck",
    "PromptEvent",
    "PromptOptions",
    "QuestionAskedEvent",
    "RateLimitError",
    "Reason",
    "ReconnectedEvent",
    "Reject",
    "ResultEvent",
    "RetryEvent",
    "Run",
    "RunError",
    "RunOptions",
    "RunResult",
    "Sandbox",
    "ServerError",
    "ShellResult",
    "StepFinishEvent",
    "StepStartEvent",
    "StreamError",
    "StreamOptions",
    "SubagentEvent",
    "TextEvent",
    "ThinkingDoneEvent",
    "ThinkingEvent",
    "TodoUpdatedEvent",
    "ToolContext",
    "ToolKind",
    "ToolResultEvent",
    "ToolUseEvent",
    "UnexpectedResponseError",
    "UnsupportedServerError",
    "Usage",
    "classify_tool",
    "event_from_dict",
    "final_text",
    "new_message_id",
    "new_part_id",
    "reasoning_text",
    "replay",
]

if not TYPE_CHECKING:
    __getattr__, __dir__ = lazy_exports(
        globals(),
        "opencode_api",
        "._errors",
        "._events",
        "._ids",
        "._results",
        "._tool_events",
        "._rules.permissions",
        "._prompt.budget",
        "._prompt.check",
        "._prompt.mcp_server",
        "._prompt.options",
        "._prompt.agents",
        "._prompt.sandbox",
        "._sse.stream_options",
        "._client.async_client",
        "._client.sync_client",
        "._client.replay",
        "._v1.messages",
        "._v1.streams",
    )
