"""A queue that never blocks its writer, and can end with an error."""

import asyncio
from collections import deque
from typing import Generic, Self, TypeVar

T = TypeVar("T")


class Inbox(Generic[T]):
    def __init__(self) -> None:
        self._items: deque[T] = deque()
        self._readers: list[asyncio.Future[None]] = []
        self.is_closed = False
        self._error: BaseException | None = None

    def put(self, item: T) -> None:
        self._items.append(item)
        if self._readers:
            self._wake()

    def close(self, error: BaseException | None = None) -> None:
        """Close the inbox. Readers get what is waiting, and then the error or the end."""
        if not self.is_closed:
            self.is_closed, self._error = True, error
            self._wake()

    def __aiter__(self) -> Self:
        return self

    async def __anext__(self) -> T:
        while not self._items:
            if self.is_closed:
                raise self._error or StopAsyncIteration
            await self._change()
        return self._take()

    async def batch(self) -> list[T]:
        """Wait for items and take them all, so that another thread pays for one hand-over.

        The list is empty once the inbox has ended.
        """
        while not self._items and not self.is_closed:
            await self._change()
        return self.drain()

    def drain(self) -> list[T]:
        """Take all items without waiting. Once the inbox is closed, any thread may call this."""
        if not self._items and self._error:
            raise self._error
        return [self._take() for _ in range(len(self._items))]

    def _take(self) -> T:
        return self._items.popleft()

    def _change(self) -> asyncio.Future[None]:
        """Return a future that the next item, or the end, completes.

        An `Event` would add a coroutine to each wait, which 1,000 readers make costly.
        """
        if self._readers:
            self._readers = [each for each in self._readers if not each.cancelled()]
        self._readers.append(reader := asyncio.get_running_loop().create_future())
        return reader

    def _wake(self) -> None:
        for reader in self._readers:
            if not reader.cancelled():
                reader.set_result(None)
        self._readers.clear()
