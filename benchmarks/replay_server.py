"""A loopback server that sends real-shaped frames as fast as a client takes them.

A stream of the directory `/flood/N` gets N deltas. A prompt is JSON that describes its turn:
`parts` of `deltas` each, of `size` characters, played once `together` prompts have come.
A session named `ses_history_N` has N messages.
"""

import asyncio
import itertools
import json
import socket
from collections.abc import Awaitable, Callable, Iterable, Iterator
from typing import Any

from aiohttp import web

Json = dict[str, Any]

TOKENS = {
    "total": 110,
    "input": 100,
    "output": 10,
    "reasoning": 0,
    "cache": {"read": 0, "write": 0},
}
counter = itertools.count()
streams: list[asyncio.WriteTransport] = []
waiting: list[Iterator[bytes]] = []


def new_id(prefix: str) -> str:
    return f"{prefix}_{next(counter):012x}Pg9dHx474pyWPO"


def frame(kind: str, **properties: Any) -> bytes:
    """One HTTP chunk for each event, as the real server sends."""
    data = json.dumps(
        {"id": new_id("evt"), "type": kind, "properties": properties}, separators=(",", ":")
    )
    return b"%x\r\ndata: %s\n\n\r\n" % (len(data) + 8, data.encode())


def session(id: str) -> Json:
    return {
        "id": id,
        "slug": "quiet-falcon",
        "projectID": "global",
        "directory": "/project",
        "title": "A title",
        "version": "1.19.5",
        "cost": 0,
        "agent": "build",
        "time": {"created": 1, "updated": 1},
    }


def user(session_id: str, id: str) -> Json:
    return {
        "id": id,
        "role": "user",
        "sessionID": session_id,
        "time": {"created": 1},
        "agent": "build",
        "model": {"providerID": "p", "modelID": "m"},
    }


def assistant(session_id: str, parent_id: str) -> Json:
    return {
        "id": new_id("msg"),
        "sessionID": session_id,
        "parentID": parent_id,
        "role": "assistant",
        "mode": "build",
        "agent": "build",
        "path": {"cwd": "/project", "root": "/project"},
        "cost": 0,
        "tokens": TOKENS,
        "modelID": "m",
        "providerID": "p",
        "time": {"created": 2},
    }


def turn(session_id: str, prompt_id: str, parts: int, deltas: int, size: int) -> Iterator[bytes]:
    """Yields the frames up to the model's first word as one, and the rest singly."""
    info = assistant(session_id, prompt_id)
    ids = {"sessionID": session_id, "messageID": info["id"]}

    def status(kind: str) -> bytes:
        return frame("session.status", sessionID=session_id, status={"type": kind})

    def message(info: Json) -> bytes:
        return frame("message.updated", sessionID=session_id, info=info)

    def part(id: str, kind: str, **fields: Any) -> bytes:
        return frame(
            "message.part.updated",
            sessionID=session_id,
            part={"id": id, **ids, "type": kind, **fields},
            time=3,
        )

    yield (
        message(user(session_id, prompt_id))
        + status("busy")
        + message(info)
        + part(new_id("prt"), "step-start")
    )
    for _ in range(parts):
        id = new_id("prt")
        yield part(id, "text", text="", time={"start": 3})
        for _ in range(deltas):
            yield frame("message.part.delta", **ids, partID=id, field="text", delta="x" * size)
        yield part(id, "text", text="x" * size * max(deltas, 1), time={"start": 3, "end": 4})
    yield part(new_id("prt"), "step-finish", reason="stop", cost=0.00012, tokens=TOKENS)
    yield message({**info, "finish": "stop", "time": {"created": 2, "completed": 5}})
    yield status("idle") + frame("session.idle", sessionID=session_id)


def broadcast(frames: Iterable[bytes]) -> None:
    data = b"".join(frames)
    for stream in streams:
        stream.write(data)


async def events(request: web.Request) -> web.StreamResponse:
    response = web.StreamResponse(headers={"content-type": "text/event-stream"})
    stream = request.transport
    assert stream
    _, is_flood, count = request.query.get("directory", "").partition("/flood/")
    ids = {"sessionID": new_id("ses"), "messageID": new_id("msg"), "partID": new_id("prt")}
    flood = [
        frame("message.part.delta", **ids, field="text", delta="xxxxx")
        for _ in range(int(count or 0))
    ]
    await response.prepare(request)
    await response.write(b"")
    stream.write(frame("server.connected") + b"".join(flood))
    if not is_flood:
        streams.append(stream)
    try:
        while True:
            await asyncio.sleep(10)
            stream.write(frame("server.heartbeat"))
    finally:
        if not is_flood:
            streams.remove(stream)


async def prompt(request: web.Request) -> web.Response:
    body = await request.json()
    plan = {"parts": 1, "deltas": 1, "size": 5, "together": 1} | json.loads(
        body["parts"][0]["text"]
    )
    together = plan.pop("together")
    # The real server acknowledges a prompt before the turn begins.
    response = web.Response(status=204)
    await response.prepare(request)
    await response.write_eof()
    waiting.append(turn(request.match_info["id"], body["messageID"], **plan))
    broadcast([next(waiting[-1])])
    if len(waiting) == together:
        broadcast(itertools.chain.from_iterable(zip(*waiting, strict=True)))
        waiting.clear()
    return response


def stored(session_id: str, number: int) -> Json:
    """Prompts and answers take turns."""
    prompt_id, time = f"msg_{number - number % 2}", {"created": number * 1000}
    info = {**user(session_id, prompt_id), "time": time}
    if number % 2:
        ended = {"time": {**time, "completed": number * 1000 + 1}, "finish": "stop"}
        info = {**assistant(session_id, prompt_id), "id": f"msg_{number}", **ended}
    text = {"sessionID": session_id, "messageID": info["id"], "type": "text", "text": "x" * 500}
    return {"info": info, "parts": [{"id": new_id("prt"), **text}]}


async def messages(request: web.Request) -> web.Response:
    id = request.match_info["id"]
    end = int(request.query.get("before") or id.rpartition("_")[2])
    start = max(0, end - int(request.query["limit"]))
    page = [stored(id, number) for number in range(start, end)]
    return web.json_response(page, headers={"x-next-cursor": str(start)} if start else {})


async def one_session(request: web.Request) -> web.Response:
    return web.json_response(session(request.match_info.get("id") or new_id("ses")))


def always(body: object) -> Callable[[web.Request], Awaitable[web.Response]]:
    async def reply(request: web.Request) -> web.Response:
        return web.json_response(body)

    return reply


def main() -> None:
    app = web.Application()
    app.router.add_get("/event", events)
    app.router.add_get("/global/health", always({"healthy": True, "version": "1.19.5"}))
    app.router.add_get("/session/status", always({}))
    app.router.add_get("/session/{id}/children", always([]))
    app.router.add_post("/session", one_session)
    app.router.add_get("/session/{id}", one_session)
    app.router.add_get("/session/{id}/message", messages)
    app.router.add_post("/session/{id}/prompt_async", prompt)
    listener = socket.create_server(("127.0.0.1", 0))
    print(f"http://127.0.0.1:{listener.getsockname()[1]}", flush=True)
    web.run_app(app, sock=listener, print=None, handler_cancellation=True)


if __name__ == "__main__":
    main()
