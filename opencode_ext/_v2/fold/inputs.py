"""What comes into a session other than from the model: first in its inbox, then as a message."""

from collections.abc import Sequence
from typing import Any, Literal, NamedTuple

from opencode_api.v2 import models

from ..._turn import metadata_keys


class Input(NamedTuple):
    id: str
    kind: Literal["user", "synthetic", "compaction"]
    text: str
    metadata: dict[str, Any]

    @property
    def reporter(self) -> str | None:
        """The background subagent or shell whose end this announces."""
        reporter = self.metadata.get("childID") or self.metadata.get("shellID")
        return reporter if self.kind == "synthetic" and isinstance(reporter, str) else None

    @property
    def is_request(self) -> bool:
        """Whether a client has asked for a turn with this."""
        if self.kind == "synthetic":
            return metadata_keys.COMMAND in self.metadata
        return metadata_keys.NOTE not in self.metadata

    @property
    def typed(self) -> str:
        return (
            self.text if self.kind == "user" else str(self.metadata.get(metadata_keys.COMMAND, ""))
        )


def waiting(id: str, item: models.SessionInboxItem | models.SessionInboxInfo) -> Input | None:
    if item.type == "user" or item.type == "synthetic":
        return _input(id, item.type, item.payload.text, item.payload.metadata)
    return Input(id, "compaction", "", {}) if item.type == "compaction" else None


def delivered(message: models.SessionMessageInfo) -> Input | None:
    if message.type == "user" or message.type == "synthetic":
        return _input(message.id, message.type, message.text, message.metadata)
    is_requested = message.type == "compaction" and message.reason == "manual"
    return Input(id_of(message), "compaction", "", {}) if is_requested else None


def _input(
    id: str, kind: Literal["user", "synthetic"], text: str, metadata: dict[str, Any] | None
) -> Input:
    """Build an `Input`, without the schema of `output=` that follows the caller's words."""
    length = (metadata or {}).get(metadata_keys.TYPED)
    return Input(id, kind, text[:length] if isinstance(length, int) else text, metadata or {})


def subagent_of_a_command(messages: Sequence[models.SessionMessageInfo]) -> str | None:
    """Return the subagent that a command has run, if the turn began with one.

    It works before the turn's first message is delivered, which happens with its report.
    """
    match [delivered(message) for message in messages[:2]]:
        case [Input() as first, Input() as second] if metadata_keys.COMMAND in first.metadata:
            return second.reporter
    return None


def id_of(message: models.SessionMessageInfo) -> str:
    return getattr(message, "id", "")


def time_of(message: models.SessionMessageInfo) -> float:
    time = getattr(message, "time", None)
    return float(time.created) if time else 0.0


def message_id_of(event_id: str) -> str:
    """Return the ID of the message that an event makes: the event's, under another prefix."""
    return "msg" + event_id.removeprefix("evt")
