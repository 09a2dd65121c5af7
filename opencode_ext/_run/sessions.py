"""Finding the session and the turn that a run is about."""

import asyncio
import itertools
import time

from opencode_api import AsyncClient, NotFoundError, OpencodeError, models
from opencode_api._settings import resolve_directory

from .._history import read_back
from .._log import log
from .._options import RunOptions
from .._preflight import Unacceptable
from .._prompt import Prompt
from .._turn.state import STUCK
from .shared import START_LAG, Shared

ALL = 2**31 - 1
"""A `limit` that lists every session: the route has no cursor, and 100 is its default."""
_KEY = "opencode_ext.message_id"
_POLL = 0.1


async def find_turn(
    shared: Shared, prompt: Prompt | None, options: RunOptions
) -> tuple[models.Session, str]:
    """A run's session, and the ID of the prompt that begins its turn."""
    if prompt:
        return await _session_for(shared, prompt, options), prompt.message_id
    session = await shared.api.session.get(options.get("session_id") or "")
    return session, await _latest_prompt(shared, session)


async def _session_for(shared: Shared, prompt: Prompt, options: RunOptions) -> models.Session:
    """The session to prompt, made only once the prompt has passed its checks."""
    api = shared.api
    directory = resolve_directory(options.get("directory"))
    if session_id := options.get("session_id"):
        session = await api.session.get(session_id)
        await shared.preflight.check(prompt, session.directory, session)
        return session

    if parent_id := options.get("parent_id"):
        parent = await api.session.get(parent_id)
        directory = directory or parent.directory
    directory = directory or shared.settings.directory
    await shared.preflight.check(prompt, directory, None)
    # The same call again must find the session that the first one made.
    if key := options.get("message_id"):
        for session in await api.session.list(directory=directory, limit=ALL):
            if (session.metadata or {}).get(_KEY) == key:
                return session
    session = await api.session.create(
        directory=directory,
        title=options.get("title"),
        parent_id=parent_id,
        metadata={_KEY: key} if key else None,
    )
    shared.stream._learn(directory, session.directory)
    shared.check_version(session.version)
    return session


async def delete_session(api: AsyncClient, session: models.Session) -> None:
    if not await api.session.delete(session.id, directory=session.directory):
        raise OpencodeError(f"the server did not delete session {session.id}")


async def discard_session(shared: Shared, session: models.Session, patience: float) -> None:
    """Delete an ephemeral session. A failure must not replace the run's own outcome."""
    try:
        async with asyncio.timeout(patience):
            await shared.persistently(lambda: delete_session(shared.api, session))
    except NotFoundError:
        pass
    except (OpencodeError, TimeoutError) as error:
        log.error("could not delete the ephemeral session %s: %r", session.id, error)


async def is_working(shared: Shared, session: models.Session) -> bool:
    """Whether the session is busy, or is about to be because of a prompt of ours."""
    if fired := shared.just_fired(session.id):
        newest = await _newest(shared, session)
        answered = newest and newest.role == "assistant" and newest.parent_id == fired
        if not answered:
            return True
        shared.forget_fired(session.id)
    return await shared.is_busy(session.id, session.directory)


async def wait_until_free(shared: Shared, session: models.Session) -> None:
    """A prompt to a busy session would join someone else's turn, or be lost at its end."""
    finished: dict[str, float] = {}
    for attempt in itertools.count():
        if not await shared.persistently(lambda: is_working(shared, session)):
            return
        if attempt == 0:
            log.info("session %s is busy; waiting for its turn to end", session.id)
        newest = await shared.persistently(lambda: _newest(shared, session))
        if newest and newest.role == "assistant" and newest.time.completed:
            since = finished.setdefault(newest.id, time.monotonic())
            if time.monotonic() - since >= STUCK:
                return  # The status is stuck on busy.
        await asyncio.sleep(min(_POLL * (attempt + 1), 1))


async def _latest_prompt(shared: Shared, session: models.Session) -> str:
    """The ID of the user message that began the current or latest turn."""
    if fired := shared.just_fired(session.id):
        return fired
    # A newest message of the user's is a turn that is starting, or a note that wants no reply.
    patience = time.monotonic() + START_LAG
    while (newest := await _newest(shared, session)) is None or newest.role == "user":
        if time.monotonic() >= patience and not await shared.is_busy(session.id, session.directory):
            break
        await asyncio.sleep(_POLL)

    search = _PromptSearch()
    await read_back(shared.api, session.id, until=search.is_over_at)
    if search.prompt_id is None:
        raise Unacceptable(f"session {session.id} has no turn to attach to")
    return search.prompt_id


class _PromptSearch:
    """Walks back from the newest reply to its prompt, and on past automatic compactions."""

    def __init__(self) -> None:
        self.prompt_id: str | None = None

    def is_over_at(self, message: models.MessageWithParts) -> bool:
        info = message.info
        if any(part.type == "compaction" and part.auto for part in message.parts):
            self.prompt_id = None
        if info.role == "user":
            return False
        self.prompt_id = self.prompt_id or info.parent_id
        return info.parent_id != self.prompt_id and not info.summary


async def _newest(shared: Shared, session: models.Session) -> models.Message | None:
    messages, _ = await read_back(shared.api, session.id, until=lambda message: True, page=1)
    return messages[0].info if messages else None
