"""How long a turn has been quiet, and so when to look into it."""

import math

# Seconds before the first look at a doubtful state. Later looks grow apart.
FIRST_LOOK = 1.0
FIRST_LOOK_AFTER_ERROR = 0.3
SLOWEST_LOOK = 5.0


class Inactivity:
    def __init__(self, idle_timeout: float | None) -> None:
        self.since = 0.0
        self.idle_since: float | None = None
        """When a state read first said idle, with nothing to the contrary after it."""
        self.asked_at = 0.0
        """A slow state read shows the server as it was at this time, not at `looked_at`."""
        self.looked_at = 0.0
        self.reported_at = 0.0
        self._idle_timeout = idle_timeout or math.inf

    def end(self, now: float) -> None:
        self.since, self.idle_since = now, None

    def ask(self, now: float) -> None:
        self.asked_at = now

    def look(self, now: float) -> None:
        self.looked_at = now

    def note_busy(self) -> None:
        self.idle_since = None

    def report(self, now: float) -> float:
        """Note that the quiet has been reported, and return how long it has lasted."""
        self.reported_at = now
        return now - self.since

    def idle_for(self, now: float) -> float:
        """Note a state read that says idle, and return for how long the reads have said so."""
        if self.idle_since is None:
            self.idle_since = now
        return self.asked_at - self.idle_since

    @property
    def stalls_at(self) -> float:
        """When the progress watchdog is due."""
        return max(self.since, self.reported_at) + self._idle_timeout

    def next_look(self, *, after_error: bool) -> float:
        first = FIRST_LOOK_AFTER_ERROR if after_error else FIRST_LOOK
        lasted = self.looked_at - max(self.since, self.idle_since or 0)
        again = self.looked_at + min(max(lasted, first) / 2, SLOWEST_LOOK)
        return min(max(self.since + first, again), self.stalls_at)
