"""A reader of the server's own events."""

from opencode_api import OpencodeError

from .._errors import StreamError
from .._util.inbox import Inbox
from .router import Event


class Subscription(Inbox[Event]):
    def __init__(self, limit: int) -> None:
        super().__init__()
        self._limit = limit

    def on_event(self, event: Event) -> None:
        if len(self._items) >= self._limit:
            behind = f"the subscriber fell more than max_pending_events={self._limit} behind"
            self.close(StreamError(behind))
        if not self.is_closed:
            self.put(event)

    def on_child(self, event: Event) -> None:
        pass

    def on_reconnect(self, connected: Event) -> None:
        self.on_event(connected)

    def on_skipped(self, error: StreamError, session_id: str | None) -> None:
        self.close(error)

    def on_outage(self, error: OpencodeError, *, final: bool) -> None:
        if final:
            self.close(error)
