"""Reading a session's messages, around a fault of the server.

A user message with a `format` fails the server's validation of its own reply, so any reply
that holds one is a 400, unless the reply is a page with more before it. Smaller and smaller
pages therefore reach every message but a session's very first.
"""

from collections.abc import Callable

from opencode_api import AsyncClient, BadRequestError, NotFoundError, models

MAX_PAGE = 256


async def read_back(
    api: AsyncClient,
    session_id: str,
    *,
    until: Callable[[models.MessageWithParts], bool] = lambda message: False,
    page: int = 8,
    timeout: float | None = None,
) -> tuple[list[models.MessageWithParts], bool]:
    """Read from the newest message back to the first that meets `until`, or to the start.

    Returns the messages, oldest first, and False if it stopped at one that cannot be read.
    """
    newest_first: list[models.MessageWithParts] = []
    cursor, largest = None, MAX_PAGE
    while page:
        try:
            reply = await api.session.with_raw_response.messages(
                session_id, limit=page, before=cursor, timeout=timeout
            )
        except BadRequestError:
            page = largest = page // 2
            continue
        for message in reversed(reply.parse()):
            newest_first.append(message)
            if until(message):
                return newest_first[::-1], True
        if not (cursor := reply.headers.get("x-next-cursor")):
            return newest_first[::-1], True
        page = min(page * 2, largest)
    return newest_first[::-1], False


async def is_stored(
    api: AsyncClient, session_id: str, message_id: str, timeout: float | None = None
) -> bool:
    try:
        await api.session.message(session_id, message_id, timeout=timeout)
    except NotFoundError:
        return False
    except BadRequestError:
        pass  # It is there, and has a format.
    return True
