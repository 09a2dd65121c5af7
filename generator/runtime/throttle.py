"""Keeps short calls from crowding httpx's pool, whose work is quadratic in their number."""

import asyncio
import contextlib
import contextvars
from collections.abc import AsyncIterator, Iterator

MAX_SHORT_CALLS = 8
# Seconds after which a call has proved slow, and gives its place to the next.
SHORT = 0.25

_is_urgent = contextvars.ContextVar("is_urgent", default=False)


@contextlib.contextmanager
def urgently() -> Iterator[None]:
    """Let the calls of this block, and of the tasks that it starts, wait for no others."""
    token = _is_urgent.set(True)
    try:
        yield
    finally:
        _is_urgent.reset(token)


class Throttle:
    def __init__(self) -> None:
        self._places = asyncio.Semaphore(MAX_SHORT_CALLS)

    @contextlib.asynccontextmanager
    async def place(self) -> AsyncIterator[None]:
        if _is_urgent.get():
            yield
            return
        await self._places.acquire()
        with contextlib.ExitStack() as held:
            held.callback(self._places.release)
            held.callback(asyncio.get_running_loop().call_later(SHORT, held.close).cancel)
            yield
