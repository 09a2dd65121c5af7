"""Agent runs on an opencode server that do not hang, lose text or repeat prompts."""

from typing import TYPE_CHECKING

from ._lazy import lazy_exports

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
        ServerError,
        UnexpectedResponseError,
    )

    from ._client import AsyncOpencode
    from ._errors import LaunchError, RunError, StreamError, UnsupportedServerError
    from ._events import (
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
    )
    from ._ids import new_message_id, new_part_id
    from ._messages import classify_tool, final_text, reasoning_text
    from ._options import Reject, RunOptions
    from ._recording import replay
    from ._results import PromptAck, RunResult, Usage
    from ._run.handle import AsyncRun
    from ._stream.hub import GlobalEventStream
    from ._stream.options import StreamOptions
    from ._sync import Opencode, Run

__all__ = [
    "APIConnectionError",
    "APIError",
    "APITimeoutError",
    "AsyncOpencode",
    "AsyncRun",
    "AuthenticationError",
    "BadRequestError",
    "CompactedEvent",
    "ConflictError",
    "ErrorEvent",
    "GlobalEventStream",
    "HighEvent",
    "LaunchError",
    "NotFoundError",
    "Opencode",
    "OpencodeError",
    "PermissionAskedEvent",
    "PromptAck",
    "PromptEvent",
    "QuestionAskedEvent",
    "ReconnectedEvent",
    "Reject",
    "ResultEvent",
    "RetryEvent",
    "Run",
    "RunError",
    "RunOptions",
    "RunResult",
    "ServerError",
    "StepFinishEvent",
    "StepStartEvent",
    "StreamError",
    "StreamOptions",
    "SubagentEvent",
    "TextEvent",
    "ThinkingDoneEvent",
    "ThinkingEvent",
    "TodoUpdatedEvent",
    "ToolResultEvent",
    "ToolUseEvent",
    "UnexpectedResponseError",
    "UnsupportedServerError",
    "Usage",
    "classify_tool",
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
        "._messages",
        "._options",
        "._recording",
        "._results",
        "._stream.hub",
        "._client",
        "._sync",
    )
