"""The Python tools that a client offers, one set for each directory."""

import asyncio
import contextlib
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from typing import Any

from opencode_api._runtime import Masker, closed_error

from .._session.server import Server
from .._session.tool_servers import offering
from .._util.tasks import CANCEL_PATIENCE


class ToolSets:
    """Each set lives in a task of its own, so that no caller's cancellation cuts its end short."""

    def __init__(self, server: Callable[[], Awaitable[Server]], masker: Masker) -> None:
        self._server, self._masker = server, masker
        self._tasks: dict[str, asyncio.Task[None]] = {}
        self._calls: set[asyncio.Task[Any]] = set()
        self._closed = False

    @contextlib.asynccontextmanager
    async def offering(
        self, functions: Sequence[Callable[..., Any]], directory: str | None
    ) -> AsyncIterator[None]:
        from .tools import serve

        server = await self._server()
        path = (await server.line.locate(directory)).path
        if self._closed:
            raise closed_error()
        if path in self._tasks:
            raise RuntimeError(
                "this directory already has Python tools: pass all to one serve_tools"
            )
        settled = asyncio.Event()

        async def hold() -> None:
            async with (
                serve(
                    functions,
                    self._masker,
                    self._calls,
                    no_caller=server.line.traits.lacks.get("caller"),
                ) as endpoint,
                offering(server, endpoint, path),
            ):
                settled.set()
                await asyncio.Future()

        task = self._tasks[path] = asyncio.create_task(hold(), name="opencode-ext-tools")
        task.add_done_callback(lambda _: self._tasks.pop(path))
        task.add_done_callback(lambda _: settled.set())
        try:
            await settled.wait()
            if task.done():
                raise (not task.cancelled() and task.exception()) or closed_error()
            yield
        finally:
            await _end(task)

    async def cancelled_calls_have_ended(self) -> None:
        if stopping := [call for call in self._calls if call.cancelling()]:
            await asyncio.wait(stopping, timeout=CANCEL_PATIENCE)

    async def aclose(self) -> None:
        self._closed = True
        await asyncio.gather(*map(_end, self._tasks.values()))


async def _end(task: asyncio.Task[None]) -> None:
    if not task.cancelling():
        task.cancel()
    await asyncio.wait([task])
