"""Who listens to which sessions of one connection. An adapter supplies the reading of frames."""

import abc
import re
from collections.abc import Callable, Iterable
from typing import Any, Generic, Protocol, TypeVar

from opencode_api import OpencodeError
from opencode_api._runtime import decoder, json_reader

from .._errors import StreamError
from .._util.log import log

Event = TypeVar("Event")
Heard = TypeVar("Heard", contravariant=True)

_SESSION_ID = re.compile(rb'"sessionID": ?"(\w+)"')


class Listener(Protocol[Heard]):
    def on_event(self, event: Heard) -> None: ...

    def on_child(self, event: Heard, child_id: str | None) -> None:
        """Hear that a session was made, or woke, under one that this listener follows."""

    def on_reconnect(self, connected: Heard) -> None: ...

    def on_skipped(self, error: StreamError, session_id: str | None) -> None:
        """Hear that an event was too large to read."""

    def on_outage(self, error: OpencodeError, *, final: bool) -> None:
        """Hear that the stream has been down for `reconnect_timeout` or, if `final`, for good."""


class Router(abc.ABC, Generic[Event]):
    def __init__(self, events: Any) -> None:
        """Make the router. `events` is the union of one major version's event classes."""
        self._read = json_reader()
        self._parse: Callable[[Any], Event] = decoder(events)
        # Tuples, since a listener may add or remove one while an event is handed out.
        self._by_session: dict[str | None, tuple[Listener[Event], ...]] = {}
        self._sessions: dict[Listener[Event], set[str | None]] = {}

    @abc.abstractmethod
    def route(self, frame: str) -> Event | None:
        """Hand out one frame. Return its event instead if that opens the stream."""

    def __bool__(self) -> bool:
        return bool(self._sessions)

    def add(self, listener: Listener[Event], session_id: str | None) -> None:
        """Subscribe a listener to a session, or to all events if `session_id` is None."""
        sessions = self._sessions.setdefault(listener, set())
        if session_id not in sessions:
            sessions.add(session_id)
            self._by_session[session_id] = (*self._by_session.get(session_id, ()), listener)

    def remove(self, listener: Listener[Event]) -> None:
        for session_id in self._sessions.pop(listener, ()):
            listeners = self._by_session.pop(session_id)
            if others := tuple(each for each in listeners if each is not listener):
                self._by_session[session_id] = others

    def listeners(self, session_id: str | None) -> tuple[Listener[Event], ...]:
        own = self._by_session.get(session_id, ()) if session_id else ()
        return own + self._by_session.get(None, ())

    def hand_out(self, event: Event, listeners: tuple[Listener[Event], ...]) -> None:
        for listener in listeners:
            try:
                listener.on_event(event)
            except Exception:  # A turn ends on its own faults, and this keeps the others reading.
                log.exception("a listener failed on an event")

    def unreadable(self, frame: str, unknown: Event) -> None:
        """Pass an event that cannot be read to every listener, since it could be anyone's."""
        log.warning("an event of %d characters could not be read", len(frame))
        self.tell(lambda listener: listener.on_event(unknown))

    def announce_child(self, event: Event, child_id: str | None, parent_id: str) -> None:
        following = self._by_session.get(parent_id, ())
        unaware = [each for each in following if child_id not in self._sessions[each]]
        self.tell(lambda listener: listener.on_child(event, child_id), unaware)

    def skip(self, start: bytes, limit: int) -> None:
        found = _SESSION_ID.search(start)
        session_id = found[1].decode() if found else None
        error = StreamError(
            f"an event was larger than max_event_bytes={limit}: raise that in StreamOptions"
        )
        log.warning("%s (session %s)", error, session_id)
        listeners = self.listeners(session_id) if session_id else None
        self.tell(lambda listener: listener.on_skipped(error, session_id), listeners)

    def tell(
        self,
        news: Callable[[Listener[Event]], None],
        listeners: Iterable[Listener[Event]] | None = None,
    ) -> None:
        for listener in list(self._sessions if listeners is None else listeners):
            news(listener)
