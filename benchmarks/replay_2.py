"""The replay server for 2.x. A client whose URL ends in `/flood/N` gets N deltas."""

import functools
from collections.abc import Iterator
from typing import Any

from aiohttp import web

from . import replay
from .replay import TOKENS, Json, always, new_id

LOCATION = {"directory": "/project"}
CREATED = 1798302374502
HEARTBEAT = b"d\r\n: heartbeat\n\n\r\n"


def frame(kind: str, **data: Any) -> bytes:
    event: Json = {"created": CREATED, "type": kind, "location": LOCATION, "data": data}
    if not kind.endswith(".delta"):
        event["durable"] = {"aggregateID": data["sessionID"], "seq": 0, "version": 1}
    return replay.chunk(event)


def turn(session_id: str, prompt: Json, parts: int, deltas: int, size: int) -> Iterator[bytes]:
    step = {"sessionID": session_id, "assistantMessageID": new_id("msg")}
    inbox = {"sessionID": session_id, "inboxID": prompt["id"]}
    item = {key: prompt[key] for key in ("type", "payload", "delivery")}
    model = {"id": "m", "providerID": "p"}
    yield (
        frame("session.inbox.enqueued", **inbox, item=item)
        + frame("session.execution.started", sessionID=session_id)
        + frame("session.inbox.delivered", **inbox)
        + frame("session.step.started", **step, agent="build", model=model, started=CREATED)
    )
    for ordinal in range(parts):
        yield frame("session.text.started", **step, ordinal=ordinal)
        for _ in range(deltas):
            yield frame("session.text.delta", **step, ordinal=ordinal, delta="x" * size)
        yield frame("session.text.ended", **step, ordinal=ordinal, text="x" * size * deltas)
    yield frame("session.step.ended", **step, finish="stop", tokens=TOKENS, cost=0.00012)
    yield frame("session.execution.succeeded", sessionID=session_id)


async def events(request: web.Request) -> web.StreamResponse:
    ids = {"sessionID": new_id("ses"), "assistantMessageID": new_id("msg"), "ordinal": 0}
    count = int(request.match_info.get("count", 0))
    flood = [frame("session.text.delta", **ids, delta="xxxxx") for _ in range(count)]
    opening = replay.chunk({"type": "server.connected", "data": {}})
    return await replay.stream(request, opening, flood, HEARTBEAT)


async def prompt(request: web.Request) -> web.Response:
    body, session_id = await request.json(), request.match_info["id"]
    item = {
        "id": body["id"],
        "sessionID": session_id,
        "time": {"created": CREATED},
        "type": "user",
        "payload": {"text": body["text"]},
        "delivery": "steer",
    }
    response = web.json_response({"data": item})
    await response.prepare(request)
    await response.write_eof()
    replay.play(body["text"], functools.partial(turn, session_id, item))
    return response


async def one_session(request: web.Request) -> web.Response:
    session = {
        "id": request.match_info.get("id") or (await request.json())["id"],
        "projectID": "global",
        "title": "bench",
        "cost": 0,
        "tokens": TOKENS,
        "time": {"created": 1, "updated": 1},
        "location": LOCATION,
    }
    return web.json_response({"data": session})


async def web_app(request: web.Request) -> web.Response:
    return web.Response(text="<!doctype html>", content_type="text/html")


PROJECT = {"id": "global", "directory": "/project", "canonical": "/project"}
replay.serve(
    web.get("/global/health", web_app),
    web.get("/api/info", always({"version": "2.2.5"})),
    web.get("/api/location", always({**LOCATION, "project": PROJECT})),
    web.get("/api/event", events),
    web.get("/flood/{count}/api/event", events),
    web.get("/api/experimental/session/{id}/instructions/entries", always({"data": []})),
    web.post("/api/session", one_session),
    web.get("/api/session/{id}", one_session),
    web.post("/api/session/{id}/prompt", prompt),
)
