"""Following every turn of one session, once, for any number of watchers."""

import asyncio
import contextlib
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple, Protocol

from opencode_api import NotFoundError
from opencode_api._runtime import Masker, Record, closed_error

from .._events import AnsweredEvent, AskEvent, HighEvent, TextEvent
from .._turn.work import Work
from .._util.tasks import Tasks
from .backend import Fold, Turn
from .fold.asks import Ask, AskState
from .fold.commands import BackendCommand, Withdraw
from .fold.lifecycle import first_event
from .fold.signals import Closed, Tick, TurnSpec
from .notices import masked
from .queue import EventQueue


class Timeline(Protocol):
    """The turns of a session as they come, with no event lost between two of them."""

    async def start(self) -> str | None:
        """Begin to listen. Returns the ID of the last step of the turns that are over."""

    async def next_turn(self) -> Turn:
        """The turn under way, or else the next to begin."""

    def close(self) -> None: ...


class PastTurn(NamedTuple):
    prompt_id: str
    last_step_id: str | None
    events: list[HighEvent]
    work: Work
    marks: Mapping[str, Any]
    """This is the metadata of its prompt."""
    messages: list[Any]
    """These are the session's own, from the prompt to the last step."""
    message_ids: list[str]

    def followed_by(self, later: "PastTurn") -> "PastTurn":
        return self._replace(
            last_step_id=later.last_step_id,
            events=self.events + later.events,
            work=self.work.followed_by(later.work),
            messages=self.messages + later.messages,
            message_ids=self.message_ids + later.message_ids,
        )


def watching(session_id: str, prompt_id: str, text: str) -> TurnSpec:
    return TurnSpec(
        session_id=session_id,
        prompt_id=prompt_id,
        text=text,
        watches=True,
        owned=False,
        stored=True,
    )


class Feed:
    def __init__(self, timeline: Timeline, masker: Masker) -> None:
        self.queues: set[EventQueue] = set()
        self._timeline, self._masker = timeline, masker
        self._previous: str | None = None
        self._so_far: list[HighEvent] = []
        """The events of the turn under way."""
        self._fold: Fold | None = None
        self._started = asyncio.Event()
        self._error: BaseException | None = None
        self._tasks = Tasks(self._stop)
        self._tasks.start(self._follow_all())

    @property
    def pending_asks(self) -> list[AskEvent]:
        return [ask.event for ask in self._fold.asks.pending] if self._fold else []

    @property
    def is_over(self) -> bool:
        return self._error is not None

    async def subscribe(self, queue: EventQueue) -> str | None:
        """Returns the ID of the last step of the turns that `queue` will not get."""
        await self._started.wait()
        if self._error:
            raise self._error
        for event in self._so_far:
            queue.put(event)
        self.queues.add(queue)
        return self._previous

    async def aclose(self) -> None:
        self._stop(closed_error())
        await self._tasks.finish()

    def _stop(self, error: BaseException) -> None:
        """The deletion of the session ends the watching, as there is nothing more to see."""
        self._error = self._error or error
        self._started.set()
        for queue in self.queues:
            queue.close(None if isinstance(error, NotFoundError) else error)

    async def _follow_all(self) -> None:
        try:
            self._previous = await self._timeline.start()
            self._started.set()
            while True:
                await self._follow(await self._timeline.next_turn())
        finally:
            self._timeline.close()

    async def _follow(self, turn: Turn) -> None:
        spec = watching(turn.session_id, turn.prompt_id, turn.prompt_text)
        fold = self._fold = turn.new_fold(spec)
        self._publish(first_event(spec))
        await _Watcher(turn, fold, self._publish).follow()
        for ask in fold.asks.pending:
            self._publish(_answered(ask))
        self._publish(fold.close(Closed(changed_files=await turn.tracker.close(fold.work()))))
        self._previous, self._so_far, self._fold = fold.last_step_id or self._previous, [], None

    def _publish(self, event: HighEvent) -> None:
        event = masked(event, self._masker)
        self._so_far.append(event)
        for queue in self.queues:
            queue.put(event)


class _Watcher:
    """Drives one turn's fold, and carries out only the commands that read."""

    def __init__(self, turn: Turn, fold: Fold, publish: Callable[[HighEvent], None]) -> None:
        self._turn, self._fold, self._publish = turn, fold, publish
        self._loop = asyncio.get_running_loop()
        self._started_at = self._loop.time()
        self._changed = asyncio.Event()
        self._error: BaseException | None = None

    async def follow(self) -> None:
        tasks = Tasks(self.fail)
        tasks.start(self._turn.follow(self))
        try:
            while not self._fold.lifecycle.has_ended:
                if self._error:
                    raise self._error
                self._changed.clear()
                deadline = min(self._started_at + self._fold.deadline, self._loop.time() + 3600)
                with contextlib.suppress(TimeoutError):
                    async with asyncio.timeout_at(deadline):
                        await self._changed.wait()
                        continue
                self.feed(Tick())
        finally:
            await tasks.finish()

    def feed(self, item: Record) -> None:
        effects = self._fold.feed(item, self._loop.time() - self._started_at)
        for effect in effects:
            if isinstance(effect, BackendCommand):
                self._turn.carry_out(effect)
            elif isinstance(effect, Withdraw) and (ask := self._fold.asks.get(effect.request_id)):
                self._publish(_answered(ask))
            elif isinstance(effect, HighEvent):
                self._publish(effect)
        if len(effects) != 1 or type(effects[0]) is not TextEvent:  # Text moves no deadline.
            self._changed.set()

    def fail(self, error: BaseException) -> None:
        self._error = error
        self._changed.set()


def _answered(ask: Ask) -> AnsweredEvent:
    return AnsweredEvent(
        session_id=ask.event.session_id,
        message_id=ask.event.message_id,
        request_id=ask.request.id,
        rejected=ask.state is not AskState.ANSWERED,
    )
