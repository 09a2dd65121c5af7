"""Takes the snapshot that a turn asks for. Its cost follows the turn, not the session."""

import contextlib
import math
from collections.abc import Callable

from opencode_api import AsyncClient, BadRequestError, NotFoundError, models

from .fold.requests import Reconcile, Snapshot
from .history import is_stored, read_back
from .lineage import descendants
from .listings import Listings, busy_among
from .messages import subagent_of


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
    subagents: dict[str, models.Session] = {}

    async def read(session_id: str, until: Callable[[models.MessageWithParts], bool]) -> None:
        found, whole = await read_back(api, session_id, until=until, timeout=timeout)
        if not whole and not found:
            found = [
                await api.session.message(*ids, timeout=timeout)
                for ids in request.open_messages
                if ids[0] == session_id
            ]
        messages.extend(found)

    async def read_subagents(since: float) -> None:
        def is_recent(child: models.Session) -> bool:
            return child.time.updated >= since or child.id in busy

        async def read_subagent(child: models.Session) -> None:
            subagents[child.id] = child
            watch(child.id)  # First, so that nothing falls between the reading and the stream.
            with contextlib.suppress(NotFoundError):
                await read(child.id, lambda message: message.info.time.created < since)

        family = await descendants(api, session.id, look_below=is_recent, timeout=timeout)
        for child in filter(is_recent, family):
            await read_subagent(child)
        # `task` can also resume a session that does not descend from this one.
        for message in messages:
            for child_id in filter(None, map(subagent_of, message.parts)):
                if child_id != session.id and child_id not in subagents:
                    with contextlib.suppress(NotFoundError):
                        await read_subagent(await api.session.get(child_id, timeout=timeout))

    # Status comes first: if it says idle, what is read after it is final.
    statuses = await listings.statuses(session.directory)
    busy = busy_among(statuses)
    # Without this check, the search for a prompt that never arrived would read all history.
    stored = request.answered or await is_stored(api, session.id, prompt_id, timeout)
    has_plugins = restarted = None
    if stored:
        await read(session.id, lambda message: message.info.id == prompt_id)
        await read_subagents(messages[0].info.time.created if messages else math.inf)
        if messages and session.id not in busy:
            # The server has no boot time, but stamps a project when it loads its directory.
            project = await api.project.current(directory=session.directory, timeout=timeout)
            restarted = project.time.updated > max(each.info.time.created for each in messages)
    else:
        await api.session.get(session.id, timeout=timeout)
        config = await api.config.get(directory=session.directory, timeout=timeout)
        has_plugins = bool(config.plugin)

    ours, permissions = {session.id, *subagents}, None
    # The server cannot list permissions while certain tools wait for one.
    with contextlib.suppress(BadRequestError):
        listed = await listings.permissions(session.directory)
        permissions = [ask for ask in listed if ask.session_id in ours]
    questions = await listings.questions(session.directory)
    return Snapshot(
        status=statuses.get(session.id),
        prompt_stored=stored,
        messages=messages,
        subagents=list(subagents.values()) or None,
        working=[id for id in subagents if id in busy] or None,
        permissions=permissions,
        questions=[ask for ask in questions if ask.session_id in ours],
        restarted=restarted,
        has_plugins=has_plugins,
    )
