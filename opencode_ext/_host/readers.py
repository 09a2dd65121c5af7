"""Which turns a browser is reading, so that any worker of a web application can tell."""

import math
import time

from .._util.recent import remember
from .guard.clients import Call

MAX_TURNS = 100_000


class Readers:
    def __init__(self) -> None:
        self._turns: dict[tuple[str, str], dict[Call, float]] = {}
        """For each turn, this has the calls that have read it, and when each was last heard of."""

    def note(self, call: Call, session_id: str, prompt_id: str, *, is_reading: bool) -> None:
        call.client.add(call.number) if is_reading else call.client.remove(call.number)
        earlier = self._turns.get((session_id, prompt_id), {})
        calls = {each: at for each, at in earlier.items() if each.is_alive}
        remember(self._turns, (session_id, prompt_id), {**calls, call: time.monotonic()}, MAX_TURNS)

    def unread_for(self, session_id: str, prompt_id: str) -> float:
        def absence(call: Call, heard_at: float) -> float:
            if call.is_alive:
                return 0.0
            was_lost = call.client.has(call.number)
            return call.client.silent_for if was_lost else time.monotonic() - heard_at

        calls = self._turns.get((session_id, prompt_id), {})
        return min((absence(*each) for each in calls.items()), default=math.inf)
