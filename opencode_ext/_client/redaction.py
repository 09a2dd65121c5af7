"""Masking the events that the command prints, though a key may be spread over several."""

from typing import Any

from opencode_api._runtime import transport_of

from .._events import HighEvent
from .._run.split_secrets import HARMLESS, Entry
from .sync_client import Opencode


class Redaction:
    def __init__(self, client: Opencode) -> None:
        self._masker = transport_of(client.api).settings.masker
        self._open: dict[str, tuple[str, list[Entry]]] = {}
        """For each session, this has the start of a key that is printed, and the events since."""

    def masked(self, data: Any) -> Any:
        return self._masker.data(data)

    def push(self, event: HighEvent) -> list[Entry]:
        """Take in an event, and return those that can be printed now, as plain data."""
        inner = event.event if event.kind == "subagent" else event
        entry = self.masked(event.to_dict())
        if inner.kind != "text" and inner.kind != "thinking":
            ended = [*self._open] if event.kind in ("result", "error") else [inner.session_id]
            return [*(each for id in ended for each in self._open.pop(id, ("", []))[1]), entry]
        printed, held = self._open.pop(inner.session_id, ("", []))
        pieces = [each.get("event", each) for each in (*held, entry)]
        text = printed + "".join(piece["text"] for piece in pieces)
        if (masked := self._masker.text(text)) != text:
            for piece in pieces:
                piece["text"] = ""
            pieces[-1]["text"], printed = masked.removeprefix(printed), ""
        # Most texts end as some key begins, and a reader should not wait for those.
        if (length := self._masker.unfinished(masked)) > HARMLESS:
            self._open[inner.session_id] = printed, [*held, entry]
            return []
        self._open[inner.session_id] = masked[len(masked) - length :], []
        return [*held, entry]
