"""The watchers of one client. Those of one session share a feed, which follows each turn once."""

import asyncio
import collections
from collections.abc import AsyncIterator

from opencode_api import NotFoundError
from opencode_api._runtime import Masker, closed_error

from .._events import AnsweredEvent, AskEvent, HighEvent
from .._session.changes.undo import settled_history
from .._session.history import PastTurn, watching
from .._session.refusals import refusing_block
from .._session.session import Session
from .._session.timeline import Timeline
from .._session.turn import Turn
from .._turn.asks import Ask, AskState
from .._turn.effects import Command, Withdraw
from .._turn.fold import Position
from .._turn.signals import Closed
from .._util.tasks import Tasks
from .follower import Follower, reason_for
from .masking import masked
from .queue import EventQueue


class Watchers:
    def __init__(self, masker: Masker) -> None:
        self._masker = masker
        self._feeds: dict[str, _Feed] = {}
        self._users: collections.Counter[_Feed] = collections.Counter()
        self._is_closed = False

    def pending_asks(self, session_id: str) -> list[AskEvent]:
        return self._feeds[session_id].pending_asks if session_id in self._feeds else []

    def events_of(self, turns: list[PastTurn]) -> list[HighEvent]:
        return [masked(event, self._masker) for turn in turns for event in turn.events]

    @refusing_block
    async def watch(self, session: Session, *, history: bool) -> AsyncIterator[EventQueue]:
        if self._is_closed:
            raise closed_error()
        feed = self._feeds.get(session.id)
        if not feed or feed.is_over:
            feed = self._feeds[session.id] = _Feed(session, self._masker)
        self._users[feed] += 1
        queue = EventQueue()
        try:
            if (seen := await feed.subscribe(queue)) and history:
                past = _up_to(seen.id, await settled_history(session, seen.id), queue.peek())
                queue.put_first(self.events_of(past))
            yield queue
        finally:
            feed.queues.discard(queue)
            queue.close()
            self._users[feed] -= 1
            if not self._users[feed]:
                del self._users[feed]
                if self._feeds.get(session.id) is feed:
                    del self._feeds[session.id]
                await feed.aclose()

    async def aclose(self) -> None:
        self._is_closed = True
        await asyncio.gather(*(feed.aclose() for feed in self._users))


class _Feed:
    def __init__(self, session: Session, masker: Masker) -> None:
        self.queues: set[EventQueue] = set()
        self._masker = masker
        self._seen: Position | None = None
        self._so_far: list[HighEvent] = []
        """The events of the turn under way."""
        self._watcher: _Watcher | None = None
        self._started = asyncio.Event()
        self._error: BaseException | None = None
        self._tasks = Tasks(self._stop)
        self._tasks.start(self._follow_all(session))

    @property
    def pending_asks(self) -> list[AskEvent]:
        return [ask.event for ask in self._watcher.fold.asks.pending] if self._watcher else []

    @property
    def is_over(self) -> bool:
        return self._error is not None

    async def subscribe(self, queue: EventQueue) -> Position | None:
        """Feed a queue from now on, and return the last message of the turns that it misses."""
        await self._started.wait()
        if self._error:
            raise self._error
        for event in self._so_far:
            queue.put(event)
        self.queues.add(queue)
        return self._seen

    async def aclose(self) -> None:
        self._stop(closed_error())
        await self._tasks.finish()

    def _stop(self, error: BaseException) -> None:
        """Close every queue, with the error unless it says that the session is gone.

        The deletion of the session ends the watching, as there is nothing more to see.
        """
        self._error = self._error or error
        self._started.set()
        for queue in self.queues:
            queue.close(None if isinstance(error, NotFoundError) else error)

    async def _follow_all(self, session: Session) -> None:
        timeline = Timeline(session)
        try:
            self._seen = await timeline.start()
            self._started.set()
            while True:
                await self._follow(await timeline.turn_after(self._seen))
        finally:
            timeline.close()

    async def _follow(self, turn: Turn) -> None:
        spec = watching(turn.session.id, turn.prompt)
        watcher = self._watcher = _Watcher(turn, spec, self._publish, self._masker)
        watcher.announce()
        watcher.begin()
        try:
            await watcher.ended()
        finally:
            await watcher.finish()
        if (cause := watcher.fault or watcher.cause) and reason_for(cause) != "session_deleted":
            raise cause
        for ask in watcher.fold.asks.pending:
            self._publish(_answered(ask))
        closed = Closed(changed_files=await turn.tracker.close(watcher.fold.work()))
        self._publish(masked(watcher.close(closed), self._masker))
        self._seen, self._so_far, self._watcher = watcher.fold.position or self._seen, [], None

    def _publish(self, event: HighEvent) -> None:
        self._so_far.append(event)
        for queue in self.queues:
            queue.put(event)


class _Watcher(Follower):
    def _carry_out(self, command: Command) -> None:
        if not isinstance(command, Withdraw):
            super()._carry_out(command)
        elif ask := self.fold.asks.get(command.request_id):
            self._emit(_answered(ask))


def _answered(ask: Ask) -> AnsweredEvent:
    return AnsweredEvent(
        session_id=ask.event.session_id,
        message_id=ask.event.message_id,
        request_id=ask.request.id,
        rejected=ask.state is not AskState.ANSWERED,
    )


def _up_to(message_id: str, turns: list[PastTurn], coming: list[HighEvent]) -> list[PastTurn]:
    """Return the turns that the feed will not give. An undo may have removed that message."""
    live = {event.message_id for event in coming if event.kind == "prompt"}
    for number, turn in enumerate(turns):
        if turn.prompt_id in live or turn.events[-1].kind not in ("result", "error"):
            return turns[:number]
        if turn.messages[-1].id == message_id:
            return turns[: number + 1]
    return turns
