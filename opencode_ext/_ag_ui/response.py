"""The HTTP response, which notices at once when its browser has gone."""

import asyncio
import contextlib
from collections.abc import AsyncGenerator

from ag_ui.core import BaseEvent
from ag_ui.encoder import EventEncoder
from starlette.responses import Response
from starlette.types import Receive, Scope, Send

# Seconds. Proxies close a response that stays silent, as it does while a tool runs.
KEEP_ALIVE = 15.0


class EventResponse(Response):
    """A streamed response that notices a disconnect at once.

    Starlette's own may hear of one only when it next writes.
    """

    def __init__(self, events: AsyncGenerator[BaseEvent, None]) -> None:
        self._events, self._encoder = events, EventEncoder()
        headers = {"cache-control": "no-cache", "x-accel-buffering": "no"}
        super().__init__(headers=headers, media_type=self._encoder.get_content_type())
        del self.headers["content-length"]

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def write(text: str, *, more: bool = True) -> None:
            await send({"type": "http.response.body", "body": text.encode(), "more_body": more})

        async def relay() -> None:
            async with contextlib.aclosing(self._events):
                async for event in self._events:
                    await write(self._encoder.encode(event))

        async def keep_alive() -> None:
            while True:
                await asyncio.sleep(KEEP_ALIVE)
                await write(":\n\n")

        async def until_gone() -> None:
            while (await receive())["type"] != "http.disconnect":
                pass

        await send({"type": "http.response.start", "status": 200, "headers": self.raw_headers})
        tasks = [asyncio.create_task(each()) for each in (relay, keep_alive, until_gone)]
        try:
            done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        finally:
            for task in tasks:
                task.cancel()
            await asyncio.wait(tasks)
        with contextlib.suppress(OSError):  # That is how some servers tell of a disconnect.
            await asyncio.gather(*done)
            await write("", more=False)
        if self.background:
            await self.background()
