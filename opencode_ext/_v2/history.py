"""Reading a session's messages and its descendants, both of which come in pages."""

import asyncio
from collections.abc import Callable

from opencode_api import NotFoundError
from opencode_api.v2 import AsyncClient, models

from .._run.fold import marks

FIRST_PAGE, MAX_PAGE = 16, 200


async def read_back(
    api: AsyncClient,
    session_id: str,
    *,
    until: Callable[[models.SessionMessageInfo], bool] = lambda message: False,
    page: int = FIRST_PAGE,
    timeout: float | None = None,
) -> list[models.SessionMessageInfo]:
    """From the newest message back to the first that meets `until`. Returns the oldest first."""
    newest_first: list[models.SessionMessageInfo] = []
    cursor = None
    while True:
        messages = await api.session.message.list(
            session_id, limit=page, cursor=cursor, timeout=timeout
        )
        for message in messages:
            newest_first.append(message)
            if until(message):
                return newest_first[::-1]
        if len(messages) < page or not (cursor := messages.next):
            return newest_first[::-1]
        page = min(page * 2, MAX_PAGE)


async def has_message(
    api: AsyncClient, session_id: str, message_id: str, timeout: float | None = None
) -> bool:
    try:
        await api.session.message.get(session_id, message_id, timeout=timeout)
    except NotFoundError as error:
        if error.type != "MessageNotFoundError":
            raise
        return False
    return True


async def list_sessions(
    api: AsyncClient,
    *,
    directory: str | None = None,
    parent_id: str | None = None,
    project: str | None = None,
    timeout: float | None = None,
) -> list[models.SessionInfo]:
    found: list[models.SessionInfo] = []
    page = await api.session.list(
        directory=directory, parent_id=parent_id, project=project, limit=MAX_PAGE, timeout=timeout
    )
    while len(page) == MAX_PAGE and page.next:
        found += page
        page = await api.session.list(cursor=page.next, limit=MAX_PAGE, timeout=timeout)
    return found + page


async def descendants(
    api: AsyncClient,
    session_id: str,
    *,
    look_below: Callable[[models.SessionInfo], bool] = lambda child: True,
    timeout: float | None = None,
) -> list[models.SessionInfo]:
    """Parents come before their children. Side jobs are runs of their own, and are left out."""
    listed = await list_sessions(api, parent_id=session_id, timeout=timeout)
    children = [each for each in listed if not marks.is_side_job(each.metadata, each.parent_id)]
    deeper = (
        descendants(api, child.id, look_below=look_below, timeout=timeout)
        for child in filter(look_below, children)
    )
    return children + [each for family in await asyncio.gather(*deeper) for each in family]
