"""The one place where a refusal, ours or the host's, becomes the error that callers know."""

import contextlib
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import AbstractAsyncContextManager
from typing import ParamSpec, TypeVar

from opencode_api import APIError

from .._errors import InvalidRequest, without_a_turn
from .._host.protocol import REFUSED

P = ParamSpec("P")
T = TypeVar("T")


def refusal_in(error: BaseException) -> str | None:
    """Return the reason, if this error says that what the caller asks for will not be done."""
    if isinstance(error, APIError) and error.type == REFUSED:
        return error.message
    return str(error) if isinstance(error, InvalidRequest) else None


@contextlib.contextmanager
def refusals(session_id: str = "") -> Iterator[None]:
    """Raise a refusal in the block as a `RunError`."""
    try:
        yield
    except (InvalidRequest, APIError) as error:
        if (why := refusal_in(error)) is None:
            raise
        raise without_a_turn("invalid_request", why, session_id) from None


def refusing_block(
    generator: Callable[P, AsyncIterator[T]],
) -> Callable[P, AbstractAsyncContextManager[T]]:
    """Make a context manager, as `asynccontextmanager` does, that is entered under `refusals`.

    What the caller's own code raises in the block stays as it is.
    """

    @contextlib.asynccontextmanager
    async def block(*arguments: P.args, **options: P.kwargs) -> AsyncIterator[T]:
        async with contextlib.AsyncExitStack() as stack:
            with refusals():
                inner = contextlib.asynccontextmanager(generator)(*arguments, **options)
                value = await stack.enter_async_context(inner)
            yield value

    return block
