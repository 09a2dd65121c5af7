"""From a 1.x frame to a typed event and its session."""

from typing import Any

from opencode_api import models

from .._sse.router import Router


class V1Router(Router[models.Event]):
    def __init__(self, *, enveloped: bool) -> None:
        super().__init__(models.Event)
        self._enveloped = enveloped

    def route(self, frame: str) -> models.Event | None:
        try:
            data = self._read(frame)
            if self._enveloped:
                data = data["payload"]
            kind = data["type"]
        except (ValueError, KeyError, TypeError, RecursionError):
            self.unreadable(frame, models.UnknownEvent(raw=frame))
            return None
        if kind == "server.connected":
            return self._parse(data)
        payload = data.get("properties") or data.get("data")
        session_id = payload.get("sessionID") if type(payload) is dict else None
        if type(session_id) is not str:
            session_id = None
        if kind in ("session.created", "session.updated") and (parent_id := _parent_of(data)):
            self.announce_child(self._parse(data), session_id, parent_id)
        listeners = self.listeners(session_id)
        if listeners and kind != "sync":  # Those repeat other events.
            self.hand_out(self._parse(data), listeners)
        return None


def _parent_of(data: dict[str, Any]) -> str | None:
    match data:
        case {"properties": {"info": {"parentID": str(parent_id)}}}:
            return parent_id
    return None
