"""The life of one call of a Python tool: kept alive while it runs, and cancelled with its turn.

The server cancels a call in a request of its own, which a stateless MCP server cannot tie to it.
"""

import asyncio
import contextvars
from collections.abc import Coroutine
from typing import Any, TypeAlias, TypeVar

from starlette.requests import Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

T = TypeVar("T")
Calls: TypeAlias = set[asyncio.Task[Any]]

# Seconds. The server's fetch gives up on a reply that has been silent for some minutes.
KEEP_ALIVE = 20.0

_unwanted: contextvars.ContextVar[asyncio.Future[None]] = contextvars.ContextVar("unwanted")
_caller: contextvars.ContextVar[str | None] = contextvars.ContextVar("caller")


class Cancelled(Exception):
    pass


def tracking_calls(application: ASGIApp) -> ASGIApp:
    calls: dict[int | str, asyncio.Future[None]] = {}

    async def tracked(scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await application(scope, receive, send)
            return
        request = Request(scope, receive)
        body = await request.body()

        async def receive_again() -> Message:
            return {"type": "http.request", "body": body}

        match await request.json():
            case {"method": "tools/call", "id": int() | str() as call_id, "params": dict(params)}:
                _caller.set((params.get("_meta") or {}).get("ai.opencode/sessionID"))
                unwanted = calls[call_id] = asyncio.ensure_future(_hang_up(receive))
                _unwanted.set(unwanted)
                try:
                    await _kept_alive(application, scope, receive_again, send)
                finally:
                    calls.pop(call_id, unwanted).cancel()
                return
            case {
                "method": "notifications/cancelled",
                "params": {"requestId": int() | str() as id},
            }:
                if id in calls:
                    calls[id].cancel()
        await application(scope, receive_again, send)

    return tracked


def calling_session() -> str | None:
    return _caller.get()


async def unless_cancelled(call: Coroutine[Any, Any, T], calls: Calls) -> T:
    """Await a call, but raise `Cancelled` if the request that it runs for is cancelled first."""
    task = asyncio.create_task(call, name="opencode-ext-tools")
    calls.add(task)
    task.add_done_callback(calls.discard)
    _unwanted.get().add_done_callback(lambda _: task.cancel())
    try:
        return await task
    except asyncio.CancelledError:
        if (current := asyncio.current_task()) and current.cancelling():
            raise
        raise Cancelled from None


async def _hang_up(receive: Receive) -> None:
    while (await receive())["type"] != "http.disconnect":
        pass


async def _kept_alive(application: ASGIApp, scope: Scope, receive: Receive, send: Send) -> None:
    """Run an MCP call, and send white space until its reply is ready.

    JSON may begin with any amount of white space.
    """
    reply: list[Message] = []

    async def collect(message: Message) -> None:
        reply.append(message)

    work = asyncio.ensure_future(application(scope, receive, collect))
    try:
        await asyncio.wait([work], timeout=KEEP_ALIVE)
        if is_slow := not work.done():
            headers = [(b"content-type", b"application/json")]
            await send({"type": "http.response.start", "status": 200, "headers": headers})
        while not work.done():
            await send({"type": "http.response.body", "body": b" ", "more_body": True})
            await asyncio.wait([work], timeout=KEEP_ALIVE)
        await work
    finally:
        work.cancel()
    for message in reply[is_slow:]:
        await send(message)
