"""Registering the Python tools with a 2.x server."""

import asyncio
import contextlib
from collections.abc import AsyncIterator

from opencode_api import APITimeoutError, OpencodeError
from opencode_api.v2 import AsyncClient, models

from .._run.backend import ToolEndpoint
from .._util.log import log

CALL_TIMEOUT_MS = 24 * 3600 * 1000
# Seconds. The server offers the tools about 0.1 s after it has connected, and gives no sign of it.
ARRIVAL = 0.4
CONNECT_DEADLINE = 30.0


@contextlib.asynccontextmanager
async def offer_tools(
    api: AsyncClient, endpoint: ToolEndpoint, directory: str | None
) -> AsyncIterator[None]:
    config = models.McpRemoteConfig(
        url=endpoint.url,
        headers=endpoint.headers,
        oauth=False,
        codemode=False,  # Or they could be called only from inside the `execute` tool.
        timeout=models.McpRemoteConfigTimeout(execution=CALL_TIMEOUT_MS),
    )
    try:
        try:
            async with asyncio.timeout(CONNECT_DEADLINE):
                await api.experimental.mcp.add(endpoint.name, config=config, directory=directory)
                await _until_connected(api, endpoint, directory)
        except (APITimeoutError, TimeoutError):
            raise endpoint.unreachable("it did not connect in time") from None
        await asyncio.sleep(ARRIVAL)
        await _until_connected(api, endpoint, directory)  # A busy server has had its turn too.
        yield
    finally:
        try:
            await api.experimental.mcp.remove(endpoint.name, directory=directory, timeout=10)
        except OpencodeError as error:
            log.warning("could not withdraw the Python tools: %s", error)


async def _until_connected(api: AsyncClient, endpoint: ToolEndpoint, directory: str | None) -> None:
    """The reply to adding one is a success even if connecting failed."""
    while True:
        servers = await api.mcp.list(directory=directory)
        status = next((each.status for each in servers if each.name == endpoint.name), None)
        if status and status.status == "connected":
            return
        if not status or status.status != "pending":
            raise endpoint.unreachable(getattr(status, "error", "it is not listed"))
        await asyncio.sleep(0.02)
