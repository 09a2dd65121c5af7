"""A queue that never blocks its writer, and can end with an error."""

import asyncio
from collections import deque
from typing import Generic, Self, TypeVar

T = TypeVar("T")


class Inbox(Generic[T]):
    def __init__(self) -> None:
        self._items: deque[T] = deque()
        self._changed = asyncio.Event()
        self.is_closed = False
        self._error: BaseException | None = None

    def put(self, item: T) -> None:
        if not self._items:
            self._changed.set()
        self._items.append(item)

    def close(self, error: BaseException | None = None) -> None:
        """Readers get what is waiting, and then the error or the end."""
        if not self.is_closed:
            self.is_closed, self._error = True, error
            self._changed.set()

    def __aiter__(self) -> Self:
        return self

    async def __anext__(self) -> T:
        if self._items or await self._fill():
            return self._take()
        raise StopAsyncIteration

    async def batch(self) -> list[T]:
        """All that is waiting, so that another thread pays for one hand-over. Empty at the end."""
        await self._fill()
        return self.drain()

    def drain(self) -> list[T]:
        """This is `batch` without waiting. Once the inbox is closed, any thread may call it."""
        if not self._items and self._error:
            raise self._error
        return [self._take() for _ in range(len(self._items))]

    def _take(self) -> T:
        return self._items.popleft()

    async def _fill(self) -> bool:
        while not self._items and not self.is_closed:
            self._changed.clear()
            await self._changed.wait()
        if not self._items and self._error:
            raise self._error
        return bool(self._items)
