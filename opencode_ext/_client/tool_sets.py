"""The tools that a client offers to whole directories: its own functions, and MCP servers."""

from __future__ import annotations

import asyncio
import contextlib
import functools
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import AbstractAsyncContextManager
from typing import TYPE_CHECKING, Any

from opencode_api import OpencodeError
from opencode_api._runtime import Masker, closed_error

from .._adapter import InvalidRequest, ToolServer
from .._errors import UnsupportedServerError
from .._session.gate import refusal
from .._session.host_link import GONE, Channel, Taken
from .._session.server import Server
from .._session.start.preflight import load
from .._session.start.tool_servers import offering
from .._util.log import log
from .._util.tasks import CANCEL_PATIENCE, Tasks

if TYPE_CHECKING:
    from .._prompt.functions import Toolbox


class ToolSets:
    def __init__(self, server: Callable[[], Awaitable[Server]], masker: Masker) -> None:
        self._server, self._masker = server, masker
        self._tasks: set[asyncio.Task[None]] = set()
        self._calls: set[asyncio.Task[Any]] = set()
        self._closed = False

    @contextlib.asynccontextmanager
    async def of_functions(
        self, functions: Sequence[Callable[..., Any]], directory: str | None
    ) -> AsyncIterator[None]:
        from .._prompt.functions import Toolbox

        def block(server: Server, path: str) -> AbstractAsyncContextManager[None]:
            toolbox = Toolbox(functions)
            return (self._through_the_host if server.host else self._over_mcp)(
                server, toolbox, path
            )

        async with self._held(block, directory):
            yield

    def of_a_server(
        self, tools: ToolServer, directory: str | None
    ) -> AbstractAsyncContextManager[None]:
        return self._held(lambda server, path: offering(server, tools, path), directory)

    async def cancelled_calls_have_ended(self) -> None:
        if stopping := [call for call in self._calls if call.cancelling()]:
            await asyncio.wait(stopping, timeout=CANCEL_PATIENCE)

    async def aclose(self) -> None:
        self._closed = True
        await asyncio.gather(*map(_end, self._tasks))

    @contextlib.asynccontextmanager
    async def _held(
        self,
        block: Callable[[Server, str], AbstractAsyncContextManager[None]],
        directory: str | None,
    ) -> AsyncIterator[None]:
        """The block lives in a task of its own, so that no cancellation cuts its end short."""
        server = await self._server()
        try:
            folder = await load(server, directory or server.default_directory)
        except InvalidRequest as error:
            raise refusal(str(error)) from None
        path = (await server.adapter.locate(folder.path)).path
        if self._closed:
            raise closed_error()
        settled = asyncio.Event()

        async def hold() -> None:
            async with block(server, path):
                settled.set()
                await asyncio.Future()

        self._tasks.add(task := asyncio.create_task(hold(), name="opencode-ext-tools"))
        task.add_done_callback(self._tasks.discard)
        task.add_done_callback(lambda _: settled.set())
        try:
            await settled.wait()
            if task.done():
                raise (not task.cancelled() and task.exception()) or closed_error()
            yield
        finally:
            await _end(task)

    @contextlib.asynccontextmanager
    async def _over_mcp(self, server: Server, toolbox: Toolbox, path: str) -> AsyncIterator[None]:
        from .._host.tools.mcp_server import serve

        if toolbox.needing_a_caller and (why := server.adapter.traits.lacks.get("caller")):
            raise UnsupportedServerError(
                f"{toolbox.needing_a_caller[0]} takes a ToolContext, but {why}"
            )
        async with (
            serve(toolbox, self._masker, self._calls) as tools,
            offering(server, tools, path),
        ):
            yield

    @contextlib.asynccontextmanager
    async def _through_the_host(
        self, server: Server, toolbox: Toolbox, path: str
    ) -> AsyncIterator[None]:
        tasks = Tasks(functools.partial(log.error, "the Python tools have failed: %r"))
        opening = asyncio.Lock()
        channel: Channel | None = None

        async def answer(question: dict[str, Any]) -> dict[str, Any]:
            if call := asyncio.current_task():
                self._calls.add(call)
                call.add_done_callback(self._calls.discard)
            return await toolbox.answer(question, self._masker)

        async def renew() -> None:
            """A server that has restarted has another host."""
            nonlocal channel
            async with opening:
                if channel and channel.is_open:
                    return
                if not server.host:
                    raise InvalidRequest(f"the Python tools are gone, as {GONE}")
                if channel := await server.host.open("offer", path, tools=toolbox.definitions):
                    tasks.start(channel.serve(answer))

        try:
            await renew()
        except Taken as error:
            raise RuntimeError(str(error)) from None
        server.offers.add(renew)
        try:
            yield
        finally:
            server.offers.discard(renew)
            if server.host and channel and channel.is_open:
                with contextlib.suppress(OpencodeError):
                    await server.host.ask("withdraw", path)
            await tasks.finish()
            if channel:
                channel.drop()


async def _end(task: asyncio.Task[None]) -> None:
    if not task.cancelling():
        task.cancel()
    await asyncio.wait([task])
