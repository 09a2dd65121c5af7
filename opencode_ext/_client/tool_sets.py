"""The tools that a client offers to whole directories: its own functions, and MCP servers."""

from __future__ import annotations

import asyncio
import contextlib
import functools
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import AbstractAsyncContextManager
from typing import TYPE_CHECKING, Any

from opencode_api._runtime import Masker, closed_error

from .._errors import InvalidRequest, UnsupportedServerError
from .._host.protocol import CallFunction, HookRequest, OfferTools, WithdrawTools
from .._prompt.mcp_server import ToolServer
from .._session.refusals import refusing_block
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
            if (toolbox := Toolbox(functions)).servers:
                raise TypeError("an McpServer is for one run: use mcp() for a whole directory")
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

    @refusing_block
    async def _held(
        self,
        block: Callable[[Server, str], AbstractAsyncContextManager[None]],
        directory: str | None,
    ) -> AsyncIterator[None]:
        """Offer a set of tools in a directory for the length of the block.

        The block lives in a task of its own, so that no cancellation cuts its end short.
        """
        server = await self._server()
        folder = await load(server, directory or server.default_directory)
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
        from .._host.tools.loopback_server import serve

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
        host, channel = server.host, server.channel
        assert host
        assert channel

        async def answer(request: HookRequest) -> dict[str, Any]:
            assert isinstance(request, CallFunction)
            if task := asyncio.current_task():
                self._calls.add(task)
                task.add_done_callback(self._calls.discard)
            return await toolbox.call(request.tool, request.input, request.session, self._masker)

        async def offer() -> bool:
            await channel.until_open()
            tools = toolbox.definitions
            return await host.ask(OfferTools(call=call.number, directory=path, tools=tools))

        async def renew() -> None:
            """Offer the tools again, since a new host knows nothing of them."""
            if not await offer():
                raise InvalidRequest(taken)

        taken = "this directory already has Python tools: pass all to one serve_tools"
        call, tasks = channel.hold(), Tasks(functools.partial(log.error, "a tool has failed: %r"))
        try:
            if not await offer():
                raise RuntimeError(taken)
            tasks.start(call.serve(answer, is_patient=True))
            server.offers[renew] = path
            yield
        finally:
            server.offers.pop(renew, None)
            await tasks.finish()
            channel.release(call)
            await host.tell(WithdrawTools(call=call.number), within=CANCEL_PATIENCE)


async def _end(task: asyncio.Task[None]) -> None:
    if not task.cancelling():
        task.cancel()
    await asyncio.wait([task])
