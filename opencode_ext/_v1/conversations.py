"""What can be done to a 1.x session as a whole."""

import asyncio
import functools
import itertools
from collections.abc import Sequence

from opencode_api import AsyncClient, ConflictError, models
from opencode_api._runtime import RetryPolicy

from .._events import AskEvent
from .._prompt.prompt import Prompt
from .._results import AskRequest, FileChange
from .._run.backend import Answer, InvalidRequest
from .._run.feed import PastTurn
from .._run.fold import marks
from .._run.fold.asks import event_for
from .._session.past import as_runs, place_of
from .asks import list_permissions, send_answer
from .changes import TEXT_MODE, servers_diff
from .history import MAX_PAGE, read_back
from .lineage import descendants
from .listings import Listings, busy_among
from .prompts import settings_of, touch
from .rules import SessionRules
from .sessions import Sessions
from .stored_turns import Subagents, stored_turns
from .streams import Streams
from .timeline import V1Timeline
from .turns import Turns


class V1Conversation:
    def __init__(
        self,
        api: AsyncClient,
        session: models.Session,
        *,
        streams: Streams,
        listings: Listings,
        sessions: Sessions,
        turns: Turns,
        retry: RetryPolicy,
    ) -> None:
        self.id, self.directory = session.id, session.directory
        self._api, self._session, self._streams, self._listings = api, session, streams, listings
        self._sessions, self._turns, self._retry = sessions, turns, retry

    async def apply(self, defaults: Prompt) -> None:
        session = await self._sessions.get(self.id)
        if not await self._sessions.is_working(session):
            settings = (await settings_of(self._api, session)).overridden_by(defaults)
            await (await SessionRules.read(self._api, session, defaults, settings)).enforce()

    def timeline(self) -> V1Timeline:
        return V1Timeline(
            self._api, self._session, self._streams, self._sessions, self._turns, self._retry
        )

    async def history(self) -> list[PastTurn]:
        # Status comes first: if it says idle, a turn that was begun by then is whole.
        is_working = await self.is_working()
        messages = await self._messages()
        family = await descendants(self._api, self.id)
        read = await asyncio.gather(*(self._stored(child.id) for child in family))
        subagents = Subagents(family, [message for each in read for message in each])
        is_working = is_working or (_is_open(messages) and await self._has_moved_on(messages))
        return list(stored_turns(messages, subagents, is_working=is_working))

    async def is_working(self) -> bool:
        return await self._sessions.is_any_working(self._session)

    async def pending(self) -> list[AskEvent]:
        """The asks of an aborted step stay listed, and are left out."""
        family = {self.id, *(child.id for child in await descendants(self._api, self.id))}
        waiting = family & busy_among(await self._listings.statuses(self.directory))
        if not waiting:
            return []
        listed: list[AskRequest] = [
            *await list_permissions(self._api, self.directory),
            *await self._listings.questions(self.directory),
        ]
        events = []
        for ask in (ask for ask in listed if ask.session_id in waiting):
            messages, _ = await read_back(self._api, ask.session_id, until=_is_step, page=1)
            if not ask.tool or ask.tool.message_id == messages[0].info.id:
                events.append(event_for(ask, messages[0].info.id))
        return events

    async def answer(self, request: AskRequest, answer: Answer) -> bool:
        return await self._retry.run(
            lambda: send_answer(self._api, request, answer, self.directory, self._listings.timeout)
        )

    async def is_in_git(self) -> bool:
        return (await self._api.project.current(directory=self.directory)).vcs == "git"

    async def servers_diff(self, turns: Sequence[PastTurn]) -> list[FileChange]:
        return await servers_diff(self._api, self.id, turns)

    async def message_ids(self) -> tuple[list[str], str | None]:
        revert = (await self._sessions.get(self.id)).revert
        return [
            each.info.id for each in await self._stored(self.id)
        ], revert.message_id if revert else None

    async def drop_messages(self, message_ids: Sequence[str]) -> None:
        for id in reversed(message_ids):
            await self._sessions.reconnecting.run(
                functools.partial(
                    self._api.session.delete_message, self.id, id, directory=self.directory
                )
            )

    async def fork(self, after: str | None) -> str:
        session, is_working = await self._sessions.get(self.id), await self.is_working()
        everything = await self._stored(self.id)
        kept = _not_undone(everything, session)
        turns = list(stored_turns(kept, Subagents(), is_working=is_working))
        if after:
            last, *later = as_runs(turns[place_of(after, turns, self.id) :])
            if is_working and not later:
                raise ConflictError(f"the turn {after} has not ended yet", 409)
            kept = kept[: _place_of(last.messages[-1], kept) + 1]
        elif is_working and turns:
            kept = kept[: _place_of(turns[-1].messages[0], kept)]
        if any(each.info.role == "user" and each.info.format for each in kept):
            raise InvalidRequest(
                f"opencode 1.x cannot fork a turn with output=: {TEXT_MODE}, or fork before it"
            )
        cut = everything[len(kept)].info.id if len(kept) < len(everything) else None
        fork = await self._api.session.fork(self.id, message_id=cut, directory=self.directory)

        # The server has copied the marks of our session, and neither its rules nor its agent.
        metadata = marks.of_a_fork(session.metadata)
        await self._api.session.update(fork.id, metadata=metadata, permission=session.permission)
        await touch(self._api, fork, await settings_of(self._api, session))
        return fork.id

    async def compact(self) -> None:
        await self._sessions.wait_until_free(self._session)
        model = (await settings_of(self._api, await self._sessions.get(self.id))).model
        if not model or not (await read_back(self._api, self.id, until=_is_step))[0]:
            raise InvalidRequest(f"session {self.id} has no history to compact")
        await self._api.session.summarize(self.id, **model._asdict(), directory=self.directory)

    async def delete(self) -> None:
        await self._sessions.delete(self._session)

    async def _messages(self) -> list[models.MessageWithParts]:
        session = await self._sessions.get(self.id)
        return _not_undone(await self._stored(self.id), session)

    async def _stored(self, session_id: str) -> list[models.MessageWithParts]:
        messages, _ = await self._sessions.reconnecting.run(
            lambda: read_back(self._api, session_id, page=MAX_PAGE)
        )
        return messages

    async def _has_moved_on(self, messages: list[models.MessageWithParts]) -> bool:
        newest, _ = await read_back(self._api, self.id, until=lambda _: True, page=1)
        return newest != messages[-1:] or await self.is_working()


def _is_step(message: models.MessageWithParts) -> bool:
    return message.info.role == "assistant"


def _is_open(messages: list[models.MessageWithParts]) -> bool:
    return bool(messages) and getattr(messages[-1].info, "finish", None) != "stop"


def _not_undone(
    messages: list[models.MessageWithParts], session: models.Session
) -> list[models.MessageWithParts]:
    first = session.revert.message_id if session.revert else None
    return list(itertools.takewhile(lambda message: message.info.id != first, messages))


def _place_of(message: models.MessageWithParts, among: list[models.MessageWithParts]) -> int:
    return [each.info.id for each in among].index(message.info.id)
