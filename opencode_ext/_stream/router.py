"""From a frame to a typed event, and on to the listeners of its session."""

import json
import re
from collections.abc import Callable, Iterable
from typing import Any, Protocol

from opencode_api import OpencodeError, models

from .._errors import StreamError
from .._log import log

_SESSION_ID = re.compile(rb'"sessionID": ?"(\w+)"')


class Listener(Protocol):
    def on_event(self, event: models.Event) -> None: ...

    def on_child(self, created: models.EventSessionCreated) -> None:
        """A session was made under one that this listener follows."""

    def on_reconnect(self, connected: models.Event) -> None: ...

    def on_skipped(self, error: StreamError, session_id: str | None) -> None:
        """An event was too large to read."""

    def on_outage(self, error: OpencodeError, *, final: bool) -> None:
        """The stream has been down for `reconnect_timeout` or, if `final`, for good."""


class Router:
    def __init__(self, *, enveloped: bool) -> None:
        self._enveloped = enveloped
        # Tuples, since a listener may add or remove one while an event is handed out.
        self._by_session: dict[str | None, tuple[Listener, ...]] = {}
        self._sessions: dict[Listener, set[str | None]] = {}

    def __bool__(self) -> bool:
        return bool(self._sessions)

    def add(self, listener: Listener, session_id: str | None) -> None:
        """None stands for all events."""
        sessions = self._sessions.setdefault(listener, set())
        if session_id not in sessions:
            sessions.add(session_id)
            self._by_session[session_id] = (*self._by_session.get(session_id, ()), listener)

    def remove(self, listener: Listener) -> None:
        for session_id in self._sessions.pop(listener, ()):
            if others := tuple(
                each for each in self._by_session.pop(session_id) if each is not listener
            ):
                self._by_session[session_id] = others

    def route(self, frame: str) -> models.Event | None:
        """Hand out one frame. Returns its event instead if that is `server.connected`."""
        try:
            data = json.loads(frame)
            if self._enveloped:
                data = data["payload"]
            kind = data["type"]
        except (ValueError, KeyError, TypeError, RecursionError):
            log.warning("an event of %d characters could not be read", len(frame))
            unknown = models.UnknownEvent(raw=frame)
            self.tell(lambda listener: listener.on_event(unknown))  # It could be anyone's.
            return None
        if kind == "server.connected":
            return models.parse_event(data)
        if kind == "session.created":
            self._announce_child(models.parse_event(data))
        listeners = self._listeners(_session_of(data))
        if listeners and kind != "sync":  # Those repeat other events.
            event = models.parse_event(data)
            for listener in listeners:
                try:
                    listener.on_event(event)
                except Exception:
                    log.exception("a listener failed on a %s event", event.type)
        return None

    def skip(self, start: bytes, limit: int) -> None:
        found = _SESSION_ID.search(start)
        session_id = found[1].decode() if found else None
        error = StreamError(
            f"an event was larger than max_event_bytes={limit}: raise that in StreamOptions"
        )
        log.warning("%s (session %s)", error, session_id)
        listeners = self._listeners(session_id) if session_id else None
        self.tell(lambda listener: listener.on_skipped(error, session_id), listeners)

    def tell(
        self, news: Callable[[Listener], None], listeners: Iterable[Listener] | None = None
    ) -> None:
        for listener in list(self._sessions if listeners is None else listeners):
            try:
                news(listener)
            except Exception:
                log.exception("a listener failed")

    def _announce_child(self, event: models.Event) -> None:
        if event.type == "session.created" and (parent_id := event.properties.info.parent_id):
            self.tell(
                lambda listener: listener.on_child(event), self._by_session.get(parent_id, ())
            )

    def _listeners(self, session_id: str | None) -> tuple[Listener, ...]:
        own = self._by_session.get(session_id, ()) if session_id else ()
        return own + self._by_session.get(None, ())


def _session_of(data: dict[str, Any]) -> str | None:
    payload = data.get("properties") or data.get("data")
    session_id = payload.get("sessionID") if type(payload) is dict else None
    return session_id if type(session_id) is str else None
