"""All that a prompt to a known session must check first, read in one batch.

It only saves waiting. Unless it shows a free session and is used at once, each check is made
again in its usual place.
"""

import asyncio
import time
from typing import NamedTuple

from ..._turn.stored import SessionInfo
from ..session import Session
from .preflight import is_guarded

# Seconds. Another client can always slip in between a check and the prompt, but no more easily.
MAX_AGE = 0.05
# Seconds. After a restart of the host, the plugin that we know of will never answer.
PLUGIN_PATIENCE = 1.0


class Prefetched(NamedTuple):
    children: list[SessionInfo]
    is_empty: bool
    """It is true only if the session is known to have no message."""
    turns_ended: int
    taken_at: float
    may_be_in_git: bool = True

    def holds_for(self, session: Session) -> bool:
        is_recent = time.monotonic() - self.taken_at < MAX_AGE
        return is_recent and self.turns_ended == session.turns_ended


async def prefetch(session: Session) -> Prefetched | None:
    """Refresh the session. Return None unless it is free, and any plugin of ours is loaded."""
    server, adapter, directory = session.server, session.adapter, session.directory
    turns_ended, was_as_made = session.turns_ended, session.is_as_made

    async def is_empty() -> bool:
        if adapter.traits.keeps_settings or session.info.agent or was_as_made:
            return False
        return await session.read_back(lambda message: True, size=1) == ([], True)

    async def subagents() -> list[SessionInfo]:
        return [] if was_as_made else await session.children()

    async def has_plugin() -> bool:
        async with asyncio.timeout(PLUGIN_PATIENCE):
            return await is_guarded(server, directory)

    refreshed, children, busy, empty, guarded = await asyncio.gather(
        server.reconnecting.run(session.refresh),
        subagents(),
        adapter.busy(directory),
        is_empty(),
        has_plugin(),
        return_exceptions=True,
    )
    if isinstance(refreshed, BaseException):
        raise refreshed
    if (
        isinstance(children, BaseException)
        or isinstance(busy, BaseException)
        or guarded is not True
    ):
        return None
    if was_as_made and not session.is_as_made:
        return None
    if session.id in busy or server.just_posted(session.id) or session.directory != directory:
        return None
    return Prefetched(children, empty is True or was_as_made, turns_ended, time.monotonic())
