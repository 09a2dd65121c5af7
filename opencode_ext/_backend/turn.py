"""A turn's share of the event stream, and the tasks that serve its fold."""

import abc
import asyncio
import contextlib
import time
from collections.abc import Awaitable, Callable, Sequence
from typing import Any, Generic, NamedTuple, TypeAlias, TypeVar

from opencode_api import APIConnectionError, NotFoundError, OpencodeError
from opencode_api._runtime import Record, RetryPolicy, is_transient

from .._errors import StreamError
from .._files.records import TurnKey
from .._results import AskRequest
from .._run.backend import Answer, Fold, Follower
from .._run.fold.commands import BackendCommand, Repost, Watch
from .._run.fold.signals import Begin, Fail, Gap, Posted, Stop, TurnSpec
from .._session.tracking import Snapshots, Tracker
from .._sse.connection import Connection
from .._util.log import log
from .._util.tasks import Tasks

Event = TypeVar("Event", bound=Record)
F = TypeVar("F", bound=Fold)
Backlog: TypeAlias = Callable[[], Sequence[Record]]
"""Gives what this client has heard of a stored turn, and no snapshot shows."""


# Seconds. After a snapshot that took longer, another client may have begun a turn.
SLOW_SNAPSHOT = 0.25


class StoredPrompt(NamedTuple):
    id: str
    text: str


class BaseTurn(abc.ABC, Generic[Event, F]):
    fold: F
    _follower: Follower
    _connection: Connection[Event]

    def __init__(
        self,
        session_id: str,
        directory: str,
        prompt: StoredPrompt,
        *,
        is_stored: bool,
        retry: RetryPolicy,
        backlog: Backlog,
        snapshots: Snapshots,
    ) -> None:
        self.tracker: Tracker = Tracker(snapshots, TurnKey(session_id, prompt.id), directory)
        self._snapshots = snapshots
        self.session_id, self.directory, self.is_stored = session_id, directory, is_stored
        self.prompt_id, self.prompt_text = prompt
        self.posted = asyncio.Event()
        self._retry, self._backlog, self._tasks = retry, backlog, Tasks(self._failed)
        self._echoed, self._sending = asyncio.Event(), asyncio.Lock()
        self._has_begun = self._watches = self._is_keyed = False

    # What a back end supplies

    @abc.abstractmethod
    def _make_fold(self, spec: TurnSpec) -> F: ...

    @abc.abstractmethod
    def _connect(self) -> Connection[Event]: ...

    @abc.abstractmethod
    async def _prepare(self) -> tuple[bool, Sequence[Record]]:
        """Returns whether the prompt is stored, and what the fold must know before it begins."""

    @abc.abstractmethod
    async def _open_tracker(self) -> None: ...

    @abc.abstractmethod
    async def _is_taken(self) -> bool: ...

    @abc.abstractmethod
    async def _answer(self, request: AskRequest, answer: Answer) -> bool: ...

    @abc.abstractmethod
    async def _post(self, *, with_content: bool) -> None: ...

    @abc.abstractmethod
    async def _post_further(self, message_id: str, text: str | None) -> None:
        """With no text, wake the server for a message that it has stored."""

    @abc.abstractmethod
    async def _snapshot(self, request: Any) -> Record: ...

    # What a run or a watcher calls

    @property
    def is_following(self) -> bool:
        return self._has_begun and not self.fold.lifecycle.has_ended

    def new_fold(self, spec: TurnSpec) -> F:
        self.fold, self._watches = self._make_fold(spec), bool(spec.watches)
        return self.fold

    async def follow(self, follower: Follower) -> None:
        self._follower, self._connection = follower, self._connect()
        self._connection.add(self, self.session_id)
        try:
            await self._keep_following()
        finally:
            try:
                await self._tasks.finish()
            finally:
                self._connection.remove(self)

    async def send(self, message_id: str, text: str | None) -> None:
        async with self._sending:  # So that they are stored in order.
            await self._echoed.wait()
            await self._post_further(message_id, text)

    async def answer(self, request: AskRequest, answer: Answer) -> bool:
        return await self._snapshots.answering(request, self._answer(request, answer))

    def carry_out(self, command: BackendCommand) -> None:
        match command:
            case Watch():
                self._watch(command.session_id)
            case Repost(message_id=str(message_id)):
                self._tasks.start(self._report(lambda: self.send(message_id, None)))
            case Repost(stored=stored):
                log.warning("session %s has not begun the turn; posting it again", self.session_id)
                self._tasks.start(self._report(lambda: self._post(with_content=not stored)))
            case _:
                self._tasks.start(self._reconcile(command))

    # What the stream feeds

    def on_event(self, event: Event) -> None:
        if self._has_begun:
            self._follower.feed(event)
            if not self._echoed.is_set():
                self._note_echo()

    on_child = on_event

    def on_reconnect(self, connected: Event) -> None:
        if self._has_begun:
            self._follower.feed(Gap(reconnected=True))

    def on_skipped(self, error: StreamError, session_id: str | None) -> None:
        if self._has_begun:
            if session_id:
                self._follower.feed(Stop(reason="unknown", message=str(error)))
            self._follower.feed(Gap(reconnected=False))

    def on_outage(self, error: OpencodeError, *, final: bool) -> None:
        if final or not self._watches:  # A watcher waits on, as a subscriber does.
            self._failed(error)

    # Its own tasks

    async def _keep_following(self) -> None:
        self._tasks.start(self._begin())
        await asyncio.Future()

    async def _begin(self) -> None:
        stored, signals = await self._prepare()
        while not stored:
            began = time.monotonic()
            await self._open_tracker()
            if time.monotonic() - began < SLOW_SNAPSHOT or not await self._is_taken():
                break
            stored, signals = await self._prepare()
        while self._watches and not self._connection.is_connected and not self._connection.closed:
            with contextlib.suppress(APIConnectionError):
                await self._connection.ready(patient=True)
        await self._connection.ready(patient=True)
        backlog = self._backlog() if stored else ()
        self._has_begun = True
        for item in (*signals, Begin(stored=stored), *backlog):
            self._follower.feed(item)
        if stored:
            self.posted.set()
            return
        if self._is_keyed:  # Another call with the same key may have posted it since we looked.
            self._follower.feed(Gap(reconnected=False))
        await self._report(lambda: self._post(with_content=True))

    async def _report(self, post: Callable[[], Awaitable[None]]) -> None:
        try:
            await post()
        except OpencodeError as error:
            if not is_transient(error):
                raise
            log.warning("a message to session %s may not have arrived: %s", self.session_id, error)
            self._follower.feed(Posted(acknowledged=False))
        else:
            self._follower.feed(Posted(acknowledged=True))
            self.posted.set()

    async def _reconcile(self, request: BackendCommand) -> None:
        log.info("reconciling session %s", self.session_id)
        self._follower.feed(await self._retry.run(lambda: self._snapshot(request)))
        self._note_echo()

    def _note_echo(self) -> None:
        if self.fold.is_echoed:
            self._echoed.set()
            self.posted.set()

    def _watch(self, session_id: str) -> None:
        self._connection.add(self, session_id)

    def _failed(self, error: BaseException) -> None:
        if isinstance(error, NotFoundError) and error.type in (
            "NotFoundError",
            "SessionNotFoundError",
        ):
            self._follower.feed(Fail(reason="session_deleted", message=str(error)))
        else:
            self._follower.fail(error)


async def all_of(*requests: Awaitable[object]) -> list[Any]:
    """Each is carried out even if another fails, and none outlives the call."""
    outcomes = await asyncio.gather(*requests, return_exceptions=True)
    for outcome in outcomes:
        if isinstance(outcome, BaseException):
            raise outcome
    return outcomes
