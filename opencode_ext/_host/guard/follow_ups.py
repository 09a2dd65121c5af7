"""Choosing one follow-up, when the calls that share a turn may each send the agent back."""

import asyncio
from collections.abc import Callable

from .clients import Call

POLL = 0.02


class FollowUps:
    def __init__(self, alive: Callable[[], list[Call]]) -> None:
        self._alive = alive
        self._proposed: dict[Call, tuple[str, str | None]] = {}
        self._chosen: dict[str, str | None] = {}
        """For each message after which the turn has paused, this has the ID of the follow-up."""
        self._unposted: dict[str, Call] = {}

    async def choose(self, call: Call, after: str, proposal: str | None) -> str | None:
        """Wait for every call's proposal, and return the first that goes on."""
        if after in self._unposted and not self._unposted[after].is_alive:
            del self._chosen[after], self._unposted[after]
        if not self._chosen.get(after):
            self._chosen.pop(after, None)  # A call that comes later may still want more.
            self._proposed[call] = after, proposal
        while call in self._proposed:
            if self._proposed.keys() >= {*self._alive()}:
                self._decide()
            else:
                await asyncio.sleep(POLL)
        return self._chosen.get(after)

    def note_posted(self) -> None:
        self._unposted.clear()

    def _decide(self) -> None:
        wishes = [(id, call) for call, (_, id) in self._proposed.items() if id and call.is_alive]
        for after, _ in self._proposed.values():
            self._chosen[after] = wishes[0][0] if wishes else None
            if wishes:
                self._unposted[after] = wishes[0][1]
        self._proposed.clear()
