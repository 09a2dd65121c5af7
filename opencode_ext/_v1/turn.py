"""One turn on a 1.x server: its prompt, its share of the stream, and its requests."""

import asyncio
import contextlib
from collections.abc import Callable, Sequence

from opencode_api import APIConnectionError, AsyncClient, NotFoundError, OpencodeError, models
from opencode_api._runtime import Record, RetryPolicy, is_transient

from .._errors import StreamError
from .._results import AskRequest
from .._run.backend import Answer, Follower
from .._run.fold.commands import BackendCommand
from .._run.fold.signals import Begin, Fail, Gap, Posted, Stop, TurnSpec
from .._util.log import log
from .._util.tasks import Tasks
from .asks import send_answer
from .delivery import Delivery
from .fold.fold import V1Fold
from .fold.requests import Lineage, Reconcile, Repost, Watch
from .late_prompts import LatePrompts
from .lineage import descendants
from .listings import Listings, busy_among
from .prompts import post_further, settings_of
from .recovery import take_snapshot
from .reloads import Reloads
from .sessions import Sessions
from .streams import Streams
from .turn_start import StoredPrompt


class V1Turn:
    _follower: Follower
    fold: V1Fold
    _watches: bool

    def __init__(
        self,
        session: models.Session,
        prompt: Delivery | StoredPrompt,
        *,
        is_new: bool,
        is_stored: bool,
        api: AsyncClient,
        streams: Streams,
        listings: Listings,
        sessions: Sessions,
        late_prompts: LatePrompts,
        reloads: Reloads,
        retry: RetryPolicy,
        backlog: Callable[[], Sequence[Record]],
    ) -> None:
        """`backlog` gives what this client has heard of a stored turn that no snapshot shows."""
        self.session_id, self.directory = session.id, session.directory
        self._delivery = None
        if isinstance(prompt, Delivery):
            self._delivery = prompt
            prompt = StoredPrompt(prompt.prompt.message_id, prompt.prompt.text)
        self.prompt_id, self.prompt_text = prompt
        self.has_output_tool = not self._delivery or self._delivery.prompt.output_mode != "text"
        self.posted = asyncio.Event()
        self._echoed, self._sending, self._backlog = asyncio.Event(), asyncio.Lock(), backlog
        self.is_stored = is_stored
        self._session, self._has_history = session, not is_new
        self._api, self._listings, self._sessions, self._retry = api, listings, sessions, retry
        self._streams, self._late_prompts = streams, late_prompts
        self._reloads = reloads
        self._tasks = Tasks(self._failed)
        self._has_begun = False
        self._may_have_arrived = False
        """Whether a POST of ours may have reached the server, for a turn that is ours to stop."""

    @property
    def is_following(self) -> bool:
        return self._has_begun and not self.fold.lifecycle.has_ended

    def new_fold(self, spec: TurnSpec) -> V1Fold:
        self.fold, self._watches = V1Fold(spec), bool(spec.watches)
        return self.fold

    async def follow(self, follower: Follower) -> None:
        self._follower = follower
        self._connection = self._streams.connection(self.directory)
        self._connection.add(self, self.session_id)
        try:
            async with self._reloads.undisturbed(self.directory):
                self._tasks.start(self._begin())
                await asyncio.Future()
        finally:
            for message_id in self.fold.unheard_messages if self._may_have_arrived else ():
                self._late_prompts.watch_for(message_id, self._session, self._connection)
            try:
                await self._tasks.finish()
            finally:
                self._connection.remove(self)

    async def send(self, message_id: str, text: str | None) -> None:
        async with self._sending:  # So that they are stored in order.
            await self._echoed.wait()
            self._may_have_arrived = True
            if self._delivery:
                await self._delivery.post_further(message_id, text)
                return
            api, session = self._api, await self._api.session.get(self.session_id)
            settings = await settings_of(api, session, mid_turn=True)
            await post_further(
                api, session, settings, follows=self.prompt_id, message_id=message_id, text=text
            )

    def carry_out(self, command: BackendCommand) -> None:
        match command:
            case Reconcile():
                self._tasks.start(self._reconcile(command))
            case Watch():
                self._watch(command.session_id)
            case Repost(message_id=str(message_id)):
                self._tasks.start(self._send_again(message_id))
            case Repost():
                log.warning(
                    "session %s has not begun the turn; posting its prompt again", self.session_id
                )
                self._tasks.start(self._post(with_parts=not command.stored))

    async def answer(self, request: AskRequest, answer: Answer) -> bool:
        return await send_answer(self._api, request, answer, self.directory, self._listings.timeout)

    async def interrupt(self) -> None:
        # The server passes an abort on only to the subagents of the `task` tool.
        session_ids = [self.session_id, *self.fold.unfinished_subagents]
        aborts = (self._api.session.abort(id, directory=self.directory) for id in session_ids)
        for outcome in await asyncio.gather(*aborts, return_exceptions=True):
            if isinstance(outcome, BaseException):
                raise outcome

    def let_go(self) -> None:
        self._may_have_arrived = False
        if self._delivery and self._has_begun:
            self._sessions.note_unwatched(
                self.session_id, StoredPrompt(self.prompt_id, self.prompt_text)
            )

    async def tidy(self) -> str | None:
        await self._reloads.clear_lost_ask(
            self.directory, is_suspected=self.fold.may_have_lost_an_ask
        )
        refusal = self.fold.provider_refusal
        return await self._delivery.withdraw_media(refusal) if self._delivery and refusal else None

    async def session(self, timeout: float) -> models.Session:
        return await self._api.session.get(self.session_id, timeout=timeout)

    async def delete_session(self) -> None:
        await self._sessions.delete(self._session)

    # What the stream feeds

    def on_event(self, event: models.Event) -> None:
        if self._has_begun:
            self._follower.feed(event)
            if not self._echoed.is_set():
                self._note_echo()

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
        if final or not self._watches:  # A watcher waits on, as a subscriber does.
            self._failed(error)

    # Its own tasks

    async def _begin(self) -> None:
        self._late_prompts.forget(self.prompt_id)
        stored, denials = self.is_stored, []
        if delivery := self._delivery:
            if not stored and self._has_history:
                await self._sessions.wait_until_free(self._session)
            stored = stored or await self._retry.run(delivery.is_stored)
            denials = await self._retry.run(lambda: delivery.prepare(stored=stored))
        lineage = await self._retry.run(lambda: self._lineage(denials))
        while self._watches and not self._connection.is_connected and not self._connection.closed:
            with contextlib.suppress(APIConnectionError):
                await self._connection.ready(patient=True)
        await self._connection.ready(patient=True)
        backlog = self._backlog() if stored else ()
        self._has_begun = True
        if lineage.session_ids or denials:
            self._follower.feed(lineage)
        self._follower.feed(Begin(stored=stored))
        for item in backlog:
            self._follower.feed(item)
        if stored:
            self.posted.set()
        else:
            await self._post(with_parts=True)

    async def _lineage(self, denials: list[models.PermissionRule]) -> Lineage:
        children = []
        if self._has_history:
            children = await descendants(self._api, self.session_id, look_below=lambda _: False)
        busy = busy_among(await self._listings.statuses(self.directory)) if children else set()
        ids = [child.id for child in children]
        return Lineage(session_ids=ids, working=[id for id in ids if id in busy], denials=denials)

    async def _post(self, *, with_parts: bool) -> None:
        assert self._delivery
        had_arrived, self._may_have_arrived = self._may_have_arrived, True
        if self._is_command:  # Its route replies only when the turn is over.
            self._follower.feed(Posted(acknowledged=True))
        try:
            await self._delivery.post(with_parts=with_parts)
        except OpencodeError as error:
            if not is_transient(error):
                self._may_have_arrived = had_arrived
                raise
            log.warning("the prompt to session %s may not have arrived: %s", self.session_id, error)
            self._follower.feed(Posted(acknowledged=False))
        else:
            self._follower.feed(Posted(acknowledged=True))
            self.posted.set()

    async def _send_again(self, message_id: str) -> None:
        await self._retry.run(lambda: self.send(message_id, None))
        self._follower.feed(Posted(acknowledged=True))

    async def _reconcile(self, request: Reconcile) -> None:
        log.info("reconciling session %s", self.session_id)
        snapshot = await self._retry.run(
            lambda: take_snapshot(
                self._api, self._listings, self._session, self.prompt_id, request, self._watch
            )
        )
        snapshot.stream_down = not self._connection.is_connected or None
        if self._is_command and not snapshot.prompt_stored:
            snapshot.has_plugins = True  # Its template's shell commands hold it up as a hook does.
        self._follower.feed(snapshot)
        self._note_echo()
        if snapshot.prompt_stored:
            self.posted.set()

    @property
    def _is_command(self) -> bool:
        return bool(self._delivery and self._delivery.prompt.command)

    def _note_echo(self) -> None:
        if self.fold.is_echoed:
            self._echoed.set()
            self.posted.set()

    def _watch(self, session_id: str) -> None:
        self._connection.add(self, session_id)

    def _failed(self, error: BaseException) -> None:
        if isinstance(error, NotFoundError) and error.type == "NotFoundError":
            self._follower.feed(Fail(reason="session_deleted", message=str(error)))
        else:
            self._follower.fail(error)
