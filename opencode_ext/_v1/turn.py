"""One turn on a 1.x server: its prompt and its requests."""

from collections.abc import Sequence

from opencode_api import AsyncClient, OpencodeError, models
from opencode_api._runtime import Record, RetryPolicy, is_transient

from .._backend.turn import Backlog, BaseTurn, StoredPrompt, all_of
from .._results import AskRequest
from .._run.backend import Answer
from .._run.fold.signals import Posted, TurnSpec
from .._session.tracking import Snapshots
from .._sse.connection import Connection
from .asks import send_answer
from .delivery import Delivery
from .fold.fold import V1Fold
from .fold.requests import Lineage, Reconcile, Snapshot
from .late_prompts import LatePrompts
from .lineage import descendants
from .listings import Listings, busy_among
from .prompts import post_further, settings_of
from .recovery import take_snapshot
from .reloads import Reloads
from .sessions import Sessions
from .streams import Streams


class V1Turn(BaseTurn[models.Event, V1Fold]):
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
        backlog: Backlog,
        snapshots: Snapshots,
    ) -> None:
        self._delivery = None
        if isinstance(prompt, Delivery):
            self._delivery = prompt
            prompt = StoredPrompt(prompt.prompt.message_id, prompt.prompt.text)
        super().__init__(
            session.id,
            session.directory,
            prompt,
            is_stored=is_stored,
            retry=retry,
            backlog=backlog,
            snapshots=snapshots,
        )
        self.has_output_tool = not self._delivery or self._delivery.prompt.output_mode != "text"
        self._is_keyed = bool(self._delivery and self._delivery.prompt.is_resumable)
        self._session, self._has_history = session, not is_new
        self._api, self._listings, self._sessions = api, listings, sessions
        self._streams, self._late_prompts, self._reloads = streams, late_prompts, reloads
        self._may_have_arrived = False
        """Whether a POST of ours may have reached the server, for a turn that is ours to stop."""

    async def _open_tracker(self) -> None:
        assert self._delivery
        delivery = self._delivery
        await self.tracker.open(may_write=delivery.may_write, runs_shell=delivery.runs_shell)

    async def _is_taken(self) -> bool:
        return await self._retry.run(lambda: self._sessions.is_working(self._session))

    async def _answer(self, request: AskRequest, answer: Answer) -> bool:
        return await send_answer(self._api, request, answer, self.directory, self._listings.timeout)

    async def interrupt(self) -> None:
        # The server passes an abort on only to the subagents of the `task` tool.
        session_ids = [self.session_id, *self.fold.unfinished_subagents]
        await all_of(*(self._api.session.abort(id, directory=self.directory) for id in session_ids))

    def let_go(self) -> None:
        self._may_have_arrived = False
        if self._delivery and self._has_begun:
            prompt = StoredPrompt(self.prompt_id, self.prompt_text)
            self._sessions.note_unwatched(self.session_id, prompt)

    async def tidy(self) -> str | None:
        is_suspected, refusal = self.fold.may_have_lost_an_ask, self.fold.provider_refusal
        await self._reloads.clear_lost_ask(self.directory, is_suspected=is_suspected)
        return await self._delivery.withdraw_media(refusal) if self._delivery and refusal else None

    async def session(self, timeout: float) -> models.Session:
        return await self._api.session.get(self.session_id, timeout=timeout)

    async def delete_session(self) -> None:
        await self._sessions.delete(self._session)

    def _make_fold(self, spec: TurnSpec) -> V1Fold:
        return V1Fold(spec)

    def _connect(self) -> Connection[models.Event]:
        return self._streams.connection(self.directory)

    async def _keep_following(self) -> None:
        try:
            async with self._reloads.undisturbed(self.directory):
                await super()._keep_following()
        finally:
            for message_id in self.fold.unheard_messages if self._may_have_arrived else ():
                self._late_prompts.watch_for(message_id, self._session, self._connection)

    async def _prepare(self) -> tuple[bool, Sequence[Record]]:
        self._late_prompts.forget(self.prompt_id)
        stored, denials, children = self.is_stored, [], None
        if delivery := self._delivery:
            if not stored and self._has_history:
                children = await self._wait_until_free(delivery)
            stored = stored or await self._retry.run(delivery.is_stored)
            denials = await self._retry.run(lambda: delivery.prepare(stored=stored))
        lineage = await self._retry.run(lambda: self._lineage(children, denials))
        return stored, [lineage] if lineage.session_ids or denials else []

    async def _wait_until_free(self, delivery: Delivery) -> list[models.Session] | None:
        """It is usually free, so what comes next is read meanwhile. Returns its children if so."""
        sessions = self._sessions
        is_working, session, children = await self._retry.run(
            lambda: all_of(
                sessions.is_working(self._session), sessions.read(self.session_id), self._children()
            )
        )
        if is_working:
            await sessions.wait_until_free(self._session)
            return None
        delivery.just_read = session
        return list(children)

    async def _children(self) -> list[models.Session]:
        return await descendants(self._api, self.session_id, look_below=lambda _: False)

    async def _lineage(
        self, children: list[models.Session] | None, denials: list[models.PermissionRule]
    ) -> Lineage:
        if children is None:
            children = await self._children() if self._has_history else []
        busy = busy_among(await self._listings.statuses(self.directory)) if children else set()
        ids = [child.id for child in children]
        return Lineage(session_ids=ids, working=[id for id in ids if id in busy], denials=denials)

    async def _post(self, *, with_content: bool) -> None:
        assert self._delivery
        had_arrived, self._may_have_arrived = self._may_have_arrived, True
        if self._is_command:  # Its route replies only when the turn is over.
            self._follower.feed(Posted(acknowledged=True))
        try:
            await self._delivery.post(self.tracker.mark, with_parts=with_content)
        except OpencodeError as error:
            self._may_have_arrived = had_arrived or is_transient(error)
            raise

    async def _post_further(self, message_id: str, text: str | None) -> None:
        self._may_have_arrived = True
        if self._delivery:
            await self._delivery.post_further(message_id, text)
            return
        api, session = self._api, await self._api.session.get(self.session_id)
        settings = await settings_of(api, session, mid_turn=True)
        await post_further(
            api, session, settings, follows=self.prompt_id, message_id=message_id, text=text
        )

    async def _snapshot(self, request: Reconcile) -> Snapshot:
        snapshot = await take_snapshot(
            self._api, self._listings, self._session, self.prompt_id, request, self._watch
        )
        snapshot.stream_down = not self._connection.is_connected or None
        if snapshot.prompt_stored:
            self.posted.set()
        elif self._is_command:
            snapshot.has_plugins = True  # Its template's shell commands hold it up as a hook does.
        return snapshot

    @property
    def _is_command(self) -> bool:
        return bool(self._delivery and self._delivery.prompt.command)
