"""The one retry policy. Reads, a run's requests and the event stream each give it their numbers."""

from __future__ import annotations

import asyncio
import datetime
import email.utils
import logging
import math
import random
import re
import time
from collections.abc import Awaitable, Callable
from typing import TypeVar

import attrs

from .errors import (
    APIConnectionError,
    APIError,
    OpencodeError,
    ServerExitedError,
    UnexpectedResponseError,
)

T = TypeVar("T")

# Seconds. No retry waits longer for a `Retry-After`.
MAX_RETRY_AFTER = 60.0


def is_transient(error: OpencodeError) -> bool:
    """Tell whether an outage could be the cause. A gateway may answer one with a web page."""
    if isinstance(error, APIError):
        return error.status >= 500 or error.status == 429
    if isinstance(error, ServerExitedError):
        return False
    return isinstance(error, APIConnectionError | UnexpectedResponseError)


def is_momentary(error: OpencodeError) -> bool:
    """Tell whether the same request could well succeed a moment later."""
    if isinstance(error, APIError):
        return error.status in (429, 502, 503, 504)
    return type(error) is APIConnectionError


def _wait_asked_by(error: OpencodeError) -> float:
    """Return the seconds that `Retry-After` asks for, which it gives as a number or a date."""
    text = error.headers.get("retry-after", "").strip() if isinstance(error, APIError) else ""
    if re.fullmatch(r"\d+(\.\d+)?", text):
        return float(text)
    try:
        date = email.utils.parsedate_to_datetime(text)
    except (ValueError, OverflowError):
        return 0
    return date.replace(tzinfo=date.tzinfo or datetime.UTC).timestamp() - time.time()


@attrs.frozen(kw_only=True)
class RetryPolicy:
    """The delay doubles from `min_delay` to `max_delay`, with jitter. Times are in seconds."""

    min_delay: float
    max_delay: float
    max_attempts: int | None = None
    max_time: float = math.inf
    applies_to: Callable[[OpencodeError], bool] = is_transient
    log: logging.Logger | None = None

    def begin(self) -> Attempts:
        return Attempts(self)

    async def run(
        self, attempt: Callable[[], Awaitable[T]], *, unless: Callable[[], bool] = lambda: False
    ) -> T:
        attempts = self.begin()
        while True:
            try:
                return await attempt()
            except OpencodeError as error:
                if unless() or not attempts.may_follow(error):
                    raise
                if self.log:
                    self.log.info("trying again: %s", error)
            await asyncio.sleep(attempts.next_delay())


class Attempts:
    """The failures in a row of one request."""

    def __init__(self, policy: RetryPolicy) -> None:
        self._policy = policy
        self._failures, self._is_overdue = 0, False
        self._delay, self._asked = policy.min_delay, 0.0
        self._give_up_at = time.monotonic() + policy.max_time

    def may_follow(self, error: OpencodeError) -> bool:
        """Count a failure, and say whether to try again."""
        self._failures += 1
        # One attempt always begins after the time is up: our own process may have been paused.
        spent = self._failures == self._policy.max_attempts or self._is_overdue
        self._is_overdue = time.monotonic() >= self._give_up_at
        self._asked = _wait_asked_by(error)
        if self._asked > MAX_RETRY_AFTER and self._policy.max_attempts:
            return False  # Its few attempts would all come too early.
        return self._policy.applies_to(error) and not spent

    def next_delay(self) -> float:
        longest, self._delay = self._delay, min(self._delay * 2, self._policy.max_delay)
        asked, self._asked = (
            min(self._asked, MAX_RETRY_AFTER, self._give_up_at - time.monotonic()),
            0,
        )
        return max(random.uniform(max(longest / 2, self._policy.min_delay), longest), asked)

    def succeeded(self, *, lasted: bool) -> None:
        """Note a success.

        A success that did not last keeps the delay, so that flapping slows down.
        """
        self._failures = 0
        if lasted:
            self._delay = self._policy.min_delay


READS = RetryPolicy(min_delay=0.3, max_delay=8, max_attempts=3, applies_to=is_momentary)
WRITES = RetryPolicy(min_delay=0, max_delay=0, max_attempts=1)
