"""Reloading a directory that a dropped connection has broken, if that disturbs nobody.

The server cannot list permissions while certain ones are pending, so if a gap swallowed the event
with such an ask's ID, nobody can answer it. And if a request is cut off while the server first
loads something of a directory's, it answers 499 from then on. Only a reload cures either.
"""

import asyncio
import collections
import contextlib
import functools
from collections.abc import AsyncIterator, Awaitable, Callable
from typing import TypeVar

from opencode_api import APIError, AsyncClient, BadRequestError, models

from .._line import ToolEndpoint
from .._util.log import log
from .listings import Listings

T = TypeVar("T")

LOAD_WAS_CUT_OFF = 499
# The server's own limit for a call of a tool is a minute.
CALL_TIMEOUT_MS = 24 * 3600 * 1000


class Reloads:
    def __init__(self, api: AsyncClient, listings: Listings) -> None:
        self._api, self._listings = api, listings
        self._tools: dict[str | None, dict[str, tuple[ToolEndpoint, str]]] = {}
        """A reload drops the MCP servers that we have added, so we keep them here."""
        self._have_lost_asks: set[str] = set()
        self._turns: collections.Counter[str] = collections.Counter()
        self._locks: dict[str, asyncio.Lock] = {}

    def tool_statuses(self, directory: str | None) -> dict[str, str]:
        return {name: status for name, (_, status) in self._tools.get(directory, {}).items()}

    async def set_tools(self, directory: str | None, name: str, to: ToolEndpoint | None) -> None:
        if not to:
            self._tools.get(directory, {}).pop(name, None)
            await self._api.mcp.disconnect(name, directory=directory, timeout=10)
            return
        config = models.McpRemoteConfig(
            url=to.url, headers=to.headers, oauth=False, timeout=CALL_TIMEOUT_MS
        )
        status = (await self._api.mcp.add(name=name, config=config, directory=directory))[name]
        self._tools.setdefault(directory, {})[name] = to, getattr(status, "error", status.status)

    @contextlib.asynccontextmanager
    async def undisturbed(self, directory: str) -> AsyncIterator[None]:
        """For the length of a turn."""
        async with self._locks.get(directory) or contextlib.nullcontext():
            self._turns[directory] += 1
        try:
            yield
        finally:
            self._turns[directory] -= 1
            if not self._turns[directory]:
                del self._turns[directory]

    async def clear_lost_ask(self, directory: str, *, is_suspected: bool) -> None:
        """If the directory is in use, the end of a later turn there tries again."""
        if is_suspected:
            self._have_lost_asks.add(directory)
        if directory not in self._have_lost_asks:
            return
        async with self._locks.setdefault(directory, asyncio.Lock()):
            try:
                await self._listings.asks(directory, models.PermissionRequest)
            except BadRequestError:
                if not await self._reload(directory, "a permission there cannot be listed"):
                    return
            self._have_lost_asks.discard(directory)

    async def once_loaded(self, operation: Callable[..., Awaitable[T]], directory: str | None) -> T:
        read = functools.partial(operation, directory=directory)
        try:
            return await read()
        except APIError as error:
            if error.status != LOAD_WAS_CUT_OFF:
                raise
        path = (await self._api.path.get(directory=directory)).directory
        async with self._locks.setdefault(path, asyncio.Lock()):
            try:
                return await read()  # Another run may have cured it.
            except APIError as error:
                is_same = error.status == LOAD_WAS_CUT_OFF
                if not (is_same and await self._reload(path, "its loading was cut off")):
                    raise
        return await read()

    async def _reload(self, directory: str, why: str) -> bool:
        api = self._api
        if await self._is_in_use(directory):
            log.warning("%s needs oc.api.instance.dispose(), as %s, but is in use", directory, why)
            return False
        log.warning("reloading %s, as %s", directory, why)
        loaded_at = (await api.project.current(directory=directory)).time.updated
        await api.instance.dispose(directory=directory)
        async with asyncio.timeout(self._listings.timeout):  # The reply comes before the work.
            while (await api.project.current(directory=directory)).time.updated == loaded_at:
                await asyncio.sleep(0.05)
        for name, (endpoint, _) in list(self._tools.get(directory, {}).items()):
            await self.set_tools(directory, name, endpoint)
        return True

    async def _is_in_use(self, directory: str) -> bool:
        """A reload aborts turns, closes terminals, and drops MCP servers that clients added."""
        api = self._api
        configured = (await api.config.get(directory=directory)).mcp or {}
        statuses = await api.mcp.status(directory=directory)
        connected = {name for name, each in statuses.items() if each.status == "connected"}
        return bool(
            self._turns[directory]
            or connected - configured.keys() - self.tool_statuses(directory).keys()
            or await api.pty.list(directory=directory)
            or await self._listings.busy(directory)
        )
