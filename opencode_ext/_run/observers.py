"""Calling `on_event`, in order, without holding the run up."""

import inspect
from collections.abc import Callable, Sequence
from typing import Any

from .._events import HighEvent
from .._util.log import log
from .._util.threads import call_handler, in_thread
from .queue import EventQueue


async def observe(events: EventQueue, observer: Callable[[HighEvent], Any]) -> None:
    """Pass events to an observer until the queue closes. Its failures are only logged."""
    while batch := await events.batch():
        # One thread for each batch, since one for each delta would cost more than the run does.
        is_async = inspect.iscoroutinefunction(observer)
        left: Sequence[Any] = batch if is_async else await in_thread(_call_plainly, observer, batch)
        for item in left:
            try:
                await (call_handler(observer, item) if is_async else item)
            except Exception:
                log.exception("on_event failed")


def _call_plainly(observer: Callable[[HighEvent], Any], batch: Sequence[HighEvent]) -> list[Any]:
    """Call an observer with each event, and return what a wrapped async one has left to await."""
    results = []
    for event in batch:
        try:
            results.append(observer(event))
        except BaseException:
            log.exception("on_event failed")
    return [result for result in results if inspect.isawaitable(result)]
