"""Reading what the server has stored of a turn. The cost follows the turn, not the session."""

import contextlib
import math
from collections.abc import Callable

from opencode_api import NotFoundError

from .._adapter import Reading
from .._turn.effects import Reconcile
from .._turn.stored import Message, SessionInfo, first_subagent
from .session import Session


async def read_turn(
    session: Session, prompt_id: str, request: Reconcile, watch: Callable[[str], None]
) -> Reading | None:
    """Read what the server has stored of a turn, or return None if the turn was undone.

    It raises `NotFoundError` if the session is gone.
    """
    adapter, timeout = session.adapter, session.server.brief_timeout

    async def read(id: str, until: Callable[[Message], bool]) -> tuple[list[Message], bool]:
        found, is_whole = await session.read_back(until, timeout=timeout, of=id)
        for ids in request.open_messages if not (is_whole or found) else ():
            found += filter(None, [await adapter.message(*ids, timeout)] if ids[0] == id else [])
        return found, is_whole

    async def add(child: SessionInfo) -> None:
        watch(child.id)  # First, so that nothing falls between the reading and the stream.
        with contextlib.suppress(NotFoundError):
            reading.messages[child.id], _ = await read(child.id, lambda each: each.created < since)
            reading.subagents.append(child)

    def is_recent(child: SessionInfo) -> bool:
        return child.updated >= since or child.id in busy

    # In this order, what has ended is final, and a message is found in one place or the other.
    busy, inbox = await adapter.busy(session.directory), await adapter.inbox(session.id, timeout)
    since = next((each.created for each in inbox if each.id == prompt_id), math.inf)
    # Without this check, the search for a prompt that never arrived would read all history.
    is_stored = (
        request.is_begun or await adapter.message(session.id, prompt_id, timeout) is not None
    )
    own: list[Message] = []
    if is_stored:
        own, is_whole = await read(session.id, lambda each: each.id == prompt_id)
        if is_whole and not any(prompt_id in (each.id, each.parent_id) for each in own):
            return None
        since = min(since, own[0].created) if own else since
        if early := first_subagent(own):
            with contextlib.suppress(NotFoundError):
                since = min(since, (await adapter.session(early, timeout)).created)
    elif since < math.inf:  # An ending since then says why the prompt still waits.
        own, _ = await read(session.id, lambda each: each.created < since)
    else:
        await session.refresh(timeout)
    reading = Reading(busy, inbox, is_stored, [], {session.id: own})
    for child in filter(is_recent, await session.family(is_recent, timeout)):
        await add(child)
    # A call can also resume a session that does not descend from this one.
    tried = {session.id}
    while (
        named := {id for each in reading.messages.values() for m in each for id in m.subagents}
        - tried
    ):
        tried |= named
        for id in named.difference(reading.messages):
            with contextlib.suppress(NotFoundError):
                await add(await adapter.session(id, timeout))
    return reading
