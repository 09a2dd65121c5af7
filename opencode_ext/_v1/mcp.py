"""Registering the Python tools with a 1.x server."""

import contextlib
from collections.abc import AsyncIterator

from opencode_api import APITimeoutError, AsyncClient, OpencodeError, models

from .._run.backend import ToolEndpoint
from .._util.log import log

# The server's own limit for a call is a minute.
CALL_TIMEOUT_MS = 24 * 3600 * 1000


class PythonTools:
    def __init__(self, api: AsyncClient) -> None:
        self._api = api
        self._offered: dict[str, ToolEndpoint] = {}
        """By the server's spelling of the directory."""

    @contextlib.asynccontextmanager
    async def offering(self, endpoint: ToolEndpoint, directory: str | None) -> AsyncIterator[None]:
        path = (await self._api.path.get(directory=directory)).directory
        try:
            await _register(self._api, endpoint, path)
            self._offered[path] = endpoint
            yield
        finally:
            self._offered.pop(path, None)
            try:
                await self._api.mcp.disconnect(endpoint.name, directory=path, timeout=10)
            except OpencodeError as error:
                log.warning("could not withdraw the Python tools: %s", error)

    def names_in(self, directory: str) -> set[str]:
        return {self._offered[directory].name} if directory in self._offered else set()

    async def offer_again(self, directory: str) -> None:
        if endpoint := self._offered.get(directory):
            await _register(self._api, endpoint, directory)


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
