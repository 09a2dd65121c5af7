"""The watchers of one client. Those of one session share a feed."""

import asyncio
import collections
import contextlib
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator

from opencode_api._runtime import Masker, closed_error

from .._events import AskEvent, HighEvent
from .._run.feed import Feed, PastTurn
from .._run.notices import masked
from .._run.queue import EventQueue
from .backend import ConversationBackend


class Watchers:
    def __init__(self, masker: Masker) -> None:
        self._masker = masker
        self._feeds: dict[str, Feed] = {}
        self._users: collections.Counter[Feed] = collections.Counter()
        self._is_closed = False

    def pending_asks(self, session_id: str) -> list[AskEvent]:
        return self._feeds[session_id].pending_asks if session_id in self._feeds else []

    def events_of(self, turns: list[PastTurn]) -> Iterator[HighEvent]:
        return (masked(event, self._masker) for turn in turns for event in turn.events)

    @contextlib.asynccontextmanager
    async def watch(
        self, session: ConversationBackend, history: Callable[[], Awaitable[list[PastTurn]]] | None
    ) -> AsyncIterator[EventQueue]:
        if self._is_closed:
            raise closed_error()
        feed = self._feeds.get(session.id)
        if not feed or feed.is_over:
            feed = self._feeds[session.id] = Feed(session.timeline(), self._masker)
        self._users[feed] += 1
        queue = EventQueue()
        try:
            last_step_id = await feed.subscribe(queue)
            if history and last_step_id:
                past = _up_to(last_step_id, await history(), queue.peek())
                queue.put_first(list(self.events_of(past)))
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


def _up_to(step_id: str, turns: list[PastTurn], coming: list[HighEvent]) -> list[PastTurn]:
    """The turns that the feed will not give. An undo may have removed that step."""
    live = {event.message_id for event in coming if event.kind == "prompt"}
    for number, turn in enumerate(turns):
        if turn.events[0].message_id in live or turn.events[-1].kind not in ("result", "error"):
            return turns[:number]
        if turn.last_step_id == step_id:
            return turns[: number + 1]
    return turns
