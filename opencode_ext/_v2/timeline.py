"""The turns of a 2.x session as they begin, for its watchers."""

from opencode_api._runtime import RetryPolicy
from opencode_api.v2 import AsyncClient, models

from .._backend.timeline import BaseTimeline
from .._backend.turn import StoredPrompt
from .fold.inputs import id_of, time_of
from .history import read_back
from .sessions import Sessions
from .stored_turns import first_prompt, latest_turns
from .turn import V2Turn
from .turns import Turns

_STIRRING = ("session.inbox.delivered", "session.step.started", "session.deleted")


class V2Timeline(BaseTimeline[models.Event]):
    def __init__(
        self,
        api: AsyncClient,
        session: models.SessionInfo,
        sessions: Sessions,
        turns: Turns,
        retry: RetryPolicy,
    ) -> None:
        super().__init__(session.id, turns.connection(), turns.live, retry)
        self._api, self._session, self._sessions, self._turns = api, session, sessions, turns
        self._followed: V2Turn | None = None
        self._seen_id: str | None = None
        self._seen_at = 0.0
        """Those are of the last message of the turns that are over."""

    async def _find_the_present(self) -> str | None:
        """History is read first, so that a turn that begins meanwhile counts as a new one."""
        api, session_id = self._api, self._session_id
        turns = await latest_turns(api, session_id, count=2, as_runs=False)
        is_working = await self._sessions.is_any_working(session_id)
        now = await latest_turns(api, session_id, count=1, as_runs=False)
        is_same = turns and now and now[-1].prompt_id == turns[-1].prompt_id
        if is_same and (is_working or now[-1].messages != turns[-1].messages):
            turns.pop()
        if turns:
            self._seen_id, self._seen_at = (
                turns[-1].last_step_id,
                time_of(turns[-1].messages[-1]),
            )
        return self._seen_id

    async def _next_prompt(self) -> StoredPrompt | None:
        if self._followed and self._followed.fold.last_step_id:
            self._seen_id, self._seen_at = (
                self._followed.fold.last_step_id,
                self._followed.fold.latest,
            )

        def is_old(message: models.SessionMessageInfo) -> bool:
            # An undo may have removed that very message.
            return id_of(message) == self._seen_id or time_of(message) < self._seen_at

        messages = await read_back(self._api, self._session_id, until=is_old)
        found = first_prompt([message for message in messages if not is_old(message)])
        return found[1] if found else None

    def _new_turn(self, prompt: StoredPrompt) -> V2Turn:
        self._followed = self._turns.new(
            self._session, prompt, retry=self._retry, backlog=self._hand_over
        )
        return self._followed

    def _may_begin_a_turn(self, event: models.Event) -> bool:
        return event.type in _STIRRING

    def _child_in(self, event: models.Event) -> str | None:
        return event.data.session_id if event.type == "session.created" else None
