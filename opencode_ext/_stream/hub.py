"""The connections of one client, shared by all its runs and subscribers."""

import asyncio
import contextlib
from collections.abc import AsyncIterator
from typing import Self

from opencode_api import AsyncClient, OpencodeError, models
from opencode_api._call import Call
from opencode_api._settings import Directory, resolve_directory

from .._errors import StreamError
from .._inbox import Inbox
from .connection import Connection
from .options import StreamOptions

_ALL = "*"
# /global/event says that it is connected a moment before it listens.
_GLOBAL_SETTLE = 0.1


class GlobalEventStream:
    """One `/event` connection for each directory in use, and `/global/event` for all at once.

    Connections open on demand, reconnect by themselves, and close when long unused.
    `AsyncOpencode.events` uses one of these; make your own to build on the generated client.
    """

    def __init__(self, api: AsyncClient, *, options: StreamOptions | None = None) -> None:
        self._api = api
        self._options = options or StreamOptions()
        self._connections: dict[str | None, Connection] = {}
        self._tasks: set[asyncio.Task[None]] = set()
        self._real_paths: dict[str | None, str] = {}
        self._closed = False

    @contextlib.asynccontextmanager
    async def subscribe(
        self,
        session_id: str | None = None,
        *,
        directory: Directory | None = None,
        all_directories: bool = False,
    ) -> AsyncIterator[AsyncIterator[models.Event]]:
        """Iterate the events of a session, of a directory or of the whole server.

        The stream is connected on entry. Each reconnect shows as `server.connected`; events
        that fell in the gap before it are gone.
        """
        if all_directories and directory is not None:
            raise ValueError("pass directory or all_directories, not both")
        if session_id is not None and not all_directories:
            directory = (await self._api.session.get(session_id, directory=directory)).directory
        connection = self._connection(_ALL if all_directories else self._place(directory))
        subscription = _Subscription(self._options.max_pending_events)
        connection.add(subscription, session_id)
        try:
            await connection.ready(patient=False)
            if all_directories:
                await asyncio.sleep(_GLOBAL_SETTLE)
            yield subscription
        finally:
            connection.remove(subscription)
            subscription.close()

    async def aclose(self) -> None:
        self._closed = True
        for connection in list(self._connections.values()):
            connection.close()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *exc_info: object) -> None:
        await self.aclose()

    def _learn(self, directory: Directory | None, real_path: str) -> None:
        """Let two spellings of one directory share a connection."""
        place = self._place(directory)
        if place != real_path:
            self._real_paths[place] = real_path
            if place in self._connections and real_path not in self._connections:
                self._connections[real_path] = self._connections.pop(place)

    def _place(self, directory: Directory | None) -> str | None:
        path = resolve_directory(directory) or self._api._transport.settings.directory
        return self._real_paths.get(path, path)

    def _connection(self, place: str | None) -> Connection:
        if self._closed:
            raise RuntimeError("the client is closed")
        connection = self._connections.get(place)
        if connection is None or connection.closed:
            path, scope = ("/global/event", None) if place == _ALL else ("/event", (place, None))
            # The watchdog is first. This timeout frees a thread reading for a sync httpx client.
            call = Call("GET", path, scope=scope, timeout=self._options.heartbeat_timeout + 1)
            connection = self._connections[place] = Connection(
                self._api._transport, call, self._options
            )
            self._tasks.add(connection.task)
            connection.task.add_done_callback(self._forget)
        return connection

    def _forget(self, task: asyncio.Task[None]) -> None:
        self._tasks.discard(task)
        self._connections = {k: c for k, c in self._connections.items() if c.task is not task}


class _Subscription(Inbox[models.Event]):
    def __init__(self, limit: int) -> None:
        super().__init__()
        self._limit = limit

    def on_event(self, event: models.Event) -> None:
        if len(self._items) >= self._limit:
            self.close(
                StreamError(
                    f"the subscriber fell more than max_pending_events={self._limit} behind"
                )
            )
        if not self._closed:
            self.put(event)

    def on_child(self, created: models.EventSessionCreated) -> None:
        pass

    def on_reconnect(self, connected: models.Event) -> None:
        self.on_event(connected)

    def on_skipped(self, error: StreamError, session_id: str | None) -> None:
        self.close(error)

    def on_outage(self, error: OpencodeError, *, final: bool) -> None:
        if final:
            self.close(error)
