"""The turns of a 1.x session as they begin, for its watchers."""

import asyncio
import itertools
import math

import attrs

from opencode_api import AsyncClient, OpencodeError, models
from opencode_api._runtime import Record, RetryPolicy

from .._errors import StreamError
from .._run.fold.signals import Gap
from .history import read_back
from .sessions import Sessions
from .streams import Streams
from .turn import V1Turn
from .turn_start import StoredPrompt, TurnStart, first_prompt
from .turns import Turns


class V1Timeline:
    """Keeps what the stream says while no turn is followed, and hands that to the next."""

    def __init__(
        self,
        api: AsyncClient,
        session: models.Session,
        streams: Streams,
        sessions: Sessions,
        turns: Turns,
        retry: RetryPolicy,
    ) -> None:
        self._api, self._session, self._sessions, self._turns = api, session, sessions, turns
        self._retry = attrs.evolve(retry, max_time=math.inf)
        self._connection = streams.connection(session.directory)
        self._turn: V1Turn | None = None
        self._seen: models.Message | None = None
        """The last message of the turns that are over."""
        self._backlog: list[Record] = []
        self._stirred = asyncio.Event()
        self._error: OpencodeError | None = None

    async def start(self) -> str | None:
        self._backlog += self._turns.open_text(self._session.id)
        self._connection.add(self, self._session.id)
        await self._connection.ready(patient=False)
        return await self._sessions.reconnecting.run(self._find_the_present)

    async def next_turn(self) -> V1Turn:
        if self._turn:
            self._seen = self._turn.fold.last_step or self._seen
        while not self._error:
            self._stirred.clear()
            heard = len(self._backlog)
            if prompt := await self._retry.run(self._next_prompt):
                self._turn = self._turns.new(
                    self._session, prompt, retry=self._retry, backlog=self._hand_over
                )
                return self._turn
            del self._backlog[:heard]
            await self._stirred.wait()
        raise self._error

    def close(self) -> None:
        self._connection.remove(self)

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
        seen = self._seen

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

    def _hand_over(self) -> list[Record]:
        backlog, self._backlog = self._backlog, []
        return backlog

    # What the stream feeds

    def on_event(self, event: models.Event) -> None:
        self._keep(event)
        is_reply = event.type == "message.updated" and event.properties.info.role == "assistant"
        if is_reply or event.type == "session.deleted":
            self._stirred.set()

    def on_child(self, event: models.Event) -> None:
        if event.type == "session.created" or event.type == "session.updated":
            self._connection.add(self, event.properties.session_id)
        self._keep(event)

    def on_reconnect(self, connected: models.Event) -> None:
        self._keep(Gap(reconnected=False))
        self._stirred.set()

    def on_skipped(self, error: StreamError, session_id: str | None) -> None:
        self._keep(Gap(reconnected=False))
        self._stirred.set()

    def on_outage(self, error: OpencodeError, *, final: bool) -> None:
        if final:
            self._error = error
            self._stirred.set()

    def _keep(self, item: Record) -> None:
        if not (self._turn and self._turn.is_following):
            self._backlog.append(item)
