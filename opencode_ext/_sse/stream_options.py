"""How the event stream reconnects, and what it tolerates."""

from typing import Any

import attrs

from .._util.validation import check_positive


@attrs.frozen(kw_only=True)
class StreamOptions:
    """How the event stream reconnects, and what it tolerates. Times are in seconds.

    A value that is out of range raises `ValueError`.
    """

    backoff_max: float = 5.0
    """The longest wait between two attempts to connect."""
    backoff_min: float = attrs.Factory(lambda self: min(0.1, self.backoff_max), takes_self=True)
    """The wait between attempts doubles from this to `backoff_max`, with jitter."""
    max_attempts: int | None = None
    """Runs and subscribers fail after so many failed attempts in a row."""
    heartbeat_timeout: float = 15.0
    """A connection, or an attempt at one, is dropped after this much silence."""
    reconnect_timeout: float = 60.0
    """How long an outage may last before runs fail. Subscribers wait on."""
    drain_grace: float = 0.5
    """How long leaving a `stream` block waits for an ending before it aborts the turn."""
    max_event_bytes: int = 64 * 2**20
    """A larger event stops its session's run, and gives its subscribers a `StreamError`."""
    max_pending_events: int = 100_000
    """A subscriber of `events()` that falls further behind gets a `StreamError`."""
    release_after: float = 60.0
    """How long an unused connection stays open."""

    def __attrs_post_init__(self) -> None:
        values: dict[str, Any] = attrs.asdict(self)
        for name, value in values.items():
            if (name, value) != ("max_attempts", None):
                or_zero = name in ("drain_grace", "release_after")
                check_positive(name, value, whole=name.startswith("max_"), or_zero=or_zero)
        if self.backoff_min > self.backoff_max:
            raise ValueError("backoff_min must not be above backoff_max")
