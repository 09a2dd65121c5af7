"""The turns of a 1.x session as they begin, for its watchers."""

import itertools

from opencode_api import AsyncClient, models
from opencode_api._runtime import RetryPolicy

from .._backend.timeline import BaseTimeline
from .._backend.turn import StoredPrompt
from .history import read_back
from .sessions import Sessions
from .streams import Streams
from .turn import V1Turn
from .turn_start import TurnStart, first_prompt
from .turns import Turns


class V1Timeline(BaseTimeline[models.Event]):
    def __init__(
        self,
        api: AsyncClient,
        session: models.Session,
        streams: Streams,
        sessions: Sessions,
        turns: Turns,
        retry: RetryPolicy,
    ) -> None:
        super().__init__(session.id, streams.connection(session.directory), turns.live, retry)
        self._api, self._session, self._sessions, self._turns = api, session, sessions, turns
        self._followed: V1Turn | None = None
        self._seen: models.Message | None = None
        """The last message of the turns that are over."""

    async def _find_the_present(self) -> str | None:
        """History is read first, so that a turn that begins meanwhile counts as a new one."""
        latest = TurnStart(for_watcher=True)
        messages, _ = await read_back(self._api, self._session.id, until=latest.is_over_at)
        replies = [message.info for message in messages if message.info.role == "assistant"]
        if not replies:
            return None
        is_open = replies[-1].time.completed is None or replies[-1].finish == "tool-calls"
        is_working = await self._sessions.is_any_working(self._session)
        if not is_working and not (is_open and await self._has_grown(replies[-1])):
            self._seen = replies[-1]
            return self._seen.id
        earlier = itertools.takewhile(lambda each: each.info.id != latest.prompt_id, messages)
        steps = [each.info for each in earlier if each.info.role == "assistant"]
        is_found = any(each.info.id == latest.prompt_id for each in messages)
        self._seen = steps[-1] if steps and is_found else None
        return self._seen.id if self._seen else None

    async def _has_grown(self, newest: models.Message) -> bool:
        messages, _ = await read_back(self._api, self._session.id, until=lambda _: True, page=1)
        return [message.info for message in messages] != [newest]

    async def _next_prompt(self) -> StoredPrompt | None:
        seen = self._seen = (self._followed and self._followed.fold.last_step) or self._seen

        def is_old(message: models.MessageWithParts) -> bool:
            info = message.info  # An undo may have removed that very message.
            return seen is not None and (
                info.id == seen.id or info.time.created < seen.time.created
            )

        messages, _ = await read_back(self._api, self._session.id, until=is_old)
        followed = seen.parent_id if seen and seen.role == "assistant" else None
        found = first_prompt(
            [
                message
                for message in messages
                if not is_old(message) and getattr(message.info, "parent_id", "") != followed
            ]
        )
        return found[1] if found else None

    def _new_turn(self, prompt: StoredPrompt) -> V1Turn:
        self._followed = self._turns.new(
            self._session, prompt, retry=self._retry, backlog=self._hand_over
        )
        return self._followed

    def _may_begin_a_turn(self, event: models.Event) -> bool:
        is_reply = event.type == "message.updated" and event.properties.info.role == "assistant"
        return is_reply or event.type == "session.deleted"

    def _child_in(self, event: models.Event) -> str | None:
        if event.type == "session.created" or event.type == "session.updated":
            return event.properties.session_id
        return None
