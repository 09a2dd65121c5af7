"""One plain connection to an event endpoint. It does not reconnect."""

from __future__ import annotations

import asyncio
import contextlib
from collections.abc import AsyncGenerator, AsyncIterator, Generator, Iterator
from typing import Any, Generic, Self, TypeVar

import httpx
import httpx_sse

from . import cancel
from .call import Call
from .decode import decoder
from .errors import check_media_type, check_status
from .json_text import json_reader
from .settings import Settings
from .transport import AsyncTransport, Transport

T = TypeVar("T")

EVENT_STREAM = "text/event-stream"


class EventStream(Generic[T]):
    """Iterates events until the server closes the stream. Use it in a `with` block."""

    def __init__(self, transport: Transport, call: Call) -> None:
        self._events = self._read(transport, transport.completed(call))
        self._connected = False

    @staticmethod
    def _read(transport: Transport, call: Call) -> Generator[Any, None, None]:
        http = transport.pool.client()
        with transport.translating_errors(call):
            request = call.request(transport.settings, http)
            with contextlib.closing(http.send(request, stream=True)) as response:
                body = b"" if response.is_success else response.read()
                check_stream(call, response, body, transport.settings)
                yield None
                for frame in httpx_sse.EventSource(response).iter_sse():
                    yield from _decode(call, frame.data)

    def __enter__(self) -> Self:
        if not self._connected:
            self._connected = True
            next(self._events)
        return self

    def __exit__(self, *exc_info: object) -> None:
        self._events.close()

    def __iter__(self) -> Iterator[T]:
        return self

    def __next__(self) -> T:
        self.__enter__()
        event: T = next(self._events)
        return event


class AsyncEventStream(Generic[T]):
    """Iterates events until the server closes the stream. Use it in an `async with` block."""

    def __init__(self, transport: AsyncTransport, call: Call) -> None:
        self._events = self._read(transport, transport.completed(call))
        self._connected = False
        self._reader: asyncio.Task[Any] | None = None
        self._closing: asyncio.Event | None = None

    @staticmethod
    async def _read(transport: AsyncTransport, call: Call) -> AsyncGenerator[Any, None]:
        async with open_stream(transport, call) as response:
            yield None
            async with contextlib.aclosing(httpx_sse.EventSource(response).aiter_sse()) as frames:
                async for frame in frames:
                    for event in _decode(call, frame.data):
                        yield event

    async def __aenter__(self) -> Self:
        if not self._connected:
            self._connected = True
            await anext(self._events)
        return self

    async def __aexit__(self, *exc_info: object) -> None:
        if self._reader and not self._closing:  # Another task waits for an event, and is to end.
            self._closing = asyncio.Event()
            self._reader.cancel()
        if self._closing:
            await self._closing.wait()
        await self._events.aclose()

    def __aiter__(self) -> AsyncIterator[T]:
        return self

    async def __anext__(self) -> T:
        self._reader = reader = asyncio.current_task()
        try:
            await self.__aenter__()
            event: T = await anext(self._events)
        except asyncio.CancelledError:
            if self._closing and reader and not reader.uncancel():
                raise StopAsyncIteration from None
            raise
        finally:
            self._reader = None
            if self._closing:
                self._closing.set()
        return event


@contextlib.asynccontextmanager
async def open_stream(transport: AsyncTransport, call: Call) -> AsyncIterator[httpx.Response]:
    http = await transport.pool.client()
    with transport.translating_errors(call):
        response = await cancel.send(http, call.request(transport.settings, http), stream=True)
        async with contextlib.aclosing(response):
            body = b"" if response.is_success else await response.aread()
            check_stream(call, response, body, transport.settings)
            yield response


def check_stream(
    call: Call, response: httpx.Response, error_body: bytes, settings: Settings
) -> None:
    check_status(str(call), response, error_body, call.masker(settings))
    check_media_type(str(call), response.headers.get("content-type", ""), EVENT_STREAM)


def _decode(call: Call, frame: str) -> Iterator[Any]:
    """Yield the frame's event. A frame that is not JSON becomes an unknown event with its text."""
    if not frame:
        return
    try:
        data = json_reader()(frame)
    except ValueError:
        data = frame
    try:
        yield decoder(call.returns)(data)
    except ValueError:  # Only the global stream's envelope can fail.
        yield decoder(call.returns)({"payload": data})
