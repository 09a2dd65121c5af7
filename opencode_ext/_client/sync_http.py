"""Lets the async core send through a caller's sync `httpx.Client`.

The threads are those of the portal's executor, which reuses them and has no bound.
"""

import asyncio
import contextlib
import socket
from collections.abc import AsyncIterator

import httpx


def threaded(client: httpx.Client) -> httpx.AsyncClient:
    return httpx.AsyncClient(transport=_ThreadedTransport(client), timeout=client.timeout)


class _ThreadedTransport(httpx.AsyncBaseTransport):
    def __init__(self, client: httpx.Client) -> None:
        self._client = client

    async def handle_async_request(self, request: httpx.Request) -> httpx.Response:
        outgoing = self._client.build_request(
            request.method,
            request.url,
            headers=request.headers,
            content=await request.aread(),
            extensions=request.extensions,
        )
        response = await asyncio.to_thread(self._client.send, outgoing, stream=True)
        headers = response.headers.copy()
        headers.pop("content-encoding", None)  # The caller's client decodes.
        return httpx.Response(response.status_code, headers=headers, stream=_Body(response))


class _Body(httpx.AsyncByteStream):
    def __init__(self, response: httpx.Response) -> None:
        self._response = response

    async def __aiter__(self) -> AsyncIterator[bytes]:
        chunks = self._response.iter_bytes()
        while chunk := await asyncio.to_thread(next, chunks, b""):
            yield chunk

    async def aclose(self) -> None:
        # Closing alone would not wake a thread that is blocked reading the event stream.
        stream = self._response.extensions.get("network_stream")
        if stream and not self._response.is_closed and self._response.http_version == "HTTP/1.1":
            with contextlib.suppress(OSError):
                stream.get_extra_info("socket").shutdown(socket.SHUT_RDWR)
        self._response.close()
