"""Reading a request's body, and the replies that the proxy gives by itself."""

import asyncio
import json
from collections.abc import AsyncIterable
from http import HTTPStatus
from typing import Any

from aiohttp import web

from ..protocol import decode

# Without this, nginx would hold a streamed reply back.
UNBUFFERED = {"x-accel-buffering": "no"}
# A longer body is parsed in a thread.
LARGE = 2**18


class Rejection(Exception):
    """The request reaches nothing. Its reply has the shape of the server's own errors."""

    def __init__(self, status: HTTPStatus, message: str, tag: str = "InvalidRequestError") -> None:
        super().__init__(message)
        self.status, self.tag = status, tag

    def response(self) -> web.Response:
        response = json_reply(
            json.dumps({"_tag": self.tag, "message": str(self)}).encode(), self.status
        )
        if self.status == HTTPStatus.UNAUTHORIZED:
            response.headers["www-authenticate"] = 'Basic realm="Secure Area"'
        return response


def json_reply(content: bytes, status: int = HTTPStatus.OK) -> web.Response:
    return web.Response(body=content, status=status, content_type="application/json")


async def body_of(request: web.BaseRequest, limit: int) -> bytes:
    """Return a request's body. One that is too long is refused before it is read, if it says so."""
    too_long = f"a request may have at most {limit // 2**20} MiB"
    if (request.content_length or 0) > limit:
        raise Rejection(HTTPStatus.REQUEST_ENTITY_TOO_LARGE, too_long)
    if request.headers.get("expect", "").lower() == "100-continue" and request.transport:
        request.transport.write(b"HTTP/1.1 100 Continue\r\n\r\n")
    chunks, size = [], 0
    try:
        async for chunk in request.content.iter_any():
            if (size := size + len(chunk)) > limit:
                raise Rejection(HTTPStatus.REQUEST_ENTITY_TOO_LARGE, too_long)
            chunks.append(chunk)
    except web.RequestPayloadError:
        raise Rejection(HTTPStatus.BAD_REQUEST, "the body cannot be read") from None
    return b"".join(chunks)


async def parsed(body: bytes, kind: object) -> Any:
    """Return the body as a value of this type, or raise a `Rejection`."""
    try:
        if len(body) > LARGE:
            return await asyncio.to_thread(decode, body, kind)
        return decode(body, kind)
    except ValueError as error:
        why = "it is not valid JSON" if type(error) is not ValueError else error
        raise Rejection(HTTPStatus.BAD_REQUEST, f"the body is malformed: {why}") from None


async def streamed(
    request: web.BaseRequest, content_type: str, chunks: AsyncIterable[bytes]
) -> web.StreamResponse:
    headers = {"content-type": content_type, "cache-control": "no-store", **UNBUFFERED}
    await (response := web.StreamResponse(headers=headers)).prepare(request)
    async for chunk in chunks:
        await response.write(chunk)
    return response
