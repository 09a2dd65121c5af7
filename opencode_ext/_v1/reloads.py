"""Reloading a directory, for new settings or after a dropped connection, if that disturbs nobody.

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

from .._prompt.mcp_server import PYTHON_TOOLS
from .._util.log import log
from .listings import Listings

T = TypeVar("T")

LOAD_WAS_CUT_OFF = 499


class Reloads:
    def __init__(self, api: AsyncClient, listings: Listings) -> None:
        self._api, self._listings = api, listings
        self._tools: set[tuple[str | None, str]] = set()
        """A reload drops these MCP servers, and this client's next prompt adds them again."""
        self._have_lost_asks: set[str] = set()
        self._turns: collections.Counter[str] = collections.Counter()
        self._locks: dict[str, asyncio.Lock] = {}

    def note_tools(self, directory: str | None, name: str, *, are_ours: bool) -> None:
        (self._tools.add if are_ours else self._tools.discard)((directory, name))

    @contextlib.asynccontextmanager
    async def undisturbed(self, directory: str) -> AsyncIterator[None]:
        """Keep the directory from being reloaded for the length of a turn."""
        async with self._locks.get(directory) or contextlib.nullcontext():
            self._turns[directory] += 1
        try:
            yield
        finally:
            self._turns[directory] -= 1
            if not self._turns[directory]:
                del self._turns[directory]

    async def clear_lost_ask(self, directory: str, *, is_suspected: bool) -> None:
        """Reload a directory to clear an ask that the server has lost.

        If the directory is in use, the end of a later turn there tries again.
        """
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

    async def for_new_settings(self, directory: str) -> bool:
        """Reload a directory, which is the only way to change its settings."""
        path = (await self._api.path.get(directory=directory)).directory
        async with self._locks.setdefault(path, asyncio.Lock()):
            return await self._reload(path, "its settings have changed")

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
        return True

    async def _is_in_use(self, directory: str) -> bool:
        """Tell whether a reload would disturb anyone.

        A reload aborts turns, closes terminals, and drops MCP servers that clients added.
        """
        api = self._api
        configured = (await api.config.get(directory=directory)).mcp or {}
        statuses = await api.mcp.status(directory=directory)
        connected = {name for name, each in statuses.items() if each.status == "connected"}
        ours = {name for where, name in self._tools if where == directory}
        return bool(
            self._turns[directory]
            or connected - configured.keys() - ours - {PYTHON_TOOLS}
            or await api.pty.list(directory=directory)
            or await self._listings.busy(directory)
        )
