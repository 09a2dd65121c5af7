"""Makes the turns of one client, and knows those that it is following."""

import weakref
from collections.abc import Callable, Sequence

from opencode_api import AsyncClient, models
from opencode_api._runtime import Record, RetryPolicy

from .delivery import Delivery
from .late_prompts import LatePrompts
from .listings import Listings
from .reloads import Reloads
from .sessions import Sessions
from .streams import Streams
from .turn import V1Turn
from .turn_start import StoredPrompt


class Turns:
    def __init__(
        self,
        api: AsyncClient,
        streams: Streams,
        listings: Listings,
        sessions: Sessions,
        reloads: Reloads,
        retry: RetryPolicy,
    ) -> None:
        self.late_prompts = LatePrompts(api, retry)
        self._api, self._streams, self._listings = api, streams, listings
        self._sessions, self._reloads, self._retry = sessions, reloads, retry
        self._made: weakref.WeakSet[V1Turn] = weakref.WeakSet()

    def new(
        self,
        session: models.Session,
        prompt: Delivery | StoredPrompt,
        *,
        is_new: bool = False,
        is_stored: bool = True,
        retry: RetryPolicy | None = None,
        backlog: Callable[[], Sequence[Record]] | None = None,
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
            retry=retry or self._retry,
            backlog=backlog or (lambda: self.open_text(session.id)),
        )
        self._made.add(turn)
        return turn

    def open_text(self, session_id: str) -> list[models.Event]:
        """The server stores no deltas, so a newcomer can have them only from a fellow turn."""
        live = (t for t in self._made if t.session_id == session_id and t.is_following)
        return max((turn.fold.open_text() for turn in live), key=len, default=[])
