"""The turns of a session as they begin, for its watchers."""

import abc
import asyncio
import math
import weakref
from collections.abc import Sequence
from typing import Any, Generic

import attrs

from opencode_api import OpencodeError
from opencode_api._runtime import Record, RetryPolicy

from .._errors import StreamError
from .._run.backend import Turn
from .._run.fold.signals import Gap
from .._sse.connection import Connection
from .opening import may_have_arrived
from .turn import BaseTurn, Event, StoredPrompt


class LiveTurns:
    """The turns that one client is following."""

    def __init__(self) -> None:
        self._turns: weakref.WeakSet[BaseTurn[Any, Any]] = weakref.WeakSet()

    def add(self, turn: BaseTurn[Any, Any]) -> None:
        self._turns.add(turn)

    def open_text(self, session_id: str) -> Sequence[Record]:
        """The server stores no deltas, so a newcomer can have them only from a fellow turn."""
        live = (t for t in self._turns if t.session_id == session_id and t.is_following)
        return max((turn.fold.open_text() for turn in live), key=len, default=[])


class BaseTimeline(abc.ABC, Generic[Event]):
    """Keeps what the stream says while no turn is followed, and hands that to the next."""

    def __init__(
        self, session_id: str, connection: Connection[Event], live: LiveTurns, retry: RetryPolicy
    ) -> None:
        self._session_id, self._connection, self._live = session_id, connection, live
        self._at_first = attrs.evolve(retry, applies_to=may_have_arrived)
        self._retry = attrs.evolve(retry, max_time=math.inf)
        self._turn: Turn | None = None
        self._backlog: list[Record] = []
        self._stirred = asyncio.Event()
        self._error: OpencodeError | None = None

    # What a back end supplies

    @abc.abstractmethod
    async def _find_the_present(self) -> str | None:
        """Returns the ID of the last step of the turns that are over."""

    @abc.abstractmethod
    async def _next_prompt(self) -> StoredPrompt | None:
        """Of the first turn after those, or after the one that was last followed."""

    @abc.abstractmethod
    def _new_turn(self, prompt: StoredPrompt) -> Turn: ...

    @abc.abstractmethod
    def _may_begin_a_turn(self, event: Event) -> bool: ...

    @abc.abstractmethod
    def _child_in(self, event: Event) -> str | None: ...

    # What the feed calls

    async def start(self) -> str | None:
        self._backlog += self._live.open_text(self._session_id)
        self._connection.add(self, self._session_id)
        await self._connection.ready(patient=False)
        return await self._at_first.run(self._find_the_present)

    async def next_turn(self) -> Turn:
        while not self._error:
            self._stirred.clear()
            heard = len(self._backlog)
            if prompt := await self._retry.run(self._next_prompt):
                self._turn = self._new_turn(prompt)
                return self._turn
            del self._backlog[:heard]
            await self._stirred.wait()
        raise self._error

    def close(self) -> None:
        self._connection.remove(self)

    # What the stream feeds

    def on_event(self, event: Event) -> None:
        self._keep(event)
        if self._may_begin_a_turn(event):
            self._stirred.set()

    def on_child(self, event: Event) -> None:
        if child := self._child_in(event):
            self._connection.add(self, child)
        self._keep(event)

    def on_reconnect(self, connected: object) -> None:
        self._keep(Gap(reconnected=False))
        self._stirred.set()

    def on_skipped(self, error: StreamError, session_id: str | None) -> None:
        self.on_reconnect(error)

    def on_outage(self, error: OpencodeError, *, final: bool) -> None:
        if final:
            self._error = error
            self._stirred.set()

    def _keep(self, item: Record) -> None:
        if not (self._turn and self._turn.is_following):
            self._backlog.append(item)

    def _hand_over(self) -> list[Record]:
        backlog, self._backlog = self._backlog, []
        return backlog
