"""Masking the events that the command prints, though a key may be spread over several."""

from collections.abc import Callable, Iterator
from typing import Any

from .. import HighEvent

# A text with no space in it is held back for so many events at most.
MAX_HELD = 200

Entry = dict[str, Any]


class Redaction:
    def __init__(self, redact: Callable[[str], str]) -> None:
        self._redact = redact
        self._held: dict[str, list[Entry]] = {}
        """Each session's latest pieces of text wait here until their last word is whole."""

    def push(self, event: HighEvent) -> Iterator[Entry]:
        """Yields what can be printed now."""
        inner = event.event if event.kind == "subagent" else event
        entry = self.masked(event.to_dict())
        if inner.kind != "text" and inner.kind != "thinking":
            is_end = event.kind in ("result", "error")
            for session_id in [*self._held] if is_end else [inner.session_id]:
                yield from self._held.pop(session_id, ())
            yield entry
            return
        held = self._held[inner.session_id] = [*self._held.get(inner.session_id, ()), entry]
        pieces = [each for each in map(_inner, held) if each["part_id"] == inner.part_id]
        text = "".join(piece["text"] for piece in pieces)
        if (masked := self._redact(text)) != text:
            for piece in pieces:
                piece["text"] = ""
            pieces[-1]["text"] = masked
        has_space = any(map(str.isspace, inner.text))
        kept = 0 if inner.text[-1:].isspace() else 1 if has_space else MAX_HELD
        while len(held) > kept:
            yield held.pop(0)

    def masked(self, data: Any, key: str = "") -> Any:
        """A password may be any word, so what gives the data its structure is spared."""
        if isinstance(data, dict):
            return {name: self.masked(value, name) for name, value in data.items()}
        if isinstance(data, list):
            return [self.masked(each, key) for each in data]
        return self._redact(data) if isinstance(data, str) and key != "kind" else data


def _inner(entry: Entry) -> Entry:
    inner: Entry = entry["event"] if entry["kind"] == "subagent" else entry
    return inner
