"""One connection's frames, through aiohttp-sse-client or through the caller's httpx client."""

from __future__ import annotations

import contextlib
import logging
from collections.abc import AsyncGenerator, AsyncIterator, Callable
from typing import Any, NoReturn, Protocol

import httpx
import httpx_sse

from opencode_api import APIConnectionError
from opencode_api._runtime import (
    EVENT_STREAM,
    AsyncTransport,
    Call,
    ServerExitedError,
    check_media_type,
    check_status,
    connection_error,
    open_stream,
)

from .lines import split_lines

# In bytes, as httpx has it.
MAX_HEADER = 100 * 1024

# At DEBUG it prints every event, so it must not inherit that level from the root logger.
if not (_parser_log := logging.getLogger("aiohttp_sse_client")).level:
    _parser_log.setLevel(logging.WARNING)


class Sink(Protocol):
    max_event_bytes: int

    def on_bytes(self) -> None: ...
    def on_frame(self, data: str) -> None: ...
    def on_too_large(self, start: bytes) -> None: ...


class Refused(APIConnectionError):
    """No connection to the stream could be made at all."""


async def read_frames(transport: AsyncTransport, call: Call, sink: Sink) -> NoReturn:
    """Feed `sink` until the connection fails or ends."""
    transport.pool.check_usable()  # aiohttp would connect even for a closed client.
    with contextlib.suppress(EOFError):
        source = _through_aiohttp if transport.pool.is_owned else _through_httpx
        await source(transport, call, sink)
    raise APIConnectionError("the server ended the event stream")


def _lines(
    chunks: AsyncIterator[bytes], sink: Sink
) -> contextlib.aclosing[AsyncGenerator[bytes, None]]:
    return contextlib.aclosing(
        split_lines(_Noticed(chunks, sink.on_bytes), sink.max_event_bytes, sink.on_too_large)
    )


class _Noticed:
    """Reports each chunk to the watchdog, and ends with EOFError.

    At a plain end, one library would reconnect and the other would pass on half an event.
    """

    def __init__(self, chunks: AsyncIterator[bytes], notice: Callable[[], None]) -> None:
        self._chunks, self._notice = chunks, notice

    def __aiter__(self) -> _Noticed:
        return self

    async def __anext__(self) -> bytes:
        try:
            chunk = await anext(self._chunks)
        except StopAsyncIteration:
            raise EOFError from None
        self._notice()
        return chunk


async def _through_aiohttp(transport: AsyncTransport, call: Call, sink: Sink) -> None:
    import aiohttp
    import yarl

    settings = transport.settings
    url = yarl.URL(str(httpx.URL(call.url(settings))), encoded=True)
    no_limit = aiohttp.ClientTimeout()  # The default ends a request after five minutes.
    headers = {
        **settings.headers,
        **call.headers,
        "accept": EVENT_STREAM,
        "cache-control": "no-cache",
    }
    request = httpx.Request("GET", str(url), headers=headers, cookies=settings.cookies)
    try:
        async with (
            aiohttp.ClientSession(
                timeout=no_limit, max_line_size=MAX_HEADER, max_field_size=MAX_HEADER
            ) as session,
            session.get(
                url,
                headers={key: request.headers[key] for key in request.headers if key != "host"},
                allow_redirects=False,
                proxy=settings.proxy,
                ssl=settings.tls,
            ) as response,
        ):
            seen = httpx.Response(response.status, headers=response.raw_headers, request=request)
            httpx.Cookies(settings.cookies).extract_cookies(seen)
            body = b"" if response.status < 300 else await response.read()
            check_status(str(call), seen, body, call.masker(settings))
            check_media_type(str(call), response.content_type, EVENT_STREAM)
            await parse_with_aiohttp_sse(response.content.iter_any(), sink)
    except aiohttp.ClientError as error:
        failure = connection_error(call, settings, error)
        raise (
            _refused(failure) if isinstance(error, aiohttp.ClientConnectorError) else failure
        ) from None


def _refused(error: APIConnectionError) -> APIConnectionError:
    return error if isinstance(error, ServerExitedError) else Refused(*error.args)


async def parse_with_aiohttp_sse(chunks: AsyncIterator[bytes], sink: Sink) -> None:
    from aiohttp_sse_client.client import EventSource

    async with (
        _lines(chunks, sink) as lines,
        EventSource("http://unused", session=_Connected(lines)) as source,
    ):
        while True:
            try:
                async for frame in source:
                    sink.on_frame(frame.data)
            except UnicodeDecodeError as error:
                sink.on_frame(repr(error.object))


class _Connected:
    """Poses as aiohttp's session and response, so that the library only parses.

    Left to connect by itself, it would log refusals to stderr and reconnect silently,
    which hides a gap.
    """

    status = 200
    content_type = EVENT_STREAM

    def __init__(self, lines: AsyncIterator[bytes]) -> None:
        self.content = lines

    async def request(self, method: str, url: Any, **options: Any) -> _Connected:
        self.real_url = url
        return self

    def close(self) -> None:
        pass


async def _through_httpx(transport: AsyncTransport, call: Call, sink: Sink) -> None:
    try:
        async with open_stream(transport, call) as response:
            await parse_with_httpx_sse(response.aiter_bytes(), sink)
    except APIConnectionError as error:
        if isinstance(error.__cause__, httpx.ConnectError):
            raise _refused(error) from error.__cause__
        raise


async def parse_with_httpx_sse(chunks: AsyncIterator[bytes], sink: Sink) -> None:
    async with _lines(chunks, sink) as lines:
        content = (line + b"\n" async for line in lines)
        bounded = httpx.Response(200, headers={"content-type": EVENT_STREAM}, content=content)
        async for frame in httpx_sse.EventSource(bounded).aiter_sse():
            if frame.data:
                sink.on_frame(frame.data)
