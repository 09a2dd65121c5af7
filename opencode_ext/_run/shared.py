"""What the runs of one client share."""

import asyncio
import os
import time
import weakref
from collections.abc import Awaitable, Callable
from typing import Any, TypeVar

import attrs

from opencode_api import (
    APIConnectionError,
    APIError,
    AsyncClient,
    OpencodeError,
    UnexpectedResponseError,
)

from .._log import log
from .._preflight import Preflight
from .._redact import secrets_in
from .._stream.hub import GlobalEventStream
from .._stream.options import StreamOptions
from .._versions import VersionCheck

T = TypeVar("T")

# How long after its 204 a prompt may still be invisible to REST.
START_LAG = 3.0


@attrs.define
class _Query:
    """The next request of one kind, which all who wait for the one under way will share."""

    turn: asyncio.Lock = attrs.field(factory=asyncio.Lock)
    started: int = 0
    latest: tuple[int, Any] = (0, None)


class Shared:
    def __init__(self, api: AsyncClient, options: StreamOptions) -> None:
        self.api = api
        self.options = options
        self.settings = api._transport.settings
        self.secrets = [*self.settings.secrets, *secrets_in(os.environ)]
        self.stream = GlobalEventStream(api, options=options)
        self.preflight = Preflight(api)
        self.check_version = VersionCheck()
        self.turns: weakref.WeakValueDictionary[str, asyncio.Lock] = weakref.WeakValueDictionary()
        """By session: held by the run whose turn it is."""
        self._queries: weakref.WeakValueDictionary[tuple[object, str], _Query] = (
            weakref.WeakValueDictionary()
        )
        self._fired: dict[str, tuple[str, float]] = {}

    async def query(self, operation: Callable[..., Awaitable[T]], directory: str) -> T:
        """Read a directory's status or asks, from a request sent no earlier than this call."""
        query = self._queries.setdefault((operation, directory), _Query())
        earliest = query.started + 1
        async with query.turn:
            if query.latest[0] < earliest:
                await asyncio.sleep(0)  # Lets in the other runs that the same reconnect woke.
                query.started += 1
                try:
                    answer: Any = await operation(
                        directory=directory, timeout=self.options.heartbeat_timeout
                    )
                except OpencodeError as error:
                    answer = error
                query.latest = (query.started, answer)
            if isinstance(query.latest[1], OpencodeError):
                raise query.latest[1]
            result: T = query.latest[1]
            return result

    async def is_busy(self, session_id: str, directory: str) -> bool:
        status = (await self.query(self.api.session.status, directory)).get(session_id)
        return status is not None and status.type != "idle"

    async def persistently(
        self, attempt: Callable[[], Awaitable[T]], *, unless: Callable[[], bool] = lambda: False
    ) -> T:
        """Repeat what is safe to repeat through an outage, for up to `reconnect_timeout`."""
        delay, limit = self.options.backoff_min, self.options.reconnect_timeout
        give_up_at = time.monotonic() + limit
        while True:
            try:
                return await attempt()
            except OpencodeError as error:
                if not is_passing(error) or unless() or time.monotonic() >= give_up_at:
                    raise
                log.info("trying again in %.1f s: %s", delay, error)
            await asyncio.sleep(delay)
            delay = min(delay * 2, self.options.backoff_max, 1.0)

    def note_fired(self, session_id: str, message_id: str) -> None:
        """Remember a prompt that nobody follows, since the server is slow to admit to it."""
        now = time.monotonic()
        self._fired = {k: v for k, v in self._fired.items() if now - v[1] < START_LAG}
        self._fired[session_id] = (message_id, now)

    def forget_fired(self, session_id: str) -> None:
        self._fired.pop(session_id, None)

    def just_fired(self, session_id: str) -> str | None:
        message_id, at = self._fired.get(session_id, (None, 0.0))
        return message_id if time.monotonic() - at < START_LAG else None


def is_passing(error: OpencodeError) -> bool:
    if isinstance(error, APIError):
        return error.status >= 500 or error.status == 429
    return isinstance(error, APIConnectionError | UnexpectedResponseError)
