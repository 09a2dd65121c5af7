"""The replay server for 1.x.

A stream of the directory `/flood/N` gets N deltas. A session named `ses_history_N` has N messages.
"""

import functools
from collections.abc import Iterator
from typing import Any

from aiohttp import web

from . import replay
from .replay import Json, always, new_id

TOKENS = {"total": 110, **replay.TOKENS}


def frame(kind: str, **properties: Any) -> bytes:
    return replay.chunk({"type": kind, "properties": properties})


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
    # Together, or among thousands of turns the idle would be so late that a run asks after it.
    completed = message({**info, "finish": "stop", "time": {"created": 2, "completed": 5}})
    yield completed + status("idle") + frame("session.idle", sessionID=session_id)


async def events(request: web.Request) -> web.StreamResponse:
    count = int(request.query.get("directory", "").partition("/flood/")[2] or 0)
    ids = {"sessionID": new_id("ses"), "messageID": new_id("msg"), "partID": new_id("prt")}
    flood = [frame("message.part.delta", **ids, field="text", delta="xxxxx") for _ in range(count)]
    return await replay.stream(request, frame("server.connected"), flood, frame("server.heartbeat"))


async def prompt(request: web.Request) -> web.Response:
    body = await request.json()
    # The real server acknowledges a prompt before the turn begins.
    response = web.Response(status=204)
    await response.prepare(request)
    await response.write_eof()
    ids = request.match_info["id"], body["messageID"]
    for part in body["parts"][1:]:  # It tells of each attachment, with its content.
        stored = {**part, "sessionID": ids[0], "messageID": ids[1]}
        replay.broadcast([frame("message.part.updated", sessionID=ids[0], part=stored, time=1)])
    replay.play(body["parts"][0]["text"], functools.partial(turn, *ids))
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


replay.serve(
    web.get("/event", events),
    web.get("/global/health", always({"healthy": True, "version": "1.19.5"})),
    web.get("/agent", always([])),
    web.get("/session/status", always({})),
    web.get("/session/{id}/children", always([])),
    web.post("/session", one_session),
    web.get("/session/{id}", one_session),
    web.get("/session/{id}/message", messages),
    web.post("/session/{id}/prompt_async", prompt),
)
