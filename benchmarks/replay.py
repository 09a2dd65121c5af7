"""What the replay servers share. They send real-shaped frames as fast as a client takes them."""

import asyncio
import itertools
import json
import socket
from collections.abc import Awaitable, Callable, Iterable, Iterator
from typing import Any

from aiohttp import web

Json = dict[str, Any]

TOKENS = {"input": 100, "output": 10, "reasoning": 0, "cache": {"read": 0, "write": 0}}
_counter = itertools.count()
_streams: list[asyncio.WriteTransport] = []
_waiting: list[Iterator[bytes]] = []


def new_id(prefix: str) -> str:
    return f"{prefix}_{next(_counter):012x}Pg9dHx474pyWPO"


def chunk(event: Json) -> bytes:
    """One HTTP chunk for each event, as the real server sends."""
    data = json.dumps({"id": new_id("evt"), **event}, separators=(",", ":"))
    return b"%x\r\ndata: %s\n\n\r\n" % (len(data) + 8, data.encode())


async def stream(
    request: web.Request, opening: bytes, flood: list[bytes], heartbeat: bytes
) -> web.StreamResponse:
    """A stream that gets no flood gets every turn."""
    response = web.StreamResponse(headers={"content-type": "text/event-stream"})
    transport = request.transport
    assert transport
    await response.prepare(request)
    await response.write(b"")
    transport.write(opening + b"".join(flood))
    if not flood:
        _streams.append(transport)
    try:
        while True:
            await asyncio.sleep(10)
            transport.write(heartbeat)
    finally:
        if not flood:
            _streams.remove(transport)


def play(prompt: str, turn: Callable[..., Iterator[bytes]]) -> None:
    """The prompt is JSON that describes its turn.

    That has `parts` of `deltas` each, of `size` characters, and is played once `together` prompts
    have come. `turn` yields the frames up to the model's first word as one, and the rest singly.
    """
    plan = {"parts": 1, "deltas": 1, "size": 5, "together": 1} | json.loads(prompt)
    together = plan.pop("together")
    _waiting.append(turn(**plan))
    broadcast([next(_waiting[-1])])
    if len(_waiting) == together:
        broadcast(itertools.chain.from_iterable(zip(*_waiting, strict=True)))
        _waiting.clear()


def broadcast(frames: Iterable[bytes]) -> None:
    data = b"".join(frames)
    for transport in _streams:
        transport.write(data)


def always(body: object) -> Callable[[web.Request], Awaitable[web.Response]]:
    async def reply(request: web.Request) -> web.Response:
        return web.json_response(body)

    return reply


def serve(*routes: web.RouteDef) -> None:
    """On loopback. Prints the URL."""
    app = web.Application(client_max_size=2**27)
    app.add_routes(routes)
    listener = socket.create_server(("127.0.0.1", 0))
    print(f"http://127.0.0.1:{listener.getsockname()[1]}", flush=True)
    web.run_app(app, sock=listener, print=None, handler_cancellation=True)
