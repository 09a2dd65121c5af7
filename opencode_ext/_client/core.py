"""Puts the parts of one client together, and takes them down in order."""

import asyncio
import os
from collections.abc import AsyncIterator

from opencode_api import AsyncClient, models
from opencode_api._runtime import RetryPolicy, closed_error, transport_of

from .._host.launch.environment import secrets_of
from .._host.launch.launcher import ServerProcess
from .._run.runs import Runs
from .._run.watchers import Watchers
from .._session.changes.worktrees import Keep, worktree
from .._session.refusals import refusing_block
from .._session.server import Server
from .._session.session import Session
from .._sse.stream_options import StreamOptions
from .._sse.subscription import subscribed
from .._util.inbox import Inbox
from .._util.log import log, mask_in_log
from .detection import VersionDetector
from .tool_sets import ToolSets


class Core:
    def __init__(self, api: AsyncClient, options: StreamOptions) -> None:
        self._api, self._transport, self._options = api, transport_of(api), options
        self.masker = self._transport.settings.masker
        self.masker.add(secrets_of(os.environ))
        mask_in_log(self.masker)
        self._retry = RetryPolicy(
            min_delay=options.backoff_min,
            max_delay=max(options.backoff_min, min(options.backoff_max, 1.0)),
            max_time=options.reconnect_timeout,
            log=log,
        )
        self._detector = VersionDetector(api, options, self._retry)
        self.health = self._detector.health
        self.runs = Runs(self.server, self._check_open, self.masker, options.drain_grace)
        self.tool_sets = ToolSets(self.server, self.masker)
        self.watchers = Watchers(self.masker)
        self._server: ServerProcess | None = None
        self._closing: asyncio.Task[None] | None = None

    @property
    def has_server(self) -> bool:
        return self._server is not None and self._server.is_ours

    async def server(self) -> Server:
        await self._transport.revive()
        return await self._detector.server()

    def own(self, server: ServerProcess) -> None:
        self._server = server
        self._detector.note_launched(server.major)
        server.bind(self._transport.settings)

    @refusing_block
    async def subscribe(
        self, session_id: str | None, directory: str | None, *, all_directories: bool
    ) -> AsyncIterator[Inbox[models.Event]]:
        server, limit = await self.server(), self._options.max_pending_events
        server.require("events")
        if session_id is not None and not all_directories:
            directory = (await Session.find(server, session_id)).directory
        connection = server.adapter.connection(directory, everywhere=all_directories)
        async with subscribed(connection, session_id, limit, everywhere=all_directories) as events:
            yield events

    @refusing_block
    async def worktree(
        self, name: str, project: str | None, *, base: str | None, keep: Keep
    ) -> AsyncIterator[str]:
        async with worktree(await self.server(), name, project, base=base, keep=keep) as directory:
            yield directory

    async def aclose(self) -> None:
        """Close everything but the server. Closing goes on even if the caller is cancelled."""
        self._transport.pool.check_loop()
        if not self._closing:
            self._closing = asyncio.create_task(self._close(), name="opencode-ext-close")
        if not self._closing.done():
            await asyncio.shield(self._closing)

    def stop_server(self) -> None:
        if self._server:
            self._server.stop()

    def _check_open(self) -> None:
        self._transport.pool.check_usable()
        if self._closing:
            raise closed_error()

    async def _close(self) -> None:
        try:
            await self.runs.give_up("the run was aborted, since the client is closed")
            await self.watchers.aclose()
            await self.tool_sets.aclose()
            if server := self._detector.known:
                if server.channel:
                    await server.channel.aclose()
                await server.adapter.aclose(server_is_ours=self.has_server)
        finally:
            await self._api.aclose()
