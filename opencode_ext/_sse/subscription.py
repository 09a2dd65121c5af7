"""A reader of the server's own events."""

import asyncio
import contextlib
from collections.abc import AsyncIterator

from opencode_api import OpencodeError

from .._errors import StreamError
from .._util.inbox import Inbox
from .connection import Connection
from .router import Event

# Seconds. The stream of all directories says that it is connected a moment before it listens.
_SETTLE = 0.1


class Subscription(Inbox[Event]):
    def __init__(self, limit: int) -> None:
        super().__init__()
        self._limit = limit

    def on_event(self, event: Event) -> None:
        if len(self._items) >= self._limit:
            behind = f"the subscriber fell more than max_pending_events={self._limit} behind"
            self.close(StreamError(behind))
        if not self.is_closed:
            self.put(event)

    def on_child(self, event: Event, child_id: str | None) -> None:
        pass

    def on_reconnect(self, connected: Event) -> None:
        self.on_event(connected)

    def on_skipped(self, error: StreamError, session_id: str | None) -> None:
        self.close(error)

    def on_outage(self, error: OpencodeError, *, final: bool) -> None:
        if final:
            self.close(error)


@contextlib.asynccontextmanager
async def subscribed(
    connection: Connection[Event], session_id: str | None, limit: int, *, everywhere: bool
) -> AsyncIterator[Subscription[Event]]:
    subscription: Subscription[Event] = Subscription(limit)
    connection.add(subscription, session_id)
    try:
        await connection.ready(patient=False)
        if everywhere:
            await asyncio.sleep(_SETTLE)
        yield subscription
    finally:
        connection.remove(subscription)
        subscription.close()
