"""Tasks that do not outlive their owner, and locks."""

import asyncio
import weakref
from collections.abc import Awaitable, Callable, Coroutine
from typing import Any, TypeVar

T = TypeVar("T")

# Seconds to wait for a cancelled task: a user's handler may swallow the cancellation.
CANCEL_PATIENCE = 2.0


class Tasks:
    """A set of background tasks that can be cancelled together.

    A TaskGroup will not do: any task may leave a run, and a failure must cancel nothing.
    """

    def __init__(self, on_error: Callable[[BaseException], None]) -> None:
        self._running: set[asyncio.Task[Any]] = set()
        self._on_error = on_error

    def start(self, work: Coroutine[Any, Any, T]) -> asyncio.Task[T]:
        return self.adopt(asyncio.create_task(work, name="opencode-ext-run"))

    def adopt(self, task: asyncio.Task[T]) -> asyncio.Task[T]:
        self._running.add(task)
        task.add_done_callback(self._done)
        return task

    async def settle(self) -> None:
        if self._running:
            await asyncio.wait(self._running)

    async def finish(self, grace: float = 0) -> None:
        """Give the tasks `grace` seconds to end, and cancel the rest."""
        try:
            if self._running and grace:
                await asyncio.wait(self._running, timeout=grace)
        finally:
            for task in self._running:
                task.cancel()
        if self._running:
            _, deaf = await asyncio.wait(self._running, timeout=CANCEL_PATIENCE)
            self._running -= deaf

    def _done(self, task: asyncio.Task[Any]) -> None:
        self._running.discard(task)
        if not task.cancelled() and (error := task.exception()):
            self._on_error(error)


async def all_of(*requests: Awaitable[Any]) -> list[Any]:
    """Await requests side by side, and return their results.

    Each is carried out even if another fails, and none outlives the call.
    """
    outcomes = await asyncio.gather(*requests, return_exceptions=True)
    for outcome in outcomes:
        if isinstance(outcome, BaseException):
            raise outcome
    return outcomes


async def to_the_end(work: Coroutine[Any, Any, T]) -> T:
    """Await work that must not be cut short, and only then let a cancellation take effect."""
    task, cancellation = asyncio.create_task(work, name="opencode-ext-run"), None
    import anyio

    with anyio.CancelScope(shield=True):  # The sync client cancels through anyio, again and again.
        while not task.done():
            try:
                await asyncio.wait([task])
            except asyncio.CancelledError as error:
                cancellation = error
    if cancellation:
        raise cancellation from (None if task.cancelled() else task.exception())
    return task.result()


class Locks:
    """One lock for each key that is in use."""

    def __init__(self) -> None:
        self._locks: weakref.WeakValueDictionary[object, asyncio.Lock] = (
            weakref.WeakValueDictionary()
        )

    def __getitem__(self, key: object) -> asyncio.Lock:
        return self._locks.setdefault(key, asyncio.Lock())
