"""Watching the server's own events, to notice a tool or a model call that the guard never saw.

A later opencode could rename a hook, and a plugin that fails to load is passed over. In both cases
the plugin would say nothing, so the evidence has to come from elsewhere. A false alarm would stop
every tenant, so only live acts count that always pass a hook, and only once they have happened.
"""

import asyncio
import contextlib
import json
from collections.abc import Callable

import aiohttp

from ..._util.log import log
from ..._util.recent import remember
from ..dialects.base import Activity, Dialect
from ..upstream import Upstream

MAX_REMEMBERED = 50_000
# In seconds.
RETRY, LAG = 0.1, 1.0


class Monitor:
    def __init__(
        self,
        dialect: Dialect,
        *,
        on_bypass: Callable[[str, str], None],
        on_idle: Callable[[str], None],
    ) -> None:
        """Make the monitor. `on_bypass` gets a session, and what has happened in it."""
        self.busy: set[str] = set()
        self.is_connected = asyncio.Event()
        self._dialect, self._on_bypass, self._on_idle = dialect, on_bypass, on_idle
        self._steps: dict[str, tuple[int, str]] = {}
        """For each session, the calls that were allowed and have yet to show, and the last step."""
        self._checked_tools: dict[tuple[str, str], None] = {}
        self._unchecked_tools: dict[str, set[str]] = {}

    def note_model_check(self, session_id: str) -> None:
        due, last = self._steps.get(session_id, (0, ""))
        remember(self._steps, session_id, (due + 1, last), MAX_REMEMBERED)

    def note_tool_check(self, session_id: str, call_id: str) -> None:
        remember(self._checked_tools, (session_id, call_id), None, MAX_REMEMBERED)
        self._unchecked_tools.get(session_id, set()).discard(call_id)

    async def until_tools_have_ended(self, session_id: str) -> None:
        """Wait for the ends of unchecked calls, which may lag behind the next call of the model."""
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(LAG):
                while self._unchecked_tools.get(session_id):
                    await asyncio.sleep(0.005)

    def note(self, activity: Activity) -> None:
        kind, session_id, id = activity
        unchecked = self._unchecked_tools.get(session_id, set())
        if kind == "busy":
            self.busy.add(session_id)
        elif kind == "idle":
            self.busy.discard(session_id)
            self._unchecked_tools.pop(session_id, None)
            self._on_idle(session_id)
        elif session_id not in self.busy:  # A fork or a restore tells of old acts.
            pass
        elif kind == "model answered":
            due, last = self._steps.get(session_id, (0, ""))
            if id != last:
                remember(self._steps, session_id, (max(due - 1, 0), id), MAX_REMEMBERED)
                if not due:
                    self._on_bypass(session_id, "called the model")
        elif kind == "tool called":
            if (session_id, id) not in self._checked_tools:
                self._unchecked_tools.setdefault(session_id, set()).add(id)
        elif id in unchecked:
            unchecked.remove(id)
            if kind == "tool ran":
                self._on_bypass(session_id, "run a tool")

    async def watch(self, server: Upstream) -> None:
        """Follow the events of one start of the server, until cancelled."""
        while True:
            try:
                await self._read(server)
            except (aiohttp.ClientError, TimeoutError):
                await asyncio.sleep(RETRY)
            finally:
                self.is_connected.clear()
                for session_id in [*self.busy]:
                    self.note(Activity("idle", session_id))

    async def _read(self, server: Upstream) -> None:
        url, headers = (
            server.url + self._dialect.events_route,
            {"authorization": server.authorization},
        )
        async with server.http.get(url, headers=headers, raise_for_status=True) as response:
            unfinished = bytearray()
            async for chunk in response.content.iter_any():
                self.is_connected.set()
                whole, newline, rest = chunk.rpartition(b"\n")
                if newline:
                    self._take(bytes(unfinished) + whole)
                    unfinished.clear()
                unfinished += rest
        raise aiohttp.ServerDisconnectedError

    def _take(self, lines: bytes) -> None:
        is_telling = self._dialect.telling_events.search
        for line in filter(is_telling, lines.split(b"\n") if is_telling(lines) else ()):
            try:
                activities = [*self._dialect.activities(json.loads(line.removeprefix(b"data:")))]
            except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
                log.warning("the host cannot read one of the server's events")
                continue
            for activity in activities:
                self.note(activity)
