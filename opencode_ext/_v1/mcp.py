"""Registering the Python tools with a 1.x server."""

import contextlib
from collections.abc import AsyncIterator

from opencode_api import APITimeoutError, AsyncClient, OpencodeError, models

from .._run.backend import ToolEndpoint
from .._util.log import log

# The server's own limit for a call is a minute.
CALL_TIMEOUT_MS = 24 * 3600 * 1000


@contextlib.asynccontextmanager
async def offer_tools(
    api: AsyncClient, endpoint: ToolEndpoint, directory: str | None
) -> AsyncIterator[None]:
    try:
        await _register(api, endpoint, directory)
        yield
    finally:
        try:
            await api.mcp.disconnect(endpoint.name, directory=directory, timeout=10)
        except OpencodeError as error:
            log.warning("could not withdraw the Python tools: %s", error)


async def _register(api: AsyncClient, endpoint: ToolEndpoint, directory: str | None) -> None:
    config = models.McpRemoteConfig(
        url=endpoint.url, headers=endpoint.headers, oauth=False, timeout=CALL_TIMEOUT_MS
    )
    try:
        statuses = await api.mcp.add(name=endpoint.name, config=config, directory=directory)
    except APITimeoutError as error:
        raise endpoint.unreachable(str(error)) from None
    if (status := statuses[endpoint.name]).status != "connected":
        raise endpoint.unreachable(getattr(status, "error", status.status))
