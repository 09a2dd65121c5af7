"""One turn on a 2.x server: its prompt and its requests."""

import contextlib
from collections.abc import Awaitable, Callable, Sequence

from opencode_api import ConflictError, NotFoundError, models
from opencode_api._runtime import Record, RetryPolicy
from opencode_api.v2 import AsyncClient
from opencode_api.v2 import models as v2

from .._backend.rules import may_write
from .._backend.turn import Backlog, BaseTurn, StoredPrompt, all_of
from .._results import AskRequest
from .._run.backend import Answer, InvalidRequest
from .._run.fold.signals import TurnSpec
from .._session.tracking import Snapshots
from .._sse.connection import Connection
from . import prompts, released
from .asks import send_answer
from .commands import Plan
from .fold.fold import V2Fold
from .fold.requests import Reconcile, Snapshot
from .recovery import take_snapshot
from .sessions import Sessions
from .settings import Settings


class V2Turn(BaseTurn[v2.Event, V2Fold]):
    has_output_tool = False

    def __init__(
        self,
        session: v2.SessionInfo,
        prompt: Plan | StoredPrompt,
        *,
        is_new: bool,
        is_stored: bool,
        api: AsyncClient,
        sessions: Sessions,
        connect: Callable[[], Connection[v2.Event]],
        retry: RetryPolicy,
        timeout: float,
        backlog: Backlog,
        snapshots: Snapshots,
    ) -> None:
        self._plan = None
        if isinstance(prompt, Plan):
            self._plan, prompt = prompt, StoredPrompt(prompt.prompt.message_id, prompt.prompt.text)
        directory = session.location.directory
        super().__init__(
            session.id,
            directory,
            prompt,
            is_stored=is_stored,
            retry=retry,
            backlog=backlog,
            snapshots=snapshots,
        )
        self._api, self._sessions, self._new_connection = api, sessions, connect
        self._session, self._is_new, self._timeout = session, is_new, timeout
        self._is_keyed = bool(self._plan and self._plan.prompt.is_resumable)
        self._is_ours_to_clear, self._may_write = False, True

    async def _open_tracker(self) -> None:
        assert self._plan
        await self.tracker.open(may_write=self._may_write, runs_shell=self._plan.runs_shell)

    async def _is_taken(self) -> bool:
        return await self._retry.run(lambda: self._sessions.is_working(self.session_id))

    async def _answer(self, request: AskRequest, answer: Answer) -> bool:
        return await send_answer(self._api, request, answer, self._timeout)

    async def interrupt(self) -> None:
        """An interrupt leaves the inbox, background subagents and background shells as they are."""
        self._is_ours_to_clear = True
        api, fold = self._api, self.fold
        await self._clear_inbox()
        await all_of(
            *(
                _if_there(api.session.interrupt(id))
                for id in (self.session_id, *fold.unfinished_subagents)
            ),
            *(
                _if_there(api.shell.remove(id, directory=self.directory))
                for id in fold.background_shells
            ),
        )

    def let_go(self) -> None:
        self._is_ours_to_clear = False
        if self._plan and self._has_begun:
            self._sessions.note_unwatched(
                self.session_id, StoredPrompt(self.prompt_id, self.prompt_text)
            )

    async def tidy(self) -> None:
        if self._is_ours_to_clear:
            await self._retry.run(self._clear_inbox)

    async def session(self, timeout: float) -> models.Session:
        return released.session(await self._api.session.get(self.session_id, timeout=timeout), "")

    async def delete_session(self) -> None:
        await self._api.session.remove(self.session_id)

    def _make_fold(self, spec: TurnSpec) -> V2Fold:
        return V2Fold(spec)

    def _connect(self) -> Connection[v2.Event]:
        return self._new_connection()

    async def _prepare(self) -> tuple[bool, Sequence[Record]]:
        stored, sessions, retry = self.is_stored, self._sessions, self._retry
        if (plan := self._plan) and not stored:
            if not self._is_new:
                await sessions.wait_until_free(self.session_id)
            if plan.prompt.is_resumable:
                stored = await retry.run(lambda: sessions.has(self.session_id, self.prompt_id))
            if not stored:
                await retry.run(lambda: self._apply_settings(plan))
        place = await retry.run(
            lambda: sessions.place_of(self._session, has_history=not self._is_new)
        )
        return stored, [place]

    async def _apply_settings(self, plan: Plan) -> None:
        session = self._session if self._is_new else await self._api.session.get(self.session_id)
        self._may_write = may_write(plan.prompt, session.metadata)
        settings = await Settings.read(self._api, session, plan.prompt)
        if plan.starts_subagent and settings.forbid_subagents:
            raise InvalidRequest(
                f"the command {plan.prompt.command!r} runs in a subagent, which the permissions"
                " deny: name `task` in them"
            )
        await settings.apply()

    async def _post(self, *, with_content: bool) -> None:
        assert self._plan
        self._is_ours_to_clear = True
        if not with_content and not self._plan.prompt.command:
            await prompts.wake(self._api, self.session_id, self.prompt_id)
            return
        try:
            await prompts.post(self._api, self.session_id, self._plan, store=self.tracker.mark)
        except ConflictError:
            raise InvalidRequest("this message_id belongs to another session") from None
        except NotFoundError as error:
            if error.type == "SessionNotFoundError":
                raise
            raise InvalidRequest(error.message) from None

    async def _post_further(self, message_id: str, text: str | None) -> None:
        self._is_ours_to_clear = True
        api, prompt = self._api, self._plan.prompt if self._plan else None
        if text is None:
            await prompts.wake(api, self.session_id, message_id)
        else:
            await prompts.post_further(
                api, self.session_id, prompt, follows=self.prompt_id, id=message_id, text=text
            )

    async def _snapshot(self, request: Reconcile) -> Snapshot:
        return await take_snapshot(
            self._api, self.session_id, self.prompt_id, self._watch, self._timeout
        )

    async def _clear_inbox(self) -> None:
        """What stays there would run with the session's next prompt."""
        for item_id in reversed(self.fold.undelivered):
            await _if_there(self._api.session.inbox.cancel(self.session_id, item_id))


async def _if_there(request: Awaitable[object]) -> None:
    with contextlib.suppress(NotFoundError, ConflictError):
        await request
