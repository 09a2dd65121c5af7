"""Finding the session and the turn that a run is about, and knowing when a session is free."""

import asyncio
import itertools
import math
import time

from opencode_api import AsyncClient, OpencodeError, models
from opencode_api._runtime import RetryPolicy

from .._prompt.prompt import Prompt
from .._prompt.request import SessionChoice
from .._run.backend import InvalidRequest
from .._util.log import log
from .fold.judge import STUCK
from .history import is_stored, read_back
from .listings import Listings
from .messages import PROMPT_KEY, RULES_KEY, SIDE_JOB_KEY, reporting_subagent

# How long after its 204 a prompt may still be invisible to REST.
START_LAG = 3.0
# The route has no cursor, and lists 100 sessions by default.
_NO_LIMIT = 2**31 - 1
_POLL = 0.1


class Sessions:
    def __init__(self, api: AsyncClient, listings: Listings, retry: RetryPolicy) -> None:
        self._api, self._listings, self._retry = api, listings, retry
        self._unwatched: dict[str, tuple[str, float]] = {}

    async def all_in(self, directory: str | None, *, roots: bool = False) -> list[models.Session]:
        return await self._api.session.list(
            directory=directory, roots=roots or None, limit=_NO_LIMIT
        )

    async def create(self, choice: SessionChoice, prompt: Prompt) -> models.Session:
        """For a resumable prompt, this gives the session that it made the first time."""
        key = prompt.message_id if prompt.is_resumable else None
        for session in await self.all_in(choice.directory) if key else ():
            if (session.metadata or {}).get(PROMPT_KEY) == key:
                return session
        marks = {PROMPT_KEY: key, RULES_KEY: prompt.permissions, SIDE_JOB_KEY: choice.parent_id}
        return await self._api.session.create(
            directory=choice.directory,
            title=choice.title,
            parent_id=choice.parent_id,
            agent=prompt.agent,
            metadata={name: value for name, value in marks.items() if value} or None,
        )

    async def delete(self, session: models.Session) -> None:
        if not await self._api.session.delete(session.id, directory=session.directory):
            raise OpencodeError(f"the server did not delete session {session.id}")

    def note_unwatched(self, session_id: str, prompt_id: str) -> None:
        """Remember a prompt that nobody follows, since the server is slow to admit to it."""
        self._unwatched = {id: v for id, v in self._unwatched.items() if self._just_posted(id)}
        self._unwatched[session_id] = (prompt_id, time.monotonic())

    async def read(self, session_id: str) -> models.Session:
        """The session, once it shows the agent and the model of a prompt just posted."""
        while prompt_id := self._just_posted(session_id):
            if await is_stored(self._api, session_id, prompt_id):
                break
            await asyncio.sleep(_POLL)
        return await self._api.session.get(session_id)

    async def is_working(self, session: models.Session) -> bool:
        """Whether the session is busy, or is about to be because of a prompt of ours."""
        if prompt_id := self._just_posted(session.id):
            newest = await self._newest(session)
            if not (newest and newest.role == "assistant" and newest.parent_id == prompt_id):
                return True
            self._unwatched.pop(session.id, None)
        return await self._listings.is_busy(session)

    async def wait_until_free(self, session: models.Session) -> None:
        """A prompt to a busy session would join someone else's turn, or be lost at its end."""
        finished: dict[str, float] = {}
        for attempt in itertools.count():
            if not await self._retry.run(lambda: self.is_working(session)):
                return
            if attempt == 0:
                log.info("session %s is busy; waiting for its turn to end", session.id)
            newest = await self._retry.run(lambda: self._newest(session))
            if newest and newest.role == "assistant" and newest.time.completed:
                since = finished.setdefault(newest.id, time.monotonic())
                if time.monotonic() - since >= STUCK:
                    return  # The status is stuck on busy.
            await asyncio.sleep(min(_POLL * (attempt + 1), 1))

    async def latest_prompt(self, session: models.Session) -> str:
        """The ID of the user message that began the current or latest turn."""
        if prompt_id := self._just_posted(session.id):
            return prompt_id
        # A newest message of the user's is a turn that is starting, or a note that wants no reply.
        patience = time.monotonic() + START_LAG
        while (newest := await self._newest(session)) is None or newest.role == "user":
            if time.monotonic() >= patience and not await self._listings.is_busy(session):
                break
            await asyncio.sleep(_POLL)

        search = _PromptSearch()
        await read_back(self._api, session.id, until=search.is_over_at)
        if search.prompt_id is None:
            raise InvalidRequest(f"session {session.id} has no turn to attach to")
        return search.prompt_id

    def _just_posted(self, session_id: str) -> str | None:
        prompt_id, at = self._unwatched.get(session_id, (None, 0.0))
        return prompt_id if time.monotonic() - at < START_LAG else None

    async def _newest(self, session: models.Session) -> models.Message | None:
        messages, _ = await read_back(self._api, session.id, until=lambda message: True, page=1)
        return messages[0].info if messages else None


class _PromptSearch:
    """Walks back from the newest reply to the request that began its turn."""

    def __init__(self) -> None:
        self.prompt_id: str | None = None
        self._posted_at = math.inf

    def is_over_at(self, message: models.MessageWithParts) -> bool:
        info = message.info
        if info.role == "user":
            self._posted_at = info.time.created
            if _continues_a_turn(message, is_answered=info.id == self.prompt_id):
                self.prompt_id = None
            return False
        was_joined = info.finish == "tool-calls" and self._posted_at < (info.time.completed or 0)
        if self.prompt_id is None or was_joined:
            self.prompt_id, self._posted_at = info.parent_id, math.inf
        return info.parent_id != self.prompt_id and not info.summary


def _continues_a_turn(message: models.MessageWithParts, *, is_answered: bool) -> bool:
    if any(part.type == "compaction" and part.auto for part in message.parts):
        return True
    return is_answered and any(map(reporting_subagent, message.parts))
