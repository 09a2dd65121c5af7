"""Makes the turns of one client, all on the one stream that covers every directory."""

import attrs

from opencode_api._runtime import Call, RetryPolicy, transport_of
from opencode_api.v2 import AsyncClient, models

from .._backend.timeline import LiveTurns
from .._backend.turn import Backlog, StoredPrompt
from .._session.tracking import Snapshots
from .._sse.connection import Connection
from .._sse.connections import Connections
from .._sse.options import StreamOptions
from .commands import Plan
from .routing import V2Router
from .sessions import Sessions
from .turn import V2Turn

# The heartbeat comes every 15 s, and `heartbeat_timeout` is made for 1.x's 10.
SLOWER_HEARTBEAT = 1.5


class Turns:
    def __init__(
        self,
        api: AsyncClient,
        sessions: Sessions,
        options: StreamOptions,
        retry: RetryPolicy,
        snapshots: Snapshots,
    ) -> None:
        self._snapshots = snapshots
        self.live, self.timeout = LiveTurns(), options.heartbeat_timeout
        self._api, self._sessions, self._retry = api, sessions, retry
        patient = attrs.evolve(options, heartbeat_timeout=self.timeout * SLOWER_HEARTBEAT)
        self._connections: Connections[models.Event] = Connections(transport_of(api), patient)
        self._call = Call("GET", "/api/event", timeout=patient.heartbeat_timeout + 1)

    def connection(self) -> Connection[models.Event]:
        return self._connections.get(None, self._call, V2Router)

    def new(
        self,
        session: models.SessionInfo,
        prompt: Plan | StoredPrompt,
        *,
        is_new: bool = False,
        is_stored: bool = True,
        retry: RetryPolicy | None = None,
        backlog: Backlog | None = None,
    ) -> V2Turn:
        turn = V2Turn(
            session,
            prompt,
            is_new=is_new,
            is_stored=is_stored,
            api=self._api,
            sessions=self._sessions,
            connect=self.connection,
            snapshots=self._snapshots,
            retry=retry or self._retry,
            timeout=self.timeout,
            backlog=backlog or (lambda: self.live.open_text(session.id)),
        )
        self.live.add(turn)
        return turn

    async def aclose(self) -> None:
        await self._connections.aclose()
