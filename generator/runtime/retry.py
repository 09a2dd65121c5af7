"""The one retry policy. Reads, a run's requests and the event stream each give it their numbers."""

from __future__ import annotations

import asyncio
import logging
import math
import random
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


def is_transient(error: OpencodeError) -> bool:
    """Whether an outage could be the cause. A gateway may answer with a web page during one."""
    if isinstance(error, APIError):
        return error.status >= 500 or error.status == 429
    if isinstance(error, ServerExitedError):
        return False
    return isinstance(error, APIConnectionError | UnexpectedResponseError)


def is_momentary(error: OpencodeError) -> bool:
    """Whether the same request could well succeed a moment later."""
    if isinstance(error, APIError):
        return error.status in (429, 502, 503, 504)
    return type(error) is APIConnectionError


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
        self._delay = policy.min_delay
        self._give_up_at = time.monotonic() + policy.max_time

    def may_follow(self, error: OpencodeError) -> bool:
        """Count a failure, and say whether to try again."""
        self._failures += 1
        # One attempt always begins after the time is up: our own process may have been paused.
        spent = self._failures == self._policy.max_attempts or self._is_overdue
        self._is_overdue = time.monotonic() >= self._give_up_at
        return self._policy.applies_to(error) and not spent

    def next_delay(self) -> float:
        longest, self._delay = self._delay, min(self._delay * 2, self._policy.max_delay)
        return random.uniform(max(longest / 2, self._policy.min_delay), longest)

    def succeeded(self, *, lasted: bool) -> None:
        """A success that did not last keeps the delay, so that flapping slows down."""
        self._failures = 0
        if lasted:
            self._delay = self._policy.min_delay


READS = RetryPolicy(min_delay=0.3, max_delay=0.6, max_attempts=3, applies_to=is_momentary)
WRITES = RetryPolicy(min_delay=0, max_delay=0, max_attempts=1)
