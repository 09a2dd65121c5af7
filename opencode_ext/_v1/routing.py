"""From a 1.x frame to a typed event and its session."""

from typing import Any

from opencode_api import models
from opencode_api._runtime import load_json

from .._sse.router import Router
from .._util.log import log


class V1Router(Router[models.Event]):
    def __init__(self, *, enveloped: bool) -> None:
        super().__init__()
        self._enveloped = enveloped

    def route(self, frame: str) -> models.Event | None:
        try:
            data = load_json(frame)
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
        if kind in ("session.created", "session.updated") and (parent_id := _parent_of(data)):
            self.announce_child(models.parse_event(data), _session_of(data), parent_id)
        listeners = self.listeners(_session_of(data))
        if listeners and kind != "sync":  # Those repeat other events.
            self.hand_out(models.parse_event(data), listeners)
        return None


def _session_of(data: dict[str, Any]) -> str | None:
    payload = data.get("properties") or data.get("data")
    session_id = payload.get("sessionID") if type(payload) is dict else None
    return session_id if type(session_id) is str else None


def _parent_of(data: dict[str, Any]) -> str | None:
    match data:
        case {"properties": {"info": {"parentID": str(parent_id)}}}:
            return parent_id
    return None
