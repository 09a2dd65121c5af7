"""One turn on a 1.x server: its prompt, its share of the stream, and its requests."""

import asyncio

from opencode_api import AsyncClient, NotFoundError, OpencodeError, models
from opencode_api._runtime import RetryPolicy, is_transient

from .._errors import StreamError
from .._results import AskRequest
from .._run.backend import Answer, Follower
from .._run.fold.commands import BackendCommand
from .._run.fold.signals import Begin, Fail, Gap, Posted, Stop, TurnSpec
from .._util.log import log
from .._util.tasks import Tasks
from .asks import send_answer
from .fold.fold import V1Fold
from .fold.requests import Reconcile, Repost, Watch
from .history import is_stored, keep_readable
from .listings import Listings
from .prompts import UserMessage
from .recovery import take_snapshot
from .sessions import Sessions
from .streams import Streams


class V1Turn:
    _follower: Follower

    def __init__(
        self,
        session: models.Session,
        prompt: UserMessage | str,
        *,
        may_be_busy: bool,
        api: AsyncClient,
        streams: Streams,
        listings: Listings,
        sessions: Sessions,
        retry: RetryPolicy,
    ) -> None:
        """`prompt` is the message to post, or the ID of one that is there already."""
        self.session_id, self.directory = session.id, session.directory
        self.prompt_id = prompt if isinstance(prompt, str) else prompt.prompt.message_id
        self.posted = asyncio.Event()
        self._message = None if isinstance(prompt, str) else prompt
        self._session, self._may_be_busy = session, may_be_busy
        self._api, self._listings, self._sessions, self._retry = api, listings, sessions, retry
        self._streams = streams
        self._tasks = Tasks(self._failed)
        self._has_begun = False

    def new_fold(self, spec: TurnSpec) -> V1Fold:
        return V1Fold(spec)

    async def follow(self, follower: Follower) -> None:
        self._follower = follower
        self._connection = self._streams.connection(self.directory)
        self._connection.add(self, self.session_id)
        try:
            self._tasks.start(self._begin())
            await asyncio.Future()
        finally:
            try:
                await self._tasks.finish()
            finally:
                self._connection.remove(self)

    def carry_out(self, command: BackendCommand) -> None:
        match command:
            case Reconcile():
                self._tasks.start(self._reconcile(command))
            case Watch():
                self._watch(command.session_id)
            case Repost():
                log.warning(
                    "session %s has not begun the turn; posting its prompt again", self.session_id
                )
                self._tasks.start(self._post(with_parts=not command.stored))

    async def answer(self, request: AskRequest, answer: Answer) -> bool:
        return await send_answer(self._api, request, answer, self.directory, self._listings.timeout)

    async def interrupt(self) -> None:
        await self._api.session.abort(self.session_id, directory=self.directory)

    def let_go(self) -> None:
        if self._message and self._has_begun:
            self._sessions.note_unwatched(self.session_id, self.prompt_id)

    async def session(self, timeout: float) -> models.Session:
        return await self._api.session.get(self.session_id, timeout=timeout)

    async def delete_session(self) -> None:
        await self._sessions.delete(self._session)

    # What the stream feeds

    def on_event(self, event: models.Event) -> None:
        if self._has_begun:
            self._follower.feed(event)

    on_child = on_event

    def on_reconnect(self, connected: models.Event) -> None:
        if self._has_begun:
            self._follower.feed(Gap(reconnected=True))

    def on_skipped(self, error: StreamError, session_id: str | None) -> None:
        if self._has_begun:
            if session_id:
                self._follower.feed(Stop(reason="unknown", message=str(error)))
            self._follower.feed(Gap(reconnected=False))

    def on_outage(self, error: OpencodeError, *, final: bool) -> None:
        self._failed(error)

    # Its own tasks

    async def _begin(self) -> None:
        stored = not self._message or await self._prepare(self._message)
        await self._connection.ready(patient=True)
        self._has_begun = True
        self._follower.feed(Begin(stored=stored))
        if stored:
            self.posted.set()
        else:
            await self._post(with_parts=True)

    async def _prepare(self, message: UserMessage) -> bool:
        """Get the session ready for the prompt. Returns whether it has the prompt already."""
        if message.prompt.is_resumable and await self._retry.run(
            lambda: is_stored(self._api, self.session_id, self.prompt_id)
        ):
            return True
        if self._may_be_busy:
            await self._sessions.wait_until_free(self._session)
        if message.prompt.output:
            await self._retry.run(lambda: keep_readable(self._api, self.session_id))
        return False

    async def _post(self, *, with_parts: bool) -> None:
        assert self._message
        try:
            await self._message.post(with_parts=with_parts)
        except OpencodeError as error:
            if not is_transient(error):
                raise
            log.warning("the prompt to session %s may not have arrived: %s", self.session_id, error)
            self._follower.feed(Posted(acknowledged=False))
        else:
            self._follower.feed(Posted(acknowledged=True))
            self.posted.set()

    async def _reconcile(self, request: Reconcile) -> None:
        log.info("reconciling session %s", self.session_id)
        snapshot = await self._retry.run(
            lambda: take_snapshot(
                self._api, self._listings, self._session, self.prompt_id, request, self._watch
            )
        )
        snapshot.stream_down = not self._connection.is_connected or None
        self._follower.feed(snapshot)
        if snapshot.prompt_stored:
            self.posted.set()

    def _watch(self, session_id: str) -> None:
        self._connection.add(self, session_id)

    def _failed(self, error: BaseException) -> None:
        if isinstance(error, NotFoundError) and error.type == "NotFoundError":
            self._follower.feed(Fail(reason="session_deleted", message=str(error)))
        else:
            self._follower.fail(error)
