"""What can be told from a 1.x event by itself, live or in a recording."""

from typing import Any

import attrs

from opencode_api import models
from opencode_api._runtime import Record, decoder

from ..._turn.signals import Closed, CommonSignal
from .signals import Lineage, ServerState


def may_begin_a_turn(event: models.Event) -> bool:
    is_reply = event.type == "message.updated" and event.properties.info.role == "assistant"
    return is_reply or event.type == "session.deleted"


def read_entry(entry: Any) -> Record:
    if "signal" in entry:
        signal: Record = decoder(CommonSignal | Lineage | ServerState | Closed)(entry["signal"])
        return signal
    return models.parse_event(entry["event"])


def delta_in(event: dict[str, Any]) -> tuple[str, dict[str, Any] | None] | None:
    match event:
        case {"properties": {"partID": str(part_id), "delta": str()} as holder}:
            return part_id, holder
        case {"properties": {"part": {"id": str(part_id), "time": {"end": _}}}}:
            return part_id, None
    return None


def without_raw_output(item: Record) -> Record:
    """Remove from an event the output that `after_tool` has not seen.

    A command that runs, or was cut off, has its output so far in its metadata.
    """
    if isinstance(item, models.EventMessagePartUpdated):
        part = _without_output(item.properties.part)
        return attrs.evolve(item, properties=attrs.evolve(item.properties, part=part))
    if isinstance(item, ServerState):
        messages = [attrs.evolve(m, parts=[*map(_without_output, m.parts)]) for m in item.messages]
        return attrs.evolve(item, messages=messages)
    return item


def _without_output(part: models.Part) -> models.Part:
    if part.type != "tool" or part.state.status == "pending" or part.state.status == "completed":
        return part
    rest = {key: each for key, each in (part.state.metadata or {}).items() if key != "output"}
    return attrs.evolve(part, state=attrs.evolve(part.state, metadata=rest))
