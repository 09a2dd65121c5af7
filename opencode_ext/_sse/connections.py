"""The open connections of one client, shared by all its runs and subscribers."""

import asyncio
from collections.abc import Callable, Hashable
from typing import Generic

from opencode_api._runtime import AsyncTransport, Call, closed_error

from .connection import Connection
from .router import Event, Router
from .stream_options import StreamOptions


class Connections(Generic[Event]):
    def __init__(self, transport: AsyncTransport, options: StreamOptions) -> None:
        self._transport, self._options = transport, options
        self._by_key: dict[Hashable, Connection[Event]] = {}
        self._open: set[Connection[Event]] = set()
        self._closed = False

    def get(
        self, key: Hashable, call: Call, new_router: Callable[[], Router[Event]]
    ) -> Connection[Event]:
        if self._closed:
            raise closed_error()
        self._transport.pool.check_usable()
        found = self._by_key.get(key)
        if found and found.is_usable:
            return found
        call = self._transport.completed(call)
        made = self._by_key[key] = Connection(self._transport, call, new_router(), self._options)
        self._open.add(made)
        made.task.add_done_callback(lambda _: self._forget(made))
        return made

    def rename(self, old: Hashable, new: Hashable) -> None:
        if old in self._by_key and new not in self._by_key:
            self._by_key[new] = self._by_key.pop(old)

    async def aclose(self) -> None:
        self._closed = True
        loop = asyncio.get_running_loop()
        ours = [each for each in self._open if each.task.get_loop() is loop]
        for connection in ours:
            connection.close()
        await asyncio.gather(*(each.task for each in ours), return_exceptions=True)

    def _forget(self, connection: Connection[Event]) -> None:
        self._open.discard(connection)
        self._by_key = {key: each for key, each in self._by_key.items() if each is not connection}
