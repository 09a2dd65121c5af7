"""Puts the parts of one client together, and takes them down in order."""

import asyncio
import contextlib
import os
from collections.abc import AsyncIterator, Callable

from opencode_api import AsyncClient, models
from opencode_api._runtime import RetryPolicy, closed_error, transport_of

from .._events import HighEvent
from .._prompt.request import RunRequest
from .._run.control import RunControl
from .._run.handle import AsyncRun
from .._run.peers import Peers
from .._server.environment import secrets_of
from .._server.launcher import ServerProcess
from .._session.worktrees import worktree
from .._sse.options import StreamOptions
from .._util.inbox import Inbox
from .._util.log import log, mask_in_log
from .lines import Lines
from .refusals import refusals
from .tool_sets import ToolSets
from .watchers import Watchers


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
        self._lines = Lines(api, options, self._retry)
        self.backend, self.health = self._lines.backend, self._lines.health
        self.peers = Peers()
        self.tool_sets = ToolSets(self.backend, self.masker)
        self.watchers = Watchers(self.masker)
        self._observers: dict[object, Callable[[HighEvent], object]] = {}
        self._runs: set[RunControl] = set()
        self._server: ServerProcess | None = None
        self._closing: asyncio.Task[None] | None = None

    @property
    def has_server(self) -> bool:
        return self._server is not None and self._server.is_ours

    def own(self, server: ServerProcess) -> None:
        self._server = server
        self._lines.choose(server.line)
        self.masker.add(server.secrets)
        self._transport.settings.exit_report = server.exit_report

    def add_observer(self, observer: Callable[[HighEvent], object]) -> Callable[[], None]:
        if not callable(observer):
            raise TypeError(f"on_event must be a function, not {type(observer).__name__}")
        self._observers[key := object()] = observer

        def remove() -> None:
            self._observers.pop(key, None)

        return remove

    def runs_in(self, session_id: str) -> list[RunControl]:
        return [run for run in self._runs if run.session_id == session_id]

    @contextlib.asynccontextmanager
    async def follow(
        self, request: RunRequest, *, is_observed: bool = True
    ) -> AsyncIterator[AsyncRun]:
        control = self.new_run(request, is_observed=is_observed)
        run: AsyncRun = control.shown_as(AsyncRun(control))
        try:
            await self.start(control)
            yield run
        except BaseException as error:
            await control.leave(error)
            raise
        await control.leave()

    @contextlib.asynccontextmanager
    async def subscribe(
        self, session_id: str | None, directory: str | None, *, all_directories: bool
    ) -> AsyncIterator[Inbox[models.Event]]:
        backend = await self.backend()
        async with backend.subscribe(
            session_id, directory, all_directories=all_directories
        ) as inbox:
            yield inbox

    @contextlib.asynccontextmanager
    async def worktree(self, name: str, project: str | None, *, keep: bool) -> AsyncIterator[str]:
        backend = await self.backend()
        async with contextlib.AsyncExitStack() as stack:
            with refusals():
                block = worktree(backend, backend.snapshots, name, project, keep=keep)
                directory = await stack.enter_async_context(block)
            yield directory

    def new_run(self, request: RunRequest, *, is_observed: bool = True) -> RunControl:
        return RunControl(
            request,
            self.backend,
            peers=self.peers,
            masker=self.masker,
            retry=self._retry,
            drain_grace=self._options.drain_grace,
            observers=list(self._observers.values()) if is_observed else [],
        )

    async def start(self, run: RunControl) -> None:
        prompt = run.request.prompt and await run.request.prompt.with_files_read()
        self._transport.pool.check_usable()
        if self._closing:
            raise closed_error()
        self._runs.add(run)
        await run.open(prompt, on_done=lambda: self._runs.discard(run))

    async def abort_runs(self, why: str) -> None:
        await asyncio.gather(*(run.give_up(why) for run in self._runs))

    async def aclose(self) -> None:
        """All but `stop_server`. It goes on in a task of its own if the caller is cancelled."""
        self._transport.pool.check_loop()
        if not self._closing:
            self._closing = asyncio.create_task(self._close(), name="opencode-ext-close")
        if not self._closing.done():
            await asyncio.shield(self._closing)

    def stop_server(self) -> None:
        if self._server:
            self._server.stop()

    async def _close(self) -> None:
        try:
            await self.abort_runs("the run was aborted, since the client is closed")
            await self.watchers.aclose()
            await self.tool_sets.aclose()
            if backend := self._lines.known:
                await backend.aclose(server_is_ours=self.has_server)
        finally:
            await self._api.aclose()
