"""Finding the session and the turn that a run is about, and knowing when a session is free."""

import asyncio
import itertools
import re
import time
import weakref

import attrs

from opencode_api import AsyncClient, OpencodeError, models
from opencode_api._runtime import RetryPolicy

from .._backend.opening import marks_for, may_have_arrived
from .._backend.turn import StoredPrompt
from .._prompt.prompt import Prompt
from .._prompt.request import SessionChoice
from .._run.backend import InvalidRequest
from .._run.fold import marks
from .._util.log import log
from .fold.judge import START_LAG, STUCK
from .history import is_stored, read_back
from .lineage import descendants
from .listings import Listings, busy_among
from .turn_start import TurnStart

# The route has no cursor, and lists 100 sessions by default.
_NO_LIMIT = 2**31 - 1
_POLL = 0.1
_FORK_TITLE = re.compile(r" \(fork #\d+\)$")


class Sessions:
    def __init__(self, api: AsyncClient, listings: Listings, retry: RetryPolicy) -> None:
        self._api, self._listings, self._retry = api, listings, retry
        self.reconnecting = attrs.evolve(retry, applies_to=may_have_arrived)
        """For before a turn has begun, when a server that is not there is an error at once."""
        self._unwatched: dict[str, tuple[StoredPrompt, float]] = {}
        self._creating: weakref.WeakValueDictionary[str, asyncio.Lock] = (
            weakref.WeakValueDictionary()
        )

    async def get(self, session_id: str) -> models.Session:
        return await self.reconnecting.run(lambda: self._api.session.get(session_id))

    async def all_in(self, directory: str | None, *, roots: bool = False) -> list[models.Session]:
        return await self._api.session.list(
            directory=directory, roots=roots or None, limit=_NO_LIMIT
        )

    async def create(self, choice: SessionChoice, prompt: Prompt) -> models.Session:
        """For a resumable prompt, every call gives the one session that was made first."""
        if not prompt.is_resumable:
            return await self._create_once(choice, prompt)
        async with self._creating.setdefault(prompt.message_id, asyncio.Lock()):
            if found := await self.reconnecting.run(lambda: self._made_for(choice, prompt)):
                return found
            made = await self._create_once(choice, prompt)
            first = await self._retry.run(lambda: self._made_for(choice, prompt)) or made
        if first.id != made.id:  # Another process had the same key at the same time.
            await self.delete(made)
        return first

    async def _create_once(self, choice: SessionChoice, prompt: Prompt) -> models.Session:
        attempts = self.reconnecting.begin()
        while True:
            try:
                return await self._api.session.create(
                    directory=choice.directory,
                    title=choice.title,
                    parent_id=choice.parent_id,
                    agent=prompt.agent,
                    metadata=marks_for(choice, prompt),
                )
            except OpencodeError as error:
                if not may_have_arrived(error):
                    raise
                if made := await self._retry.run(lambda: self._made_for(choice, prompt)):
                    return made
                if not attempts.may_follow(error):
                    raise
            await asyncio.sleep(attempts.next_delay())

    async def _made_for(self, choice: SessionChoice, prompt: Prompt) -> models.Session | None:
        """A fork copies the metadata, and the server marks its title."""
        marked = [
            session
            for session in await self.all_in(choice.directory)
            if (session.metadata or {}).get(marks.PROMPT) == prompt.message_id
            and (session.title == choice.title or not _FORK_TITLE.search(session.title))
        ]
        return min(marked, key=lambda session: (session.time.created, session.id), default=None)

    async def delete(self, session: models.Session) -> None:
        if not await self._api.session.delete(session.id, directory=session.directory):
            raise OpencodeError(f"the server did not delete session {session.id}")

    def note_unwatched(self, session_id: str, prompt: StoredPrompt) -> None:
        """Remember a prompt that nobody follows, since the server is slow to admit to it."""
        self._unwatched = {id: v for id, v in self._unwatched.items() if self._just_posted(id)}
        self._unwatched[session_id] = (prompt, time.monotonic())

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

    async def is_any_working(self, session: models.Session) -> bool:
        """As `is_working`, for the session and its subagents."""
        if await self.is_working(session):
            return True
        busy = busy_among(await self._listings.statuses(session.directory))
        family = await descendants(self._api, session.id) if busy else []
        return any(each.id in busy for each in [session, *family])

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

    async def latest_prompt(self, session: models.Session) -> StoredPrompt:
        """The user message that began the current or latest turn."""
        if self._just_posted(session.id):
            return self._unwatched[session.id][0]
        # A newest message of the user's is a turn that is starting, or a note that wants no reply.
        patience = time.monotonic() + START_LAG
        while (newest := await self._newest(session)) is None or newest.role == "user":
            if time.monotonic() >= patience and not await self._listings.is_busy(session):
                break
            await asyncio.sleep(_POLL)

        search = TurnStart()
        await read_back(self._api, session.id, until=search.is_over_at)
        if not search.found:
            raise InvalidRequest(f"session {session.id} has no turn to attach to")
        return search.found

    def _just_posted(self, session_id: str) -> str | None:
        prompt, at = self._unwatched.get(session_id, (None, 0.0))
        return prompt.id if prompt and time.monotonic() - at < START_LAG else None

    async def _newest(self, session: models.Session) -> models.Message | None:
        messages, _ = await read_back(self._api, session.id, until=lambda message: True, page=1)
        return messages[0].info if messages else None
