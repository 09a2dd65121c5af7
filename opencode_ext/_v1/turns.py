"""Makes the turns of one client, and knows those that it is following."""

from opencode_api import AsyncClient, models
from opencode_api._runtime import RetryPolicy

from .._backend.timeline import LiveTurns
from .._backend.turn import Backlog, StoredPrompt
from .._session.tracking import Snapshots
from .delivery import Delivery
from .late_prompts import LatePrompts
from .listings import Listings
from .reloads import Reloads
from .sessions import Sessions
from .streams import Streams
from .turn import V1Turn


class Turns:
    def __init__(
        self,
        api: AsyncClient,
        streams: Streams,
        listings: Listings,
        sessions: Sessions,
        reloads: Reloads,
        retry: RetryPolicy,
        snapshots: Snapshots,
    ) -> None:
        self._snapshots = snapshots
        self.late_prompts = LatePrompts(api, retry)
        self._api, self._streams, self._listings = api, streams, listings
        self._sessions, self._reloads, self._retry = sessions, reloads, retry
        self.live = LiveTurns()

    def new(
        self,
        session: models.Session,
        prompt: Delivery | StoredPrompt,
        *,
        is_new: bool = False,
        is_stored: bool = True,
        retry: RetryPolicy | None = None,
        backlog: Backlog | None = None,
    ) -> V1Turn:
        turn = V1Turn(
            session,
            prompt,
            is_new=is_new,
            is_stored=is_stored,
            api=self._api,
            streams=self._streams,
            listings=self._listings,
            sessions=self._sessions,
            late_prompts=self.late_prompts,
            reloads=self._reloads,
            snapshots=self._snapshots,
            retry=retry or self._retry,
            backlog=backlog or (lambda: self.live.open_text(session.id)),
        )
        self.live.add(turn)
        return turn
