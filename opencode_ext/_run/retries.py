"""Deciding when a run has waited long enough for a provider that fails."""

import asyncio
from collections.abc import Callable

from .._events import HighEvent, RetryEvent

# Seconds for which one call may be failing, before a run takes its next model.
LONGEST_WAIT = 30.0


class RetryWatch:
    def __init__(self, give_up: Callable[[str], None]) -> None:
        self._give_up, self._loop = give_up, asyncio.get_running_loop()
        self._failing: dict[str, tuple[float, int]] = {}
        """For each session, this has the time of its call's first failure, and its last attempt."""
        self._timers: dict[str, asyncio.Handle] = {}

    def note_retry(self, retry: RetryEvent, wait: float) -> None:
        """Plan to give up once the call has been failing for too long, or at once if it will be."""
        now, id = self._loop.time(), retry.session_id
        since, attempt = self._failing.get(id, (now, 0))
        since = since if retry.attempt > attempt else now
        self._failing[id] = since, retry.attempt
        self.note_progress(retry)
        if wait > LONGEST_WAIT:
            why, delay = "the provider asks for a long wait", 0.0
        else:
            why, delay = (
                f"a call has been failing for {LONGEST_WAIT:g} s",
                since + LONGEST_WAIT - now,
            )
        self._timers[id] = self._loop.call_later(delay, self._give_up, f"{why}: {retry.message}")

    def note_progress(self, event: HighEvent) -> None:
        if timer := self._timers.pop(event.session_id, None):
            timer.cancel()

    def reset(self) -> None:
        for timer in self._timers.values():
            timer.cancel()
        self._timers.clear()
        self._failing.clear()
