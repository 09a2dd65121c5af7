"""Crossing between threads and event loops."""

import asyncio
import concurrent.futures
import contextvars
import inspect
import threading
from collections.abc import Callable, Coroutine
from typing import Any, TypeVar

T = TypeVar("T")


async def in_thread(function: Callable[..., T], *arguments: Any) -> T:
    """Unlike `asyncio.to_thread`, takes no place in a bounded pool and never delays exit."""
    outcome: concurrent.futures.Future[T] = concurrent.futures.Future()
    outcome.set_running_or_notify_cancel()

    def work() -> None:
        try:
            outcome.set_result(function(*arguments))
        except StopIteration as error:  # A future cannot carry it.
            outcome.set_exception(RuntimeError(repr(error)))
        except BaseException as error:
            outcome.set_exception(error)

    context = contextvars.copy_context()
    threading.Thread(target=context.run, args=[work], name="opencode-ext-call", daemon=True).start()
    return await asyncio.wrap_future(outcome)


async def call_handler(handler: Callable[..., Any], *arguments: Any) -> Any:
    """Call a user's function, plain or async, without blocking the loop."""
    if inspect.iscoroutinefunction(handler):
        return await handler(*arguments)
    result = await in_thread(handler, *arguments)
    return await result if inspect.isawaitable(result) else result


class Portal:
    """An event loop on a thread of its own, for blocking callers."""

    def __init__(self) -> None:
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(
            target=self._loop.run_forever, name="opencode-ext-loop", daemon=True
        )
        self._thread.start()

    @property
    def closed(self) -> bool:
        return self._loop.is_closed()

    def call(self, coroutine: Coroutine[Any, Any, T]) -> T:
        """Block until it is done. On Ctrl-C, cancel it and wait for its clean-up."""
        if self.closed or threading.current_thread() is self._thread:
            coroutine.close()
            raise RuntimeError(
                "the client is closed"
                if self.closed
                else "an async handler cannot call the sync client: make it a plain function"
            )
        tasks: list[asyncio.Task[T]] = []
        done = threading.Event()

        def start() -> None:
            tasks.append(self._loop.create_task(coroutine))
            tasks[0].add_done_callback(lambda _: done.set())

        self._loop.call_soon_threadsafe(start)
        try:
            # In slices: Windows cannot interrupt an endless wait, and another thread may close us.
            while not done.wait(0.5) and not self.closed:
                pass
        except BaseException:
            self._loop.call_soon_threadsafe(lambda: tasks[0].cancel())
            done.wait()
            raise
        if not done.is_set():
            coroutine.close()
            raise RuntimeError("the client is closed")
        return tasks[0].result()

    def close(self) -> None:
        self.call(_wind_down())
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()


async def _wind_down() -> None:
    """Release the callers that other threads still have waiting."""
    others = asyncio.all_tasks() - {asyncio.current_task()}
    for task in others:
        task.cancel()
    await asyncio.gather(*others, return_exceptions=True)
    loop = asyncio.get_running_loop()
    await loop.shutdown_asyncgens()
    await loop.shutdown_default_executor()
