"""1.x's event streams: `/event` for each directory, and `/global/event` for all at once."""

import contextlib
from collections.abc import AsyncIterator
from contextlib import AbstractAsyncContextManager
from typing import Self

from opencode_api import AsyncClient, models
from opencode_api._runtime import Call, Directory, resolve_directory, transport_of

from .._sse.connection import Connection
from .._sse.connections import Connections
from .._sse.stream_options import StreamOptions
from .._sse.subscription import subscribed
from .routing import V1Router


class Streams:
    def __init__(self, api: AsyncClient, options: StreamOptions) -> None:
        self.default_directory = transport_of(api).settings.directory
        self._api, self._options = api, options
        self._connections: Connections[models.Event] = Connections(transport_of(api), options)
        self._real_paths: dict[str | None, str] = {}
        # The watchdog is first. This timeout frees a thread that reads for a sync httpx client.
        self._timeout = options.heartbeat_timeout + 1

    def real_path(self, directory: str | None) -> str | None:
        """Return the server's own spelling of a directory, as far as we know it."""
        path = directory or self.default_directory
        return self._real_paths.get(path, path)

    def learn_real_path(self, directory: str | None, real_path: str) -> None:
        """Let two spellings of one directory share a connection."""
        if (known := self.real_path(directory)) != real_path:
            self._real_paths[known] = real_path
            self._connections.rename(known, real_path)

    def connection(
        self, directory: str | None, *, everywhere: bool = False
    ) -> Connection[models.Event]:
        if everywhere:
            if directory is not None:
                raise ValueError("pass directory or all_directories, not both")
            call = Call("GET", "/global/event", timeout=self._timeout)
            return self._connections.get("*", call, lambda: V1Router(enveloped=True))
        path = self.real_path(directory)
        call = Call("GET", "/event", scope=(path, None), timeout=self._timeout)
        return self._connections.get(path, call, lambda: V1Router(enveloped=False))

    @contextlib.asynccontextmanager
    async def subscribe(
        self, session_id: str | None, directory: str | None, *, everywhere: bool
    ) -> AsyncIterator[AsyncIterator[models.Event]]:
        if session_id is not None and not everywhere:
            directory = (await self._api.session.get(session_id, directory=directory)).directory
        connection = self.connection(directory, everywhere=everywhere)
        limit = self._options.max_pending_events
        async with subscribed(connection, session_id, limit, everywhere=everywhere) as events:
            yield events

    async def aclose(self) -> None:
        await self._connections.aclose()


class GlobalEventStream:
    """The reconnecting event streams of opencode 1.x, for a program on the generated client.

    There is one connection for each directory in use, and one for all directories at once. They
    open on demand, and close when they are long unused. `AsyncOpencode.events` does the same.
    """

    def __init__(self, api: AsyncClient, *, options: StreamOptions | None = None) -> None:
        self._streams = Streams(api, options or StreamOptions())

    def subscribe(
        self,
        session_id: str | None = None,
        *,
        directory: Directory | None = None,
        all_directories: bool = False,
    ) -> AbstractAsyncContextManager[AsyncIterator[models.Event]]:
        """Return a context manager that gives an iterator of the server's own events.

        It covers one session, one directory, or all directories, and is connected on entry. Each
        reconnect shows as `server.connected`, and the events of the gap before it are gone. A
        reader that falls too far behind gets a `StreamError`.
        """
        return self._streams.subscribe(
            session_id, resolve_directory(directory), everywhere=all_directories
        )

    async def aclose(self) -> None:
        """Close all connections. Subscribers get an `APIConnectionError`."""
        await self._streams.aclose()

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *exc_info: object) -> None:
        await self.aclose()
