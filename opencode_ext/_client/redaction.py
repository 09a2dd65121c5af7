"""Masking the events that the command prints, though a key may be spread over several."""

from typing import Any

from opencode_api._runtime import transport_of

from .._events import HighEvent
from .._run.split_secrets import Entry, SplitSecrets
from .sync_client import Opencode


class Redaction:
    def __init__(self, client: Opencode) -> None:
        self._masker = transport_of(client.api).settings.masker
        self._split_secrets = SplitSecrets(self._masker, _piece_in, field="text")

    def masked(self, data: Any) -> Any:
        return self._masker.data(data)

    def push(self, event: HighEvent) -> list[Entry]:
        """Returns the events that can be printed now, as plain data."""
        ready = self._split_secrets.push({"event": self.masked(event.to_dict())})
        if event.kind in ("result", "error"):
            ready += self._split_secrets.flush()
        return [each["event"] for each in ready]


def _piece_in(event: Entry) -> tuple[str, Entry | None]:
    """Any other event of its session ends a piece of text."""
    inner = event["event"] if event["kind"] == "subagent" else event
    return inner["session_id"], inner if inner["kind"] in ("text", "thinking") else None
