"""
OpencodeError                       (see also opencode_api's errors)
├── RunError                        a turn ended without a result
├── LaunchError                     the server did not start
├── StreamError                     a subscriber would otherwise have lost events
└── UnexpectedResponseError
    └── UnsupportedServerError      the server is not opencode, or its version lacks the feature
"""

from __future__ import annotations

from typing import Literal, TypeAlias

from opencode_api import OpencodeError, UnexpectedResponseError, models

from ._results import RunResult

Reason: TypeAlias = Literal[
    "provider",
    "invalid_request",
    "invalid_output",
    "aborted",
    "timeout",
    "budget",
    "session_deleted",
    "server_lost",
    "detached",
    "unknown",
]
"""Why a turn ended without a result."""


class RunError(OpencodeError):
    """A turn ended without a result.

    `partial` is the result so far, and `server_error` the server's own error, if it gave one.
    """

    reason: Reason
    message: str
    partial: RunResult
    server_error: models.MessageError | None

    def __init__(
        self,
        reason: Reason,
        message: str,
        partial: RunResult,
        server_error: models.MessageError | None = None,
    ) -> None:
        super().__init__(reason, message, partial, server_error)
        self.reason = reason
        self.message = message
        self.partial = partial
        self.server_error = server_error

    def __str__(self) -> str:
        return f"{self.reason}: {self.message}"

    def __repr__(self) -> str:
        return f"RunError({self.reason!r}, {self.message!r})"

    def __eq__(self, other: object) -> bool:
        """Compare by value, so that a replayed or unpickled `ErrorEvent` equals the original."""
        return isinstance(other, RunError) and self.args == other.args

    def __hash__(self) -> int:
        return hash((self.reason, self.message))


def without_a_turn(reason: Reason, message: str, session_id: str = "") -> RunError:
    return RunError(reason, message, RunResult(session_id=session_id))


class InvalidRequest(OpencodeError):
    """The server cannot do what the caller asks. `_session/refusals.py` makes it a `RunError`."""


class LaunchError(OpencodeError):
    """The server did not start."""


class StreamError(OpencodeError):
    """A subscriber fell too far behind, or an event was past `max_event_bytes`."""


class UnsupportedServerError(UnexpectedResponseError):
    """The server is not opencode 1.x or 2.x, or its version lacks what was asked for."""
