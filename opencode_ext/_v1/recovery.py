"""Takes the snapshot that a turn asks for. Its cost follows the turn, not the session."""

import contextlib
from collections.abc import Callable

from opencode_api import AsyncClient, BadRequestError, NotFoundError, models

from .fold.requests import Reconcile, Snapshot
from .history import is_stored, read_back
from .listings import Listings
from .messages import is_subagent, subagent_of


async def take_snapshot(
    api: AsyncClient,
    listings: Listings,
    session: models.Session,
    prompt_id: str,
    request: Reconcile,
    watch: Callable[[str], None],
) -> Snapshot:
    """Raises NotFoundError if the session is gone."""
    timeout = listings.timeout
    messages: list[models.MessageWithParts] = []
    unnamed: list[models.Session] = []
    visited = {session.id}

    async def read(session_id: str, until: Callable[[models.MessageWithParts], bool]) -> None:
        found, whole = await read_back(api, session_id, until=until, timeout=timeout)
        if not whole and not found:
            found = [
                await api.session.message(*ids, timeout=timeout)
                for ids in request.open_messages
                if ids[0] == session_id
            ]
        messages.extend(found)
        for message in found:
            for child in filter(None, map(subagent_of, message.parts)):
                await read_subagent(child, message.info.time.created)
        if since := [m.info.time.created for m in found if _may_hide_a_subagent(m)]:
            for each in await api.session.children(session_id, timeout=timeout):
                if is_subagent(each) and each.time.created >= since[0] and each.id not in visited:
                    unnamed.append(each)
                    await read_subagent(each.id, each.time.created)

    async def read_subagent(session_id: str, since: float) -> None:
        if session_id not in visited:
            visited.add(session_id)
            watch(session_id)  # First, so that nothing falls between the reading and the stream.
            with contextlib.suppress(NotFoundError):
                await read(session_id, lambda message: message.info.time.created < since)

    # Status comes first: if it says idle, what is read after it is final.
    status = (await listings.statuses(session.directory)).get(session.id)
    # Without this check, the search for a prompt that never arrived would read all history.
    stored = request.answered or await is_stored(api, session.id, prompt_id, timeout)
    if stored:
        await read(session.id, lambda message: message.info.id == prompt_id)
    else:
        await api.session.get(session.id, timeout=timeout)

    permissions = None
    # The server cannot list permissions while certain tools wait for one.
    with contextlib.suppress(BadRequestError):
        listed = await listings.permissions(session.directory)
        permissions = [ask for ask in listed if ask.session_id in visited]
    questions = await listings.questions(session.directory)
    return Snapshot(
        status=status,
        prompt_stored=stored,
        messages=messages,
        subagents=unnamed or None,
        permissions=permissions,
        questions=[ask for ask in questions if ask.session_id in visited],
    )


def _may_hide_a_subagent(message: models.MessageWithParts) -> bool:
    """A step under way may even have one whose `task` part is not yet stored."""
    is_open = message.info.role == "assistant" and message.info.time.completed is None
    tasks = (part for part in message.parts if part.type == "tool" and part.tool == "task")
    return is_open or not all(map(subagent_of, tasks))
