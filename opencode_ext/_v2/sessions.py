"""Finding the session and the turn that a run is about, and knowing when a session is free."""

import asyncio
import hashlib
import itertools
import time

import attrs

from opencode_api import NotFoundError
from opencode_api._runtime import RetryPolicy, transport_of
from opencode_api.v2 import AsyncClient, models

from .._backend.opening import marks_for, may_have_arrived
from .._backend.turn import StoredPrompt
from .._ids import new_session_id
from .._prompt.prompt import Prompt
from .._prompt.request import SessionChoice
from .._run.backend import InvalidRequest
from .._util.log import log
from .fold.requests import Place
from .history import descendants, has_message, read_back
from .stored_turns import latest_turns

# Seconds for which a prompt may be in the inbox before its session shows as active.
START_LAG = 3.0
_POLL = 0.05


class Sessions:
    def __init__(self, api: AsyncClient, retry: RetryPolicy) -> None:
        self.reconnecting = attrs.evolve(retry, applies_to=may_have_arrived)
        """For before a turn has begun, when a server that is not there is an error at once."""
        self._api, self._retry = api, retry
        self._unwatched: dict[str, tuple[StoredPrompt, float]] = {}
        self._locations: dict[str | None, models.LocationPublicInfo] = {}

    async def get(self, session_id: str) -> models.SessionInfo:
        return await self.reconnecting.run(lambda: self._api.session.get(session_id))

    async def location(self, directory: str | None) -> models.LocationPublicInfo:
        path = transport_of(self._api).settings.location(directory)
        if path not in self._locations:
            try:
                found = await self.reconnecting.run(lambda: self._api.location.get(directory=path))
            except NotFoundError:
                raise InvalidRequest(
                    f"the directory does not exist on the server: {path}"
                ) from None
            self._locations[path] = self._locations[found.directory] = found
        return self._locations[path]

    async def create(
        self, choice: SessionChoice, prompt: Prompt, directory: str
    ) -> models.SessionInfo:
        """We choose the ID, so that the request can be repeated, and a key finds its session."""
        digest = hashlib.sha256(f"{directory}\0{prompt.message_id}".encode(errors="replace"))
        id = f"ses_{digest.hexdigest()[:26]}" if prompt.is_resumable else new_session_id()
        return await self.reconnecting.run(
            lambda: self._api.session.create(
                id=id,
                directory=directory,
                title=choice.title,
                parent_id=choice.parent_id,
                agent=prompt.agent,
                metadata=marks_for(choice, prompt),
            )
        )

    async def place_of(self, session: models.SessionInfo, *, has_history: bool) -> Place:
        directory, children = session.location.directory, []
        if has_history:
            children = await descendants(self._api, session.id, look_below=lambda _: False)
        active = await self._api.session.active() if children else {}
        return Place(
            directory=directory,
            root=(await self.location(directory)).project.directory,
            subagents=[child.id for child in children],
            working=[child.id for child in children if child.id in active],
        )

    async def has(self, session_id: str, message_id: str) -> bool:
        """Posting a message again would begin an empty execution, which reports success."""
        inbox = await self._api.session.inbox.list(session_id)
        is_parked = any(each.type != "unknown" and each.id == message_id for each in inbox)
        return is_parked or await has_message(self._api, session_id, message_id)

    def note_unwatched(self, session_id: str, prompt: StoredPrompt) -> None:
        self._unwatched = {
            id: each for id, each in self._unwatched.items() if self._just_posted(id)
        }
        self._unwatched[session_id] = (prompt, time.monotonic())

    async def is_working(self, session_id: str) -> bool:
        if prompt := self._just_posted(session_id):
            if not await has_message(self._api, session_id, prompt.id):
                return True
            self._unwatched.pop(session_id, None)
        return session_id in await self._api.session.active()

    async def is_any_working(self, session_id: str) -> bool:
        """As `is_working`, for the session and its subagents."""
        if await self.is_working(session_id):
            return True
        active = await self._api.session.active()
        family = await descendants(self._api, session_id) if active else []
        return session_id in active or any(child.id in active for child in family)

    async def wait_until_free(self, session_id: str) -> None:
        """A prompt to a busy session would join someone else's turn."""
        for attempt in itertools.count():
            if not await self._retry.run(lambda: self.is_working(session_id)):
                return
            if attempt == 0:
                log.info("session %s is busy; waiting for its turn to end", session_id)
            await asyncio.sleep(min(_POLL * (attempt + 1), 1))

    async def latest_prompt(self, session_id: str) -> StoredPrompt:
        """The request that began the current or latest turn."""
        if prompt := self._just_posted(session_id):
            return prompt
        while await self.is_working(session_id):  # Its prompt may not be delivered yet.
            newest = await read_back(self._api, session_id, until=lambda _: True, page=1)
            if newest and newest[0].type != "idle":
                break
            await asyncio.sleep(_POLL)
        if turns := await latest_turns(self._api, session_id, count=1, as_runs=True):
            return StoredPrompt(turns[-1].prompt_id, getattr(turns[-1].events[0], "text", ""))
        raise InvalidRequest(f"session {session_id} has no turn to attach to")

    def _just_posted(self, session_id: str) -> StoredPrompt | None:
        prompt, at = self._unwatched.get(session_id, (None, 0.0))
        return prompt if time.monotonic() - at < START_LAG else None
