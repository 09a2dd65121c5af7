"""Aborting a prompt that surfaces after its run has given up, as a slow plugin can make it do."""

from opencode_api import AsyncClient, OpencodeError, models
from opencode_api._runtime import RetryPolicy, urgently

from .._errors import StreamError
from .._sse.connection import Connection
from .._turn.stored import SessionInfo
from .._util.log import log
from .._util.tasks import Tasks


class LatePrompts:
    def __init__(self, api: AsyncClient, retry: RetryPolicy) -> None:
        self.api, self.retry = api, retry
        self.tasks = Tasks(lambda error: log.warning("could not abort a late prompt: %s", error))
        self._guards: dict[str, _Guard] = {}

    def watch_for(
        self, prompt_id: str, session: SessionInfo, connection: Connection[models.Event]
    ) -> None:
        self.forget(prompt_id)
        guard = self._guards[prompt_id] = _Guard(self, prompt_id, session, connection)
        connection.add(guard, session.id)

    def forget(self, prompt_id: str) -> None:
        if guard := self._guards.pop(prompt_id, None):
            guard.connection.remove(guard)


class _Guard:
    """Aborts a prompt that surfaces after its run has given up.

    A listener, so that no task waits for what will probably never come.
    """

    def __init__(
        self,
        owner: LatePrompts,
        prompt_id: str,
        session: SessionInfo,
        connection: Connection[models.Event],
    ) -> None:
        self.connection = connection
        self._owner, self._prompt_id, self._session = owner, prompt_id, session
        self._has_surfaced = False

    def on_event(self, event: models.Event) -> None:
        match event:
            case models.EventMessageUpdated():
                self._has_surfaced |= event.properties.info.id == self._prompt_id
            case models.EventSessionStatus() if self._has_surfaced:
                if event.properties.status.type != "idle":  # An earlier abort would be lost.
                    self._abort()
            case models.EventSessionDeleted():
                self._owner.forget(self._prompt_id)

    def on_child(self, event: models.Event, child_id: str | None) -> None:
        pass

    def on_reconnect(self, connected: models.Event) -> None:
        self._owner.tasks.start(self._look())

    def on_skipped(self, error: StreamError, session_id: str | None) -> None:
        self._owner.tasks.start(self._look())

    def on_outage(self, error: OpencodeError, *, final: bool) -> None:
        if final:
            self._owner.forget(self._prompt_id)

    async def _look(self) -> None:
        messages = await self._owner.api.session.messages(self._session.id, limit=1)
        for info in (message.info for message in messages):
            self._has_surfaced |= info.id == self._prompt_id
            if info.role == "assistant" and info.parent_id == self._prompt_id:
                self._abort()

    def _abort(self) -> None:
        owner, session = self._owner, self._session
        log.warning("aborting session %s: a prompt began after its run had ended", session.id)
        owner.forget(self._prompt_id)
        with urgently():
            owner.tasks.start(
                owner.retry.run(
                    lambda: owner.api.session.abort(session.id, directory=session.directory)
                )
            )
