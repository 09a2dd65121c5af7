"""What can be told from a 2.x event by itself, live or in a recording."""

from typing import Any

from opencode_api._runtime import Record, decoder
from opencode_api.v2 import models

from ..._turn.signals import Closed, CommonSignal
from .signals import Place, ServerState


def may_begin_a_turn(event: models.Event) -> bool:
    return event.type in ("session.inbox.delivered", "session.step.started", "session.deleted")


def read_entry(entry: Any) -> Record:
    if "signal" in entry:
        signal: Record = decoder(CommonSignal | Place | ServerState | Closed)(entry["signal"])
        return signal
    return models.parse_event(entry["event"])


def delta_in(event: dict[str, Any]) -> tuple[str, dict[str, Any] | None] | None:
    kind, _, stage = str(event.get("type")).rpartition(".")
    if stage not in ("delta", "ended") or not isinstance(data := event.get("data"), dict):
        return None
    block = (data.get(key) for key in ("sessionID", "assistantMessageID", "ordinal", "id"))
    if kind == "session.compaction" and stage == "delta":
        data["text"] = ""  # It could hold a piece of a secret, and no fold reads it.
    return f"{kind}:{list(block)}", data if isinstance(data.get("delta"), str) else None


def without_raw_output(item: Record) -> Record:
    """Return the item as it is, since 2.x's events show no output before a call has ended."""
    return item
