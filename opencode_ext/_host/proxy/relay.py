"""Passing a request on to opencode and its reply back, streams and WebSockets included."""

import asyncio
from collections.abc import Callable
from urllib.parse import urlencode

import aiohttp
from aiohttp import web
from multidict import CIMultiDict, MultiMapping
from yarl import URL

from ..protocol import CALL_HEADER
from ..upstream import Upstream
from .replies import UNBUFFERED
from .screening import Changes

# A reply up to this size goes out in one piece.
SMALL = 2**20
_DATA = (aiohttp.WSMsgType.TEXT, aiohttp.WSMsgType.BINARY)
_OF_ONE_HOP = {"connection", "keep-alive", "te", "trailer", "transfer-encoding", "upgrade"}
_OF_A_REQUEST = _OF_ONE_HOP | {
    "authorization",
    "content-encoding",
    "content-length",
    "expect",
    CALL_HEADER,
}
_OF_A_HANDSHAKE = {
    "sec-websocket-key",
    "sec-websocket-version",
    "sec-websocket-extensions",
    "sec-websocket-protocol",
}


async def relay(
    request: web.BaseRequest,
    body: bytes,
    changes: Changes,
    server: Upstream,
    read_reply: Callable[[bytes], None] | None,
) -> web.StreamResponse:
    """Relay one request. `read_reply` gets the body of a successful reply ahead of the caller."""
    headers = _without(request.headers, _OF_A_REQUEST)
    headers.update(changes.headers, authorization=server.authorization)
    path, _, query = request.raw_path.partition("?")
    if changes.query or "auth_token" in request.query:
        pairs = [
            (k, changes.query.get(k, v)) for k, v in request.query.items() if k != "auth_token"
        ]
        query = urlencode(pairs, errors="surrogateescape")
    url = URL(f"{server.url}{path}{'?' * bool(query)}{query}", encoded=True)
    if request.headers.get("upgrade", "").lower() == "websocket":
        return await _relay_websocket(request, url, headers, server)
    if read_reply:
        headers.popall("accept-encoding", None)
    async with server.http.request(
        request.method,
        url,
        headers=headers,
        data=changes.body or body or None,
        allow_redirects=False,
    ) as reply:
        passed = _without(reply.headers, _OF_ONE_HOP)
        if read_reply or (reply.content_length is not None and reply.content_length <= SMALL):
            content = await reply.read()
            if read_reply and reply.ok:
                read_reply(content)
            return web.Response(status=reply.status, headers=passed, body=content)
        passed.update(UNBUFFERED)
        await (response := web.StreamResponse(status=reply.status, headers=passed)).prepare(request)
        async for chunk in reply.content.iter_any():
            await response.write(chunk)
        return response


async def _relay_websocket(
    request: web.BaseRequest, url: URL, headers: CIMultiDict[str], server: Upstream
) -> web.StreamResponse:
    offered = ",".join(request.headers.getall("sec-websocket-protocol", [])).split(",")
    try:
        theirs = await server.http.ws_connect(
            url,
            headers=_without(headers, _OF_A_HANDSHAKE),
            protocols=[*filter(None, map(str.strip, offered))],
            max_msg_size=0,
        )
    except aiohttp.WSServerHandshakeError as error:
        return web.Response(status=error.status if error.status >= 400 else 400)
    async with theirs:
        ours = web.WebSocketResponse(protocols=[*filter(None, [theirs.protocol])], max_msg_size=0)
        await ours.prepare(request)
        await asyncio.gather(_pass_on(ours, theirs), _pass_on(theirs, ours), return_exceptions=True)
    return ours


async def _pass_on(
    source: web.WebSocketResponse | aiohttp.ClientWebSocketResponse,
    target: web.WebSocketResponse | aiohttp.ClientWebSocketResponse,
) -> None:
    try:
        while (message := await source.receive()).type in _DATA:
            is_text = message.type is aiohttp.WSMsgType.TEXT
            await (target.send_str(message.data) if is_text else target.send_bytes(message.data))
        if message.type is aiohttp.WSMsgType.CLOSE and message.data:
            await target.close(code=message.data, message=(message.extra or "").encode())
    finally:
        await target.close(code=aiohttp.WSCloseCode.GOING_AWAY)


def _without(headers: MultiMapping[str], names: set[str]) -> CIMultiDict[str]:
    return CIMultiDict(
        (name, value) for name, value in headers.items() if name.lower() not in names
    )
