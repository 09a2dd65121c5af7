"""Serves a conversation to any front end that speaks AG-UI. It needs the extra `ag-ui`."""

from ._util.extras import needs_extra

with needs_extra("ag-ui"):
    from starlette.requests import Request
    from starlette.responses import JSONResponse, Response

    from ._ag_ui.exchange import Exchange
    from ._ag_ui.response import EventResponse
    from ._ag_ui.run_input import Refusal, read_input

from . import AsyncConversation

__all__ = ["respond"]


async def respond(
    request: Request,
    chat: AsyncConversation,
    *,
    abort_after: float = 900,
    max_request_bytes: int = 16 * 2**20,
) -> Response:
    """Answer one AG-UI request from this conversation, with a stream of the protocol's events.

    The request's newest user message becomes a prompt, once however often it is sent. An ask ends
    the response as an interrupt, which the next request resumes. A bad request gets a 4xx.

    Args:
        request: The request, from Starlette or FastAPI.
        chat: The conversation. It is for you to check that the sender may use it.
        abort_after: Seconds for which a turn goes on, or waits for an answer, with no browser.
        max_request_bytes: The largest body, which holds the front end's whole history.
    """
    if not isinstance(chat, AsyncConversation):
        raise TypeError(f"chat must be an AsyncConversation, not {type(chat).__name__}")
    for name, limit in (("abort_after", abort_after), ("max_request_bytes", max_request_bytes)):
        if not limit > 0:
            raise ValueError(f"{name} must be positive, not {limit}")
    try:
        exchange = Exchange(chat, await read_input(request, max_request_bytes), abort_after)
        await exchange.begin()
    except Refusal as refusal:
        return JSONResponse({"detail": refusal.cause}, refusal.status)
    return EventResponse(exchange.events())
