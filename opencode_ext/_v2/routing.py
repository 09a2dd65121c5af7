"""From a 2.x frame to a typed event and its session."""

from typing import Any

from opencode_api.v2 import models

from .._sse.router import Router


class V2Router(Router[models.Event]):
    def __init__(self) -> None:
        super().__init__(models.Event)

    def route(self, frame: str) -> models.Event | None:
        try:
            data = self._read(frame)
            kind, payload = data["type"], data.get("data")
        except (ValueError, KeyError, TypeError, RecursionError):
            self.unreadable(frame, models.UnknownEvent(raw=frame))
            return None
        if kind == "server.connected":
            return self._parse(data)
        if type(payload) is not dict:
            return None
        session_id = _text_at(
            payload.get("form") if kind == "form.created" else payload, "sessionID"
        )
        if kind == "session.created" and (parent_id := _text_at(payload, "parentID")):
            self.announce_child(self._parse(data), session_id, parent_id)
        if listeners := self.listeners(session_id):
            self.hand_out(self._parse(data), listeners)
        return None


def _text_at(data: Any, key: str) -> str | None:
    found = data.get(key) if type(data) is dict else None
    return found if type(found) is str else None
