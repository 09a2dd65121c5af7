"""A directory's statuses and asks. Runs that want one at the same time share a request."""

import asyncio
import weakref
from collections.abc import Awaitable, Callable
from typing import Any, TypeVar

import attrs

from opencode_api import AsyncClient, BadRequestError, OpencodeError, models

from .._results import AskRequest

T = TypeVar("T")


@attrs.define
class _Listing:
    """The next request of one kind, which all who wait for the one under way will share."""

    lock: asyncio.Lock = attrs.field(factory=asyncio.Lock)
    started: int = 0
    latest: tuple[int, Any] = (0, None)


class Listings:
    """The server's lists, read once for all who ask at the same time.

    Each answer comes from a request that was sent no earlier than the call.
    """

    def __init__(self, api: AsyncClient, timeout: float) -> None:
        self._api, self.timeout = api, timeout
        self._listings: weakref.WeakValueDictionary[tuple[object, str], _Listing] = (
            weakref.WeakValueDictionary()
        )

    async def busy(self, directory: str) -> dict[str, models.SessionStatus]:
        statuses = await self._read(self._api.session.status, directory)
        return {id: status for id, status in statuses.items() if status.type != "idle"}

    async def asks(self, directory: str, kind: type[AskRequest]) -> list[Any]:
        if kind is models.QuestionRequest:
            return await self._read(self._api.question.list, directory)
        try:
            return await self._read(self._api.permission.list, directory)
        except BadRequestError as error:
            why = (
                "the server cannot list permissions while a glob, grep or webfetch in this"
                " directory waits for one"
            )
            raise BadRequestError(why, error.status, error.type, error.body) from error

    async def _read(self, operation: Callable[..., Awaitable[T]], directory: str) -> T:
        listing = self._listings.setdefault((operation, directory), _Listing())
        earliest = listing.started + 1
        async with listing.lock:
            if listing.latest[0] < earliest:
                await asyncio.sleep(0)  # Lets in the other runs that the same reconnect woke.
                listing.started += 1
                try:
                    answer: Any = await operation(directory=directory, timeout=self.timeout)
                except OpencodeError as error:
                    answer = error
                listing.latest = (listing.started, answer)
            if isinstance(listing.latest[1], OpencodeError):
                raise listing.latest[1]
            result: T = listing.latest[1]
            return result
