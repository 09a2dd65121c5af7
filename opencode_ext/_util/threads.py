"""Calling blocking code and users' functions from an event loop."""

import asyncio
import concurrent.futures
import contextlib
import contextvars
import inspect
import queue
import sys
import threading
from collections.abc import Callable, Iterator
from typing import Any, ParamSpec, TypeVar

P = ParamSpec("P")
T = TypeVar("T")

_NAME = "opencode-ext-call"


async def in_thread(function: Callable[..., T], *arguments: Any) -> T:
    """Call a function in a new daemon thread.

    Unlike `asyncio.to_thread`, it takes no place in a bounded pool and never delays exit.
    """
    outcome: concurrent.futures.Future[T] = concurrent.futures.Future()
    context = contextvars.copy_context()
    _start(_settle, outcome, lambda: context.run(function, *arguments))
    return await asyncio.wrap_future(outcome)


async def call_handler(handler: Callable[..., Any], *arguments: Any) -> Any:
    """Call a user's function, plain or async, without blocking the loop or being ended by it."""
    with exits_as_errors():
        if inspect.iscoroutinefunction(handler):
            return await handler(*arguments)
        result = await in_thread(handler, *arguments)
        return await result if inspect.isawaitable(result) else result


@contextlib.contextmanager
def exits_as_errors() -> Iterator[None]:
    """In a task, turn a user's `sys.exit()` and the like into an ordinary error."""
    try:
        yield
    except (Exception, GeneratorExit):
        raise
    except BaseException as error:
        task = asyncio.current_task()
        is_cancelled = isinstance(error, asyncio.CancelledError) and task and task.cancelling()
        on_main_thread = threading.current_thread() is threading.main_thread()
        if is_cancelled or (isinstance(error, KeyboardInterrupt) and on_main_thread):
            raise
        raise _as_error(error) from error


class DaemonExecutor(concurrent.futures.ThreadPoolExecutor):
    """Reuses threads as its base does, but has no bound, never delays exit and works during it.

    The base class is only what asyncio asks of a loop's default executor.
    """

    def __init__(self, name: str = _NAME) -> None:
        self._name = name
        self._jobs: queue.SimpleQueue[Callable[[], None] | None] = queue.SimpleQueue()
        self._idle = threading.Semaphore(0)

    def submit(
        self, function: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs
    ) -> concurrent.futures.Future[T]:
        outcome: concurrent.futures.Future[T] = concurrent.futures.Future()
        if not self._idle.acquire(blocking=False):
            _start(self._work, name=self._name)
        self._jobs.put(lambda: _settle(outcome, lambda: function(*args, **kwargs)))
        return outcome

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = False) -> None:
        self._jobs.put(None)

    def _work(self) -> None:
        while job := self._jobs.get():
            job()
            del job
            self._idle.release()
        self._jobs.put(None)


def _start(target: Callable[..., None], *arguments: Any, name: str = _NAME) -> None:
    threading.Thread(target=target, args=arguments, name=name, daemon=True).start()


def _settle(outcome: concurrent.futures.Future[T], function: Callable[[], T]) -> None:
    # The interpreter aborts if it closes stdin while a daemon thread reads it. This keeps it open.
    _stdin = sys.stdin
    if not outcome.set_running_or_notify_cancel():
        return
    try:
        outcome.set_result(function())
    except BaseException as error:
        is_ordinary = isinstance(error, Exception) and not isinstance(error, StopIteration)
        outcome.set_exception(error if is_ordinary else _as_error(error))


def _as_error(exit: BaseException) -> Exception:
    error = RuntimeError(f"the function raised {exit!r}")
    error.__cause__ = exit
    return error
