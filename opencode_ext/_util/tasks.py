"""The background tasks of one run, none of which outlives it."""

import asyncio
from collections.abc import Callable, Coroutine
from typing import Any, TypeVar

T = TypeVar("T")

# Seconds to wait for a cancelled task: a user's handler may swallow the cancellation.
CANCEL_PATIENCE = 2.0


class Tasks:
    """Not a TaskGroup: a run may be left from any task, and a failure must not cancel the rest."""

    def __init__(self, on_error: Callable[[BaseException], None]) -> None:
        self._running: set[asyncio.Task[Any]] = set()
        self._on_error = on_error

    def start(self, work: Coroutine[Any, Any, T]) -> asyncio.Task[T]:
        return self.adopt(asyncio.create_task(work, name="opencode-ext-run"))

    def adopt(self, task: asyncio.Task[T]) -> asyncio.Task[T]:
        self._running.add(task)
        task.add_done_callback(self._done)
        return task

    async def finish(self, grace: float = 0) -> None:
        """Give them `grace` seconds to end, and cancel the rest."""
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
