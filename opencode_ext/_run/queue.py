"""The events of a run that its reader has yet to take."""

from collections import defaultdict

import attrs

from .._events import HighEvent, SubagentEvent, TextEvent, ThinkingEvent
from .._util.inbox import Inbox

# A reader that keeps up sees each delta by itself. Past this backlog they are merged.
MERGE_AFTER = 64


class EventQueue(Inbox[HighEvent]):
    def __init__(self) -> None:
        super().__init__()
        self._merged = defaultdict[int, list[str]](list)
        """This has the text to add to a waiting event, by that event's identity."""
        self._open_part: str | None = None
        """The last event is of this part, and takes any more of its text."""

    def put(self, item: HighEvent) -> None:
        new = _increment(item) if len(self._items) >= MERGE_AFTER else None
        if new and new.part_id == self._open_part:
            self._merged[id(self._items[-1])].append(new.text)
            return
        self._open_part = new.part_id if new else None
        super().put(item)

    def peek(self) -> list[HighEvent]:
        return list(self._items)

    def put_first(self, events: list[HighEvent]) -> None:
        """Put events at the front of the queue. Call this only before anyone reads."""
        self._items.extendleft(reversed(events))

    def _take(self) -> HighEvent:
        event = self._items.popleft()
        if not self._merged or not (more := self._merged.pop(id(event), None)):
            return event
        first = _increment(event)
        assert first
        whole = attrs.evolve(first, text="".join([first.text, *more]))
        return attrs.evolve(event, event=whole) if isinstance(event, SubagentEvent) else whole


def _increment(event: HighEvent) -> TextEvent | ThinkingEvent | None:
    inner = event.event if event.kind == "subagent" else event
    return inner if inner.kind == "text" or inner.kind == "thinking" else None
