"""Offering an MCP server to the agents of a directory, and waiting for those that are starting."""

import asyncio
import contextlib
from collections.abc import AsyncIterator, Collection

from opencode_api import APIError, APITimeoutError, OpencodeError

from ..._errors import InvalidRequest
from ..._files.claims import claim
from ..._host.protocol import ListToolServers
from ..._prompt.mcp_server import PYTHON_TOOLS, ToolServer
from ..._util.log import log
from ..._util.tasks import all_of
from ..server import Server
from ..session import POLL

# Seconds that an MCP server of ours has to connect. The config gives the others their limits.
CONNECT_DEADLINE = 30.0


@contextlib.asynccontextmanager
async def offering(server: Server, tools: ToolServer, directory: str) -> AsyncIterator[None]:
    """Keep our tools connected to a directory for the length of the block.

    A server drops what was added to a directory when it restarts, or unloads that.
    """
    adapter, name, connecting = server.adapter, tools.name, asyncio.Lock()

    async def is_connected() -> bool:
        statuses = await server.reconnecting.run(lambda: adapter.tool_servers(directory))
        return statuses.get(name) == "connected"

    async def renew() -> None:
        async with connecting:
            if not await is_connected():
                with contextlib.suppress(APIError):  # 2.x starts no server that it has already.
                    await adapter.set_tools(directory, name, None)
                await _connect(server, tools, directory)

    with claim(f"{server.port} {directory} {name}") as was_abandoned:
        if was_abandoned is None or (not was_abandoned and await is_connected()):
            raise RuntimeError(f"{directory} already has an MCP server named {name!r}")
        try:
            await _connect(server, tools, directory)
            server.offers[renew] = directory
            yield
        finally:
            server.offers.pop(renew, None)
            try:
                await adapter.set_tools(directory, name, None)
                await asyncio.sleep(adapter.traits.tools_lag or 0)
            except OpencodeError as error:
                log.warning("could not withdraw the MCP server %r: %s", name, error)


async def renew_offers(server: Server, directory: str | None) -> None:
    """Give a directory again any tools of this client's that the server has lost."""
    if server.offers:
        path = (await server.reconnecting.run(lambda: server.adapter.locate(directory))).path
        await all_of(*(renew() for renew, place in [*server.offers.items()] if place == path))


async def check_names_are_free(
    server: Server, names: Collection[str], directory: str | None
) -> None:
    """Refuse a run's MCP server if its tools could be mistaken for those of the directory's."""
    assert server.host
    taken = (await server.adapter.tool_servers(directory)).keys() & names
    if taken:  # On 1.x, the host itself stands in for those of earlier runs.
        path = (await server.adapter.locate(directory)).path
        taken -= {*await server.host.ask(ListToolServers(directory=path))}
    if taken:
        raise InvalidRequest(f"the directory has an MCP server named {min(taken)!r} already")


async def _connect(server: Server, tools: ToolServer, directory: str) -> None:
    try:
        async with asyncio.timeout(CONNECT_DEADLINE):
            await server.adapter.set_tools(directory, tools.name, tools)
            statuses = await until_started(server, directory, only=tools.name)
        status = statuses.get(tools.name, "it is not listed")
    except (APITimeoutError, TimeoutError):
        status = "it did not connect in time"
    if status == "connected":
        return
    why = f"the opencode server cannot reach the MCP server {tools.name!r} ({status})"
    if tools.name == PYTHON_TOOLS:
        why = (
            f"the opencode server cannot reach the Python tools at {tools.url} ({status}). They are"
            " served on loopback, so it must run on this machine, outside any container or proxy"
        )
    raise OpencodeError(server.masker.text(why))


async def until_started(
    server: Server, directory: str | None, only: str | None = None
) -> dict[str, str]:
    """Wait until a directory's MCP servers have started, or a turn would lack their tools."""

    async def read() -> dict[str, str]:
        statuses = await server.reconnecting.run(lambda: server.adapter.tool_servers(directory))
        return {name: status for name, status in statuses.items() if only in (None, name)}

    while "pending" in (statuses := await read()).values():
        await asyncio.sleep(POLL)
    if "connected" not in statuses.values() or not (lag := server.adapter.traits.tools_lag):
        return statuses
    await asyncio.sleep(lag)
    return await read()  # A server that is busy has then had its turn too.
