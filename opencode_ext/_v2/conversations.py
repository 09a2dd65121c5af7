"""What can be done to a 2.x session as a whole."""

import asyncio
import itertools
from collections.abc import Sequence

from opencode_api import ConflictError
from opencode_api._runtime import RetryPolicy
from opencode_api.v2 import AsyncClient, models

from .._backend.turn import StoredPrompt
from .._events import AskEvent
from .._ids import new_message_id
from .._results import AskRequest, FileChange
from .._run.backend import Answer, InvalidRequest
from .._run.feed import PastTurn
from .._run.fold import marks
from .._run.fold.asks import event_for
from .._session.past import place_of
from .asks import pending_permissions, pending_questions, send_answer
from .changes import servers_diff
from .fold.inputs import id_of
from .history import MAX_PAGE, descendants, read_back
from .preflight import until_loaded
from .sessions import Sessions
from .stored_turns import Splitter
from .timeline import V2Timeline
from .turns import Turns


class V2Conversation:
    def __init__(
        self,
        api: AsyncClient,
        session: models.SessionInfo,
        sessions: Sessions,
        turns: Turns,
        retry: RetryPolicy,
    ) -> None:
        self.id, self.directory = session.id, session.location.directory
        self._api, self._session, self._sessions = api, session, sessions
        self._turns, self._retry = turns, retry

    def timeline(self) -> V2Timeline:
        return V2Timeline(self._api, self._session, self._sessions, self._turns, self._retry)

    async def history(self) -> list[PastTurn]:
        was_working, messages = await self.is_working(), await self._messages()
        family = await self._sessions.reconnecting.run(lambda: descendants(self._api, self.id))
        read = await asyncio.gather(*(self._stored(child.id) for child in family))
        theirs = {child.id: each for child, each in zip(family, read, strict=True)}
        is_working = was_working or (
            bool(messages)
            and messages[-1].type != "idle"
            and (await self.is_working() or await self._messages() != messages)
        )
        place = await self._sessions.place_of(self._session, has_history=False)
        turns = Splitter(self.id, place, family, theirs).turns(messages, is_working=is_working)
        return list(turns)

    async def is_working(self) -> bool:
        return await self._sessions.reconnecting.run(lambda: self._sessions.is_any_working(self.id))

    async def pending(self) -> list[AskEvent]:
        asks: list[AskRequest] = []
        for id in (self.id, *(child.id for child in await descendants(self._api, self.id))):
            asks += [
                *await pending_permissions(self._api, id),
                *await pending_questions(self._api, id),
            ]
        return [event_for(ask, ask.tool.message_id if ask.tool else "") for ask in asks]

    async def answer(self, request: AskRequest, answer: Answer) -> bool:
        return await self._retry.run(
            lambda: send_answer(self._api, request, answer, self._turns.timeout)
        )

    async def is_in_git(self) -> bool:
        await until_loaded(self._api, self.directory)
        return (await self._api.vcs.get(directory=self.directory)).provider == "git"

    async def servers_diff(self, turns: Sequence[PastTurn]) -> list[FileChange]:
        root = (await self._sessions.location(self.directory)).project.directory
        return await servers_diff(self._api, self.id, root, turns)

    async def message_ids(self) -> tuple[list[str], str | None]:
        revert = (await self._sessions.get(self.id)).revert
        return [*map(id_of, await self._stored(self.id))], revert.message_id if revert else None

    async def drop_messages(self, message_ids: Sequence[str]) -> None:
        revert, retry = self._api.session.revert, self._sessions.reconnecting
        await retry.run(lambda: revert.stage(self.id, message_id=message_ids[0], files=False))
        await retry.run(lambda: revert.commit(self.id))

    async def fork(self, after: str | None) -> str:
        session, is_working = await self._sessions.get(self.id), await self.is_working()
        messages = await self._messages()
        cut = session.revert.message_id if session.revert else None
        if after:
            turns = list(Splitter(self.id).turns(messages, as_runs=True))
            later = turns[place_of(after, turns, self.id) + 1 :]
            if is_working and not later:
                raise ConflictError(f"the turn {after} has not ended yet", 409)
            cut = later[0].prompt_id if later else cut
        elif is_working and (turns := list(Splitter(self.id).turns(messages, as_runs=True))):
            cut = turns[-1].prompt_id
        api = self._api.session
        fork = await api.fork(self.id, before=cut)
        await api.update(
            fork.id, metadata=marks.of_a_fork(session.metadata), permissions=session.permissions
        )
        if session.agent and session.agent != fork.agent:
            await api.switch_agent(fork.id, agent=session.agent)
        if session.model and session.model != fork.model:
            await api.switch_model(fork.id, model=session.model)
        return fork.id

    async def compact(self) -> None:
        await self._sessions.wait_until_free(self.id)
        if not await self._api.session.message.list(self.id, type="assistant", limit=1):
            raise InvalidRequest(f"session {self.id} has no history to compact")
        request = StoredPrompt(new_message_id(), "")
        await self._retry.run(lambda: self._api.session.compact(self.id, id=request.id))
        self._sessions.note_unwatched(self.id, request)

    async def delete(self) -> None:
        await self._api.session.remove(self.id)

    async def _messages(self) -> list[models.SessionMessageInfo]:
        revert = (await self._sessions.get(self.id)).revert
        undone = revert.message_id if revert else None
        return list(
            itertools.takewhile(lambda each: id_of(each) != undone, await self._stored(self.id))
        )

    async def _stored(self, session_id: str) -> list[models.SessionMessageInfo]:
        return await self._sessions.reconnecting.run(
            lambda: read_back(self._api, session_id, page=MAX_PAGE)
        )
