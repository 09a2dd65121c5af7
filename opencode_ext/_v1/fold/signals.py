"""What a 1.x fold is told of its server besides the stream."""

from __future__ import annotations

from typing import Literal

import attrs

from opencode_api import models

from ..._turn.signals import Signal


@attrs.define(kw_only=True)
class Lineage(Signal):
    """The subagents of earlier turns, which may work again, and the rules that bind them all."""

    type: Literal["lineage"] = "lineage"
    session_ids: list[str]
    working: list[str]
    denials: list[models.PermissionRule]


@attrs.define(kw_only=True)
class ServerState(Signal):
    """A state read: what REST says of the status, the messages and the asks, in this order."""

    type: Literal["snapshot"] = "snapshot"
    status: models.SessionStatus | None = None
    prompt_stored: bool = True
    messages: list[models.MessageWithParts]
    """They run from the prompt on, oldest first within each session, subagents included."""
    subagents: list[models.Session] | None = None
    """Parents first."""
    working: list[str] | None = None
    """The subagents that are busy."""
    permissions: list[models.PermissionRequest] | None = None
    """This is None if the server could not list them."""
    questions: list[models.QuestionRequest]
    stream_down: bool | None = None
    """The stream was down by the end, and so could not say whether this is out of date."""
    restarted: bool | None = None
    """The directory was loaded anew since the newest message. This is read only if it is idle."""
    has_plugins: bool | None = None
    """It is read only if the prompt is not stored, since a plugin's hook may hold that up."""
