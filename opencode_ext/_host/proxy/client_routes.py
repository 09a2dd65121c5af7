"""The routes by which a client asks the host, and by which the host asks the client."""

import asyncio
import secrets
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from http import HTTPStatus

from aiohttp import web

from ..._errors import InvalidRequest
from ..._util.log import log
from .. import protocol
from ..guard.clients import Client, Clients
from ..protocol import AnyClientRequest, Notice, Ping, Reply
from .replies import Rejection, body_of, json_reply, parsed, streamed

MAX_BYTES = 64 * 2**20
# Seconds for which the host keeps the pieces of a request, and a result that it cannot repeat.
KEPT = 300.0


class ClientRoutes:
    def __init__(
        self, clients: Clients, answer: Callable[[Client, AnyClientRequest], Awaitable[object]]
    ) -> None:
        self._clients, self._answer = clients, answer
        self._uploads: dict[str, bytearray] = {}
        self._under_way: dict[str, asyncio.Task[Reply]] = {}

    async def ask(self, request: web.BaseRequest) -> web.StreamResponse:
        """Answer one request. Its work goes on if the connection drops, and a retry joins it."""
        client, id = self._client_of(request), request.query.get("id") or secrets.token_hex()
        body = await body_of(request, MAX_BYTES)
        if not (work := self._under_way.get(id)):
            if (whole := self._joined(id, body, request)) is None:
                return json_reply(protocol.encode(Reply()))
            message = await parsed(whole, AnyClientRequest)
            # Of a request in pieces, only the last would come again.
            work = self._begin(id, client, message, message.is_repeatable and whole is body)
        if (await asyncio.wait([work], timeout=protocol.HEARTBEAT))[0]:
            return json_reply(_stamped(work.result()))
        return await streamed(request, "application/json", _kept_alive(work))

    async def channel(self, request: web.BaseRequest) -> web.StreamResponse:
        with self._client_of(request).channel(self._clients.host_id) as outbox:
            return await streamed(request, "text/event-stream", _frames(outbox))

    def _client_of(self, request: web.BaseRequest) -> Client:
        if (version := request.query.get("protocol")) != str(protocol.VERSION):
            raise Rejection(
                HTTPStatus.FORBIDDEN,
                f"this client speaks protocol {version} of opencode-ext, and the server's host"
                f" speaks {protocol.VERSION}: use the same release of opencode-ext for both",
                protocol.REFUSED,
            )
        return self._clients.heard_from(request.query.get("client", ""))

    def _joined(self, id: str, piece: bytes, request: web.BaseRequest) -> bytes | None:
        """Return the whole request, or None if more pieces are to come."""
        offset, is_last = request.query.get("offset", "0"), "more" not in request.query
        if offset == "0" and is_last:
            return piece
        if id not in self._uploads:
            self._uploads[id] = bytearray()
            asyncio.get_running_loop().call_later(KEPT, self._uploads.pop, id, None)
        upload = self._uploads[id]
        if not offset.isdecimal() or len(offset) > 10 or int(offset) > len(upload):
            raise Rejection(HTTPStatus.BAD_REQUEST, "an earlier piece of this request is missing")
        if int(offset) + len(piece) > MAX_BYTES:
            upload.clear()
            raise Rejection(
                HTTPStatus.REQUEST_ENTITY_TOO_LARGE, f"it may have at most {MAX_BYTES >> 20} MiB"
            )
        upload[int(offset) :] = piece
        return bytes(self._uploads.pop(id)) if is_last else None

    def _begin(
        self, id: str, client: Client, message: AnyClientRequest, is_repeatable: bool
    ) -> asyncio.Task[Reply]:
        def forget(_: object) -> None:
            loop.call_later(delay, self._under_way.pop, id, None)

        loop, delay = asyncio.get_running_loop(), 0 if is_repeatable else KEPT
        work = self._under_way[id] = loop.create_task(self._reply_to(client, message))
        work.add_done_callback(forget)
        return work

    async def _reply_to(self, client: Client, message: AnyClientRequest) -> Reply:
        try:
            return Reply(result=await self._answer(client, message))
        except InvalidRequest as refusal:
            return Reply(refusal=str(refusal))
        except Exception as error:
            log.exception("the host could not answer a client")
            return Reply(refusal=f"the server's host has failed with {type(error).__name__}")


def _stamped(reply: Reply) -> bytes:
    return protocol.encode(Reply(result=reply.result, refusal=reply.refusal, time=time.time()))


async def _kept_alive(work: asyncio.Task[Reply]) -> AsyncIterator[bytes]:
    """Yield white space until the reply is there, so that no gateway takes the host for dead."""
    while not work.done():
        yield b" "
        await asyncio.wait([work], timeout=protocol.HEARTBEAT)
    yield _stamped(work.result())


async def _frames(outbox: asyncio.Queue[Notice | None]) -> AsyncIterator[bytes]:
    """Yield the notices as server-sent events, with a ping at each heartbeat."""
    loop = asyncio.get_running_loop()
    ping_at = loop.time() + protocol.HEARTBEAT
    while True:
        try:
            async with asyncio.timeout_at(ping_at):
                notice = await outbox.get()
        except TimeoutError:
            notice, ping_at = Ping(), loop.time() + protocol.HEARTBEAT
        if notice is None:
            return
        yield b"data: %s\n\n" % protocol.encode(notice)
