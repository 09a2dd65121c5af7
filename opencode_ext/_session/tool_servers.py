"""Offering an MCP server to the agents of a directory, and waiting for those that are starting."""

import asyncio
import contextlib
from collections.abc import AsyncIterator

from opencode_api import APITimeoutError, OpencodeError

from .._line import ToolEndpoint
from .._util.log import log
from .server import Server
from .session import POLL

# Seconds that an MCP server of ours has to connect. The config gives the others their limits.
CONNECT_DEADLINE = 30.0


@contextlib.asynccontextmanager
async def offering(server: Server, endpoint: ToolEndpoint, directory: str) -> AsyncIterator[None]:
    try:
        try:
            async with asyncio.timeout(CONNECT_DEADLINE):
                await server.line.set_tools(directory, endpoint.name, endpoint)
                statuses = await until_started(server, directory, only=endpoint.name)
            status = statuses.get(endpoint.name, "it is not listed")
        except (APITimeoutError, TimeoutError):
            status = "it did not connect in time"
        if status != "connected":
            raise OpencodeError(
                f"the opencode server cannot reach the Python tools at {endpoint.url} ({status})."
                " They are served on loopback, so it must run on this machine, outside any"
                " container or proxy"
            )
        yield
    finally:
        try:
            await server.line.set_tools(directory, endpoint.name, None)
        except OpencodeError as error:
            log.warning("could not withdraw the Python tools: %s", error)


async def until_started(
    server: Server, directory: str | None, only: str | None = None
) -> dict[str, str]:
    """A turn that began earlier would lack their tools."""

    async def read() -> dict[str, str]:
        statuses = await server.reconnecting.run(lambda: server.line.tool_servers(directory))
        return {name: status for name, status in statuses.items() if only in (None, name)}

    while "pending" in (statuses := await read()).values():
        await asyncio.sleep(POLL)
    if "connected" not in statuses.values():
        return statuses
    await asyncio.sleep(server.line.traits.tools_lag)
    return await read()  # A server that is busy has then had its turn too.
