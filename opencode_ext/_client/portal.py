"""The sync client's event loop: anyio's blocking portal, on a thread that starts on first use."""

from __future__ import annotations

import asyncio
import atexit
import concurrent.futures
import contextlib
import os
import sys
import threading
import warnings
import weakref
from collections.abc import Awaitable, Callable, Coroutine, Iterator
from contextlib import AbstractAsyncContextManager
from typing import TYPE_CHECKING, Any, TypeVar

from opencode_api._runtime import closed_error

from .._util.log import log, note_caller
from .._util.tasks import CANCEL_PATIENCE
from .._util.threads import DaemonExecutor
from . import backend

if TYPE_CHECKING:
    from anyio.from_thread import BlockingPortal


T = TypeVar("T")


class Portal:
    """The sync client's way to its event loop.

    The client and all that it hands out hold this. It closes when the last of them goes.
    """

    def __init__(self, core: backend.Core, close_api: Callable[[], None]) -> None:
        self._thread = _LoopThread(core, close_api)
        self._finalizer = weakref.finalize(self, _close_abandoned, self._thread)
        self._finalizer.atexit = False

    def call(self, function: Callable[..., Awaitable[T]], *arguments: Any) -> T:
        """Run an async function on the loop's thread, and wait for it. Ctrl-C cancels it."""
        note_caller()
        future = self._thread.submit(function, *arguments)
        try:
            while True:
                with contextlib.suppress(TimeoutError):  # Windows cannot interrupt an endless wait.
                    future.exception(0.5)
                    break
        except concurrent.futures.CancelledError:
            raise closed_error() from None
        finally:
            future.cancel()
        try:
            return future.result()
        finally:
            del future  # Or it, the error and this frame would keep each other alive.

    @contextlib.contextmanager
    def enter(
        self, block: AbstractAsyncContextManager[Any], face: Callable[[Any], T]
    ) -> Iterator[T]:
        """Enter an async block from sync code, and yield `face` of its value."""
        stack = contextlib.AsyncExitStack()
        try:
            yield face(self.call(stack.enter_async_context, block))
        finally:
            self.clean_up(stack.aclose)

    def clean_up(self, function: Callable[..., Coroutine[Any, Any, Any]], *arguments: Any) -> None:
        """Call the exit of a block, which the garbage collector may cause on any thread."""
        if self._thread.is_current:
            self._thread.spawn(function(*arguments))
        elif self._thread.is_usable:
            try:
                self.call(function, *arguments)
            except RuntimeError:
                if self._thread.is_usable:
                    raise

    def close(self) -> None:
        self._finalizer.detach()
        self._thread.close(wait=True)


def _close_abandoned(thread: _LoopThread) -> None:
    thread.close(wait=False)
    warnings.warn("an Opencode client was not closed", ResourceWarning, stacklevel=3)


class _LoopThread:
    """The thread with the loop. It takes no lock to close, as `__del__` may do that at any time."""

    _loop: asyncio.AbstractEventLoop

    def __init__(self, core: backend.Core, close_api: Callable[[], None]) -> None:
        self._core, self._close_api = core, close_api
        self._thread: threading.Thread | None = None
        self._pid: int | None = None
        self._starting = threading.Lock()
        self._portal: concurrent.futures.Future[BlockingPortal] = concurrent.futures.Future()
        self._is_closed = False
        self._closing = asyncio.Event()
        self._submitting: list[None] = []
        """This has an entry for each thread that hands a call over. The loop must outlast them."""
        self._spawned: set[asyncio.Task[Any]] = set()

    @property
    def is_current(self) -> bool:
        return threading.current_thread() is self._thread

    @property
    def is_usable(self) -> bool:
        return not self._is_closed and self._is_reachable

    @property
    def _is_reachable(self) -> bool:
        """Whether the thread can run. It is gone in a forked child, and frozen during the exit."""
        return self._pid in (None, os.getpid()) and not sys.is_finalizing()

    def submit(
        self, function: Callable[..., Awaitable[T]], *arguments: Any
    ) -> concurrent.futures.Future[T]:
        if self._pid not in (None, os.getpid()):
            raise RuntimeError(
                "this client was in use before the process forked: make one client for each process"
            )
        if self.is_current:
            raise RuntimeError(
                "an async handler cannot call the sync client: make it a plain function"
            )
        self._submitting.append(None)
        try:
            if not self.is_usable:
                raise closed_error()
            if not self._portal.done():
                self._start()
            return self._portal.result().start_task_soon(function, *arguments)
        finally:
            self._submitting.pop()

    def spawn(self, work: Coroutine[Any, Any, Any]) -> None:
        task = self._loop.create_task(work)
        self._spawned.add(task)
        task.add_done_callback(self._spawned.discard)

    def close(self, *, wait: bool) -> None:
        self._is_closed = True
        if not self._is_reachable:
            self._close_api()
        elif not self._thread:
            self._release()
        else:
            with contextlib.suppress(RuntimeError):  # The loop has ended already.
                self._loop.call_soon_threadsafe(self._closing.set)
            if wait and not self.is_current and self._thread.is_alive():
                self._thread.join()

    def _start(self) -> None:
        from anyio.from_thread import BlockingPortal

        self._pid = os.getpid()
        with self._starting:
            if not self._thread:
                self._loop = asyncio.new_event_loop()
                self._loop.set_default_executor(DaemonExecutor())
                self._thread = threading.Thread(
                    target=self._run, args=[BlockingPortal], name="opencode-ext-loop", daemon=True
                )
                try:
                    self._thread.start()
                except RuntimeError:  # The system has no thread to give.
                    self._thread = None
                    self._loop.close()
                    raise
                atexit.register(self._abort_runs)

    def _run(self, new_portal: Callable[[], BlockingPortal]) -> None:
        try:
            with contextlib.closing(self._loop):
                main = self._loop.create_task(self._serve(new_portal))
                while not main.done():
                    try:
                        self._loop.run_until_complete(main)
                    except (SystemExit, KeyboardInterrupt):
                        log.exception("a task of an async handler tried to exit")
        finally:
            atexit.unregister(self._abort_runs)
            self._release()

    async def _serve(self, new_portal: Callable[[], BlockingPortal]) -> None:
        async with new_portal() as portal:
            self._portal.set_result(portal)
            if not self._is_closed:
                await self._closing.wait()
            try:
                await self._core.aclose()
            finally:
                while self._submitting:
                    await asyncio.sleep(0.001)
                await portal.stop(cancel_remaining=True)
        if left_over := asyncio.all_tasks() - {asyncio.current_task()}:
            for task in left_over:
                task.cancel()
            await asyncio.wait(left_over, timeout=CANCEL_PATIENCE)
        await self._loop.shutdown_asyncgens()

    def _release(self) -> None:
        self._close_api()
        self._core.stop_server()

    def _abort_runs(self) -> None:
        """Abort the runs at exit. The client stays open, since a later exit handler may use it."""
        if self.is_usable:
            self.submit(
                self._core.runs.give_up, "the run was aborted, since the process exits"
            ).result()
        else:
            self.close(wait=True)
