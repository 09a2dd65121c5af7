"""OpenTelemetry traces of a client's runs. Needs the `otel` extra."""

import asyncio
import contextvars
import weakref
from collections.abc import Callable

from . import AsyncOpencode, HighEvent, Opencode, __version__
from ._util.extras import needs_extra

with needs_extra("otel"):
    from opentelemetry.trace import TracerProvider, get_tracer

    from ._spans.attributes import Attributes
    from ._spans.run import RunSpans

__all__ = ["instrument"]

_removers: weakref.WeakKeyDictionary[object, Callable[[], None]] = weakref.WeakKeyDictionary()


def instrument(
    oc: Opencode | AsyncOpencode,
    tracer_provider: TracerProvider | None = None,
    content: bool = False,
) -> None:
    """Trace each run that this client begins from now on. A second call replaces the first.

    Args:
        oc: The client, sync or async.
        tracer_provider: Where the spans go. The default is the global provider.
        content: Whether spans hold prompts, answers, and the input and output of tools.
    """
    tracer = get_tracer("opencode_ext", __version__, tracer_provider)
    client = weakref.ref(oc)  # A client that is dropped must still close itself.

    def redact(text: str) -> str | None:
        return owner.redact(text) if (owner := client()) else None

    attributes = Attributes(redact, content=content)
    current: contextvars.ContextVar[RunSpans] = contextvars.ContextVar("opencode_ext.otel")

    async def observe(event: HighEvent) -> None:
        if not (spans := current.get(None)):
            current.set(spans := RunSpans(tracer, attributes))
            if task := asyncio.current_task():  # A loop that shuts down cancels it.
                task.add_done_callback(lambda _: spans.close())
        spans.add(event)

    if remove := _removers.get(oc):
        remove()
    _removers[oc] = oc.add_observer(observe)
