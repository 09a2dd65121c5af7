"""One session: reading what the server has of it, and knowing whether it is at work."""

import asyncio
import itertools
import time
from collections.abc import Callable
from functools import partial
from typing import Literal, Self

from opencode_api import NotFoundError, models

from .._adapter import Answer, Unreadable
from .._results import AskRequest
from .._turn import metadata_keys
from .._turn.signals import Granted
from .._turn.stored import Message, SessionInfo
from .._util.log import log
from .._util.tasks import all_of
from .server import Server

FIRST_PAGE, MAX_PAGE = 8, 256
POLL = 0.05
# Seconds for which the server may say busy about a turn that is over.
STUCK = 5.0


class Session:
    """One session as this client knows it.

    All users of a session share one of these, so each sees what another has last read.
    """

    def __init__(self, server: Server, info: SessionInfo, *, is_new: bool) -> None:
        self.server, self.adapter, self.id, self.info = server, server.adapter, info.id, info
        self.turns_ended = 0
        """This client has followed so many of its turns to their ends."""
        self._made_at = info.updated if is_new else None

    @classmethod
    def of(cls, server: Server, info: SessionInfo, *, is_new: bool = False) -> Self:
        session = server.shared(cls).setdefault(info.id, cls(server, info, is_new=is_new))
        session.note(info)
        return session

    @classmethod
    async def find(cls, server: Server, session_id: str) -> Self:
        info = await server.reconnecting.run(lambda: server.adapter.session(session_id, None))
        return cls.of(server, info)

    def note(self, info: SessionInfo) -> None:
        self.info = info

    def note_end_of_turn(self) -> None:
        self._made_at = None
        self.turns_ended += 1

    @property
    def directory(self) -> str:
        return self.info.directory

    @property
    def is_as_made(self) -> bool:
        """Whether this client has made the session, and has seen nobody send it anything since."""
        return self.info.updated == self._made_at

    async def refresh(self, timeout: float | None = None) -> SessionInfo:
        self.info = await self.adapter.session(self.id, timeout)
        return self.info

    async def set_metadata(self, metadata: dict[str, object]) -> None:
        await self.adapter.set_metadata(self.info, metadata)
        self.info = self.info._replace(metadata=metadata)

    async def read_settled(self) -> SessionInfo:
        """Wait until the session shows the agent and the model of a prompt just posted."""
        while (prompt := self.server.just_posted(self.id)) and not await self.has(prompt.id):
            await asyncio.sleep(POLL)
        return await self.refresh()

    # Its messages

    async def has(self, message_id: str) -> bool:
        """Tell whether the server has stored a message.

        The inbox comes first, so that a message is found in one place or the other.
        """
        if any(each.id == message_id for each in await self.adapter.inbox(self.id, None)):
            return True
        return await self.adapter.message(self.id, message_id, None) is not None

    async def read_back(
        self,
        until: Callable[[Message], bool] = lambda message: False,
        *,
        size: int = FIRST_PAGE,
        timeout: float | None = None,
        of: str | None = None,
    ) -> tuple[list[Message], bool]:
        """Read from the newest message back to the first that meets `until`, or to the start.

        Returns the messages, oldest first, and False if it stopped at one that cannot be read.
        """
        newest_first: list[Message] = []
        cursor, largest = None, MAX_PAGE
        while size:
            try:
                page, cursor = await self.adapter.messages(of or self.id, size, cursor, timeout)
            except Unreadable:
                size = largest = size // 2
                continue
            for message in page:
                newest_first.append(message)
                if until(message):
                    return newest_first[::-1], True
            if not cursor:
                return newest_first[::-1], True
            size = min(size * 2, largest)
        return newest_first[::-1], False

    async def all_messages(self, of: str | None = None) -> list[Message]:
        return (await self.server.reconnecting.run(lambda: self.read_back(size=MAX_PAGE, of=of)))[0]

    async def newest(self) -> Message | None:
        messages, _ = await self.read_back(lambda message: True, size=1)
        return messages[0] if messages else None

    # Its asks

    @property
    def grants(self) -> list[Granted]:
        """What has been allowed with "always" in this session.

        A subagent and a side job inherit the metadata, so it names the session.
        """
        stored = self.info.metadata.get(metadata_keys.ALWAYS) or {}
        return [Granted(permission=name, patterns=each) for name, each in stored.get(self.id, ())]

    async def answer(self, request: AskRequest, answer: Answer) -> bool:
        """Answer an ask. It is safe to repeat, since an ask takes one answer and then is gone."""
        if answer == "always" and isinstance(request, models.PermissionRequest):
            await self._grant(request)
            answer = "once"  # The server's own "always" would reach other sessions.
        sending = self.server.retry.run(lambda: self.adapter.answer(self.info, request, answer))
        return await self.server.snapshots.answering(request, sending)

    async def _grant(self, request: models.PermissionRequest) -> None:
        async with self.server.locks["always", self.id]:
            await self.server.retry.run(self.refresh)
            grant = Granted(permission=request.permission, patterns=request.always, but=request.id)
            stored = [[each.permission, each.patterns] for each in (*self.grants, grant)]
            metadata = {**self.info.metadata, metadata_keys.ALWAYS: {self.id: stored}}
            await self.server.retry.run(lambda: self.set_metadata(metadata))
        for turn in [each for each in self.server.turns if each.session_id == self.id]:
            turn.on_event(grant)

    # Its subagents

    async def family(
        self,
        look_below: Callable[[SessionInfo], bool] = lambda child: True,
        timeout: float | None = None,
        *,
        with_side_jobs: bool = False,
    ) -> list[SessionInfo]:
        """List the sessions of all subagents below this one.

        Parents come before their children. Side jobs are runs of their own, so they count only
        if asked for.
        """

        async def below(parent_id: str) -> list[SessionInfo]:
            try:
                listed = await list_sessions(self.server, "children", parent_id, timeout)
            except NotFoundError:
                if parent_id == self.id:
                    raise
                return []
            children = [child for child in listed if with_side_jobs or not child.is_side_job]
            deeper = await all_of(*(below(child.id) for child in children if look_below(child)))
            return children + [each for family in deeper for each in family]

        return await below(self.id)

    async def children(self) -> list[SessionInfo]:
        return await self.family(look_below=lambda child: False)

    # Whether it is at work

    async def is_busy(self) -> bool:
        """Tell whether the session is at work, or is about to be because of a prompt of ours."""
        if prompt := self.server.just_posted(self.id):
            is_stored = await self.adapter.message(self.id, prompt.id, None)
            newest = await self.newest() if is_stored else None
            if not newest or newest.kind not in ("step", "ending"):
                return True
            self.server.note_unwatched(self.id, None)
        return self.id in await self.adapter.busy(self.directory)

    async def is_working(self, *, with_side_jobs: bool = False) -> bool:
        """Say whether it or one of its subagents is busy."""

        async def look() -> bool:
            if await self.is_busy():
                return True
            busy = await self.adapter.busy(self.directory)
            if not busy or self.id in busy:
                return bool(busy)
            return any(each.id in busy for each in await self.family(with_side_jobs=with_side_jobs))

        return await self.server.reconnecting.run(look)

    async def wait_until_free(self, shared_prompt: str | None = None) -> None:
        """Wait for the end of the turn, unless another call has begun it with this prompt.

        A prompt to a busy session would join someone else's turn, or be lost at its end.
        """
        settled_at: dict[str, float] = {}
        retry = self.server.retry
        for attempt in itertools.count():
            if not await retry.run(self.is_busy):
                return
            if shared_prompt is not None and await retry.run(partial(self.has, shared_prompt)):
                return
            if attempt == 0:
                log.info("session %s is busy; waiting for its turn to end", self.id)
            newest = await retry.run(self.newest)
            if newest and newest.is_settled:
                now = time.monotonic()
                if now - settled_at.setdefault(newest.id, now) >= STUCK:
                    return
            await asyncio.sleep(min(POLL * (attempt + 1), 1))


async def list_sessions(
    server: Server,
    scope: Literal["directory", "roots", "project", "children"],
    of: str | None,
    timeout: float | None = None,
) -> list[SessionInfo]:
    found, cursor = await server.adapter.sessions(scope, of, None, timeout)
    while cursor:
        page, cursor = await server.adapter.sessions(scope, of, cursor, timeout)
        found += page
    return found
