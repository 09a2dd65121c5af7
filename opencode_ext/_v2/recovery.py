"""Takes the snapshot that a turn asks for. Its cost follows the turn, not the session."""

import contextlib
import math
from collections.abc import Callable

from opencode_api import NotFoundError
from opencode_api.v2 import AsyncClient, models

from .fold.inputs import id_of, subagent_of_a_command, time_of
from .fold.requests import Snapshot, Stored
from .history import descendants, has_message, read_back


async def take_snapshot(
    api: AsyncClient,
    session_id: str,
    prompt_id: str,
    watch: Callable[[str], None],
    timeout: float,
) -> Snapshot:
    """Raises NotFoundError if the session is gone."""
    # In this order, what has ended is final, and a message is found in one place or the other.
    active = await api.session.active(timeout=timeout)
    inbox = await api.session.inbox.list(session_id, timeout=timeout)
    messages: list[models.SessionMessageInfo] = []
    parked = (each for each in inbox if each.type != "unknown" and each.id == prompt_id)
    since = next((each.time.created for each in parked), math.inf)
    if await has_message(api, session_id, prompt_id, timeout):
        messages = await read_back(
            api, session_id, until=lambda m: id_of(m) == prompt_id, timeout=timeout
        )
        since = min(since, time_of(messages[0]))
        if early := subagent_of_a_command(messages):
            with contextlib.suppress(NotFoundError):
                since = min(since, (await api.session.get(early, timeout=timeout)).time.created)
    elif since < math.inf:  # An ending since then says why it is parked.
        messages = await read_back(
            api, session_id, until=lambda m: time_of(m) < since, timeout=timeout
        )

    def is_recent(child: models.SessionInfo) -> bool:
        return max(child.time.updated, child.time.idle or 0) >= since or child.id in active

    family = await descendants(api, session_id, look_below=is_recent, timeout=timeout)
    snapshot = Snapshot(
        active=[id for id in (session_id, *(child.id for child in family)) if id in active],
        inbox=inbox,
        subagents=list(filter(is_recent, family)),
        stored=[Stored(session_id=session_id, messages=messages)],
        permissions=[],
        forms=[],
    )
    for child in snapshot.subagents:
        watch(child.id)  # First, so that nothing falls between the reading and the stream.
        with contextlib.suppress(NotFoundError):
            theirs = await read_back(
                api, child.id, until=lambda m: time_of(m) < since, timeout=timeout
            )
            snapshot.stored.append(Stored(session_id=child.id, messages=theirs))
    for each in snapshot.stored:
        with contextlib.suppress(NotFoundError):
            snapshot.permissions += await api.session.permission.list(
                each.session_id, timeout=timeout
            )
            snapshot.forms += await api.session.form.list(each.session_id, timeout=timeout)
    return snapshot
