"""The directory of each session, which a request that names the session makes the server load."""

import time
from collections.abc import Iterable

from .._util.recent import remember
from .._util.tasks import Locks
from .dialects.base import Dialect
from .upstream import Upstream

MAX_SESSIONS = 100_000
# For so many seconds after a move has been asked for, every session is looked up each time.
MOVING = 10.0


class SessionDirectories:
    def __init__(self, dialect: Dialect, server: Upstream) -> None:
        self._dialect, self._server, self._locks = dialect, server, Locks()
        self._known: dict[str, tuple[str, float]] = {}
        self._settled_at = 0.0

    async def of(self, session_id: str) -> str | None:
        """Return the session's directory, or None if the server has no such session."""
        async with self._locks[session_id]:
            directory, seen_at = self._known.get(session_id, (None, 0.0))
            is_moving = time.monotonic() < self._settled_at
            if (
                directory
                and not is_moving
                and time.monotonic() - seen_at < self._dialect.session_lookup_lasts
            ):
                return directory
            if directory := await self._dialect.directory_of(self._server, session_id):
                self.note(session_id, directory)
            return directory

    def has_any(self, directory: str, session_ids: Iterable[str]) -> bool:
        """Say whether one of these sessions was last seen in this directory."""
        return any(self._known.get(id, ("", 0.0))[0] == directory for id in session_ids)

    def note(self, session_id: str, directory: str) -> None:
        remember(self._known, session_id, (directory, time.monotonic()), MAX_SESSIONS)

    def note_move(self) -> None:
        """Note that a session will move, perhaps with its subagents, and perhaps not at once."""
        self._settled_at = time.monotonic() + MOVING
