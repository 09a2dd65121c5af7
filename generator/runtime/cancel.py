"""httpx calls that are safe to cancel.

httpcore shields its clean-up from anyio's cancellation only. asyncio's own can strand a
connection in the pool for good, so it is passed on as anyio's.
"""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from typing import TypeVar

import httpx

T = TypeVar("T")


async def send(
    http: httpx.AsyncClient, request: httpx.Request, *, stream: bool = False
) -> httpx.Response:
    response = await _in_scope(lambda: http.send(request, stream=stream))
    if stream and isinstance(response.stream, httpx.AsyncByteStream):
        response.stream = _Body(response.stream)
    return response


class _Body(httpx.AsyncByteStream):
    def __init__(self, stream: httpx.AsyncByteStream) -> None:
        self._stream = stream

    def __aiter__(self) -> AsyncIterator[bytes]:
        return aiter(self._stream)

    async def aclose(self) -> None:
        await _in_scope(self._stream.aclose)


async def _in_scope(work: Callable[[], Awaitable[T]]) -> T:
    import anyio

    scope = anyio.CancelScope()

    async def scoped() -> T:
        with scope:
            return await work()
        raise asyncio.CancelledError

    task = asyncio.create_task(scoped(), name="opencode-ext-request")
    try:
        await asyncio.wait([task])
    except asyncio.CancelledError:
        scope.cancel()
        [late] = await asyncio.gather(asyncio.shield(task), return_exceptions=True)
        if isinstance(late, httpx.Response):
            await _in_scope(late.aclose)
        raise
    return task.result()
