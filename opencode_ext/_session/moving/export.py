"""Reading a whole conversation from the server."""

import functools
from collections.abc import Sequence
from typing import Any

from ..._turn import metadata_keys
from ..._turn.stored import SessionInfo
from ..._util.tasks import all_of
from ..changes.undo import settled_history
from ..history import busy
from ..session import MAX_PAGE, Session, list_sessions
from ..start.preflight import load
from .format import Export


async def export(session: Session) -> Export:
    """Return the conversation with no secret masked. Raise `ConflictError` during a turn."""
    server = session.server
    folder = await load(server, session.directory, session.id)  # The host also names its keys.
    before = await _idle_state(session)
    ends = {turn.prompt_id: turn.events[-1] for turn in await settled_history(session)}
    sessions = await read_sessions(session)
    if await _idle_state(session) != before:
        raise busy(session.id)
    files = {
        id: (end.result if end.kind == "result" else end.error.partial).changed_files
        for id, end in ends.items()
        if end.kind == "result" or end.kind == "error"
    }
    directory = folder.stands_for.directory if folder.stands_for else session.directory
    return Export(server.adapter.traits.name, directory, sessions, files)


async def read_sessions(session: Session) -> list[dict[str, Any]]:
    """Return the session and its descendants, parents first, as the server stores them."""
    server = session.server

    async def read(info: SessionInfo) -> dict[str, Any]:
        messages = functools.partial(session.read_back, size=MAX_PAGE, of=info.id)
        data = await server.reconnecting.run(lambda: session.adapter.export(info, messages))
        data["info"].get("metadata", {}).pop(metadata_keys.FILES, None)
        return data

    info = await server.reconnecting.run(session.refresh)
    return [await read(each) for each in (info, *await _descendants(session, [info]))]


async def _descendants(session: Session, parents: Sequence[SessionInfo]) -> list[SessionInfo]:
    """Return all sessions below these. Side jobs count, as they are deleted with their parent."""
    listed = await all_of(*(list_sessions(session.server, "children", each.id) for each in parents))
    children = sorted((each for found in listed for each in found), key=lambda each: each.id)
    return [*children, *await _descendants(session, children)] if children else []


async def _idle_state(session: Session) -> object:
    """Return what changes with each turn. Raise `ConflictError` if one is under way."""
    if await session.is_working(with_side_jobs=True):
        raise busy(session.id)
    newest = await session.server.reconnecting.run(session.newest)
    return newest and newest.progress
